// Includes parts of Valibot, copyright (c) Fabian Hiller, under the MIT licence.
window.__ModuleLoader__.load({ id: "dsh-coordination-suite", factory(require) {
const module = { exports: {} };
"use strict";var jn=Object.defineProperty;var Bs=Object.getOwnPropertyDescriptor;var Us=Object.getOwnPropertyNames;var Ks=Object.prototype.hasOwnProperty;var Xs=(e,t)=>{for(var n in t)jn(e,n,{get:t[n],enumerable:!0})},Js=(e,t,n,r)=>{if(t&&typeof t=="object"||typeof t=="function")for(let o of Us(t))!Ks.call(e,o)&&o!==n&&jn(e,o,{get:()=>t[o],enumerable:!(r=Bs(t,o))||r.enumerable});return e};var Zs=e=>Js(jn({},"__esModule",{value:!0}),e);var ja={};Xs(ja,{apply:()=>Fa});module.exports=Zs(ja);var Le=require("react");var Vt,Ys={lang:void 0,message:void 0,abortEarly:void 0,abortPipeEarly:void 0};function Wn(e){return!e&&!Vt?Ys:{lang:e?.lang??Vt?.lang,message:e?.message,abortEarly:e?.abortEarly??Vt?.abortEarly,abortPipeEarly:e?.abortPipeEarly??Vt?.abortPipeEarly}}var Qs;function ei(e){return Qs?.get(e)}var ti;function ni(e){return ti?.get(e)}var ri;function oi(e,t){return ri?.get(e)?.get(t)}function xt(e){let t=typeof e;return t==="string"?`"${e}"`:t==="number"||t==="bigint"||t==="boolean"?`${e}`:t==="object"||t==="function"?(e&&Object.getPrototypeOf(e)?.constructor?.name)??"null":t}function B(e,t,n,r,o){let s=o&&"input"in o?o.input:n.value,i=o?.expected??e.expects??null,a=o?.received??xt(s),c={kind:e.kind,type:e.type,input:s,expected:i,received:a,message:`Invalid ${t}: ${i?`Expected ${i} but r`:"R"}eceived ${a}`,requirement:e.requirement,path:o?.path,issues:o?.issues,lang:r.lang,abortEarly:r.abortEarly,abortPipeEarly:r.abortPipeEarly},l=e.kind==="schema",u=o?.message??e.message??oi(e.reference,c.lang)??(l?ni(c.lang):null)??r.message??ei(c.lang);u!==void 0&&(c.message=typeof u=="function"?u(c):u),l&&(n.typed=!1),n.issues?n.issues.push(c):n.issues=[c]}function si(e,t){return e===t||Number.isNaN(e)&&Number.isNaN(t)}function ii(e,t){return Object.prototype.hasOwnProperty.call(e,t)&&t!=="__proto__"&&t!=="prototype"&&t!=="constructor"}function qn(e,t){let n=[...new Set(e)];return n.length>1?`(${n.join(` ${t} `)})`:n[0]??"never"}function re(e){return e["~standard"]={version:1,vendor:"valibot",validate:t=>e["~run"]({value:t},Wn())},e}var xr=class extends Error{constructor(e){super(e[0].message),this.name="ValiError",this.issues=e}};function Hn(e,t){return{kind:"validation",type:"min_value",reference:Hn,async:!1,expects:`>=${e instanceof Date?e.toJSON():xt(e)}`,requirement:e,message:t,"~run"(n,r){return n.typed&&!(n.value>=this.requirement)&&B(this,"value",n,r,{received:n.value instanceof Date?n.value.toJSON():xt(n.value)}),n}}}function Vn(e,t){return{kind:"transformation",type:"parse_json",reference:Vn,config:e,message:t,async:!1,"~run"(n,r){try{n.value=JSON.parse(n.value,this.config?.reviver)}catch(o){if(o instanceof Error)B(this,"JSON",n,r,{received:`"${o.message}"`}),n.typed=!1;else throw o}return n}}}function Pe(){return{kind:"transformation",type:"readonly",reference:Pe,async:!1,"~run"(e){return e}}}function Gn(e,t){return{kind:"validation",type:"regex",reference:Gn,async:!1,expects:`${e}`,requirement:e,message:t,"~run"(n,r){return n.typed&&!this.requirement.test(n.value)&&B(this,"format",n,r),n}}}function Qe(e){return{kind:"transformation",type:"transform",reference:Qe,async:!1,operation:e,"~run"(t){return t.value=this.operation(t.value),t}}}var Bn={abortEarly:!0};function Nr(e,t){let n=e["~run"]({value:t},Bn).issues;if(n)throw new xr(n)}function Sr(e,t,n){return typeof e.fallback=="function"?e.fallback(t,n):e.fallback}function oe(e,t){return re({...e,fallback:t,"~run"(n,r){let o=e["~run"](n,r);return o.issues?{typed:!0,value:Sr(this,o,r)}:o}})}function $r(e,t,n){return typeof e.default=="function"?e.default(t,n):e.default}function lt(e,t){return!e["~run"]({value:t},Bn).issues}function N(e,t){return re({kind:"schema",type:"array",reference:N,expects:"Array",async:!1,item:e,message:t,"~run"(n,r){let o=n.value;if(Array.isArray(o)){n.typed=!0,n.value=[];for(let s=0;s<o.length;s++){let i=o[s],a=this.item["~run"]({value:i},r);if(a.issues){let c={type:"array",origin:"value",input:o,key:s,value:i};for(let l of a.issues)l.path?l.path.unshift(c):l.path=[c],n.issues?.push(l);if(n.issues||(n.issues=a.issues),r.abortEarly){n.typed=!1;break}}a.typed||(n.typed=!1),n.value.push(a.value)}}else B(this,"type",n,r);return n}})}function Me(e){return re({kind:"schema",type:"boolean",reference:Me,expects:"boolean",async:!1,message:e,"~run"(t,n){return typeof t.value=="boolean"?t.typed=!0:B(this,"type",t,n),t}})}function Un(e,t){return re({kind:"schema",type:"custom",reference:Un,expects:"unknown",async:!1,check:e,message:t,"~run"(n,r){return this.check(n.value)?n.typed=!0:B(this,"type",n,r),n}})}function ut(e){return re({kind:"schema",type:"function",reference:ut,expects:"Function",async:!1,message:e,"~run"(t,n){return typeof t.value=="function"?t.typed=!0:B(this,"type",t,n),t}})}function ue(e,t){return re({kind:"schema",type:"literal",reference:ue,expects:xt(e),async:!1,literal:e,message:t,"~run"(n,r){return si(n.value,this.literal)?n.typed=!0:B(this,"type",n,r),n}})}function Gt(e,t,n){return re({kind:"schema",type:"map",reference:Gt,expects:"Map",async:!1,key:e,value:t,message:n,"~run"(r,o){let s=r.value;if(s instanceof Map){r.typed=!0,r.value=new Map;for(let[i,a]of s){let c=this.key["~run"]({value:i},o);if(c.issues){let u={type:"map",origin:"key",input:s,key:i,value:a};for(let f of c.issues)f.path?f.path.unshift(u):f.path=[u],r.issues?.push(f);if(r.issues||(r.issues=c.issues),o.abortEarly){r.typed=!1;break}}let l=this.value["~run"]({value:a},o);if(l.issues){let u={type:"map",origin:"value",input:s,key:i,value:a};for(let f of l.issues)f.path?f.path.unshift(u):f.path=[u],r.issues?.push(f);if(r.issues||(r.issues=l.issues),o.abortEarly){r.typed=!1;break}}(!c.typed||!l.typed)&&(r.typed=!1),r.value.set(c.value,l.value)}}else B(this,"type",r,o);return r}})}function h(e){return re({kind:"schema",type:"number",reference:h,expects:"number",async:!1,message:e,"~run"(t,n){return typeof t.value=="number"&&!isNaN(t.value)?t.typed=!0:B(this,"type",t,n),t}})}function m(e,t){return re({kind:"schema",type:"object",reference:m,expects:"Object",async:!1,entries:e,message:t,"~run"(n,r){let o=n.value;if(o&&typeof o=="object"){n.typed=!0,n.value={};for(let s in this.entries){let i=this.entries[s],a=s in o;if(a||(i.type==="exact_optional"||i.type==="optional"||i.type==="nullish")&&i.default!==void 0){let c=a?o[s]:$r(i),l=i["~run"]({value:c},r);if(l.issues){let u={type:"object",origin:"value",input:o,key:s,value:c};for(let f of l.issues)f.path?f.path.unshift(u):f.path=[u],n.issues?.push(f);if(n.issues||(n.issues=l.issues),r.abortEarly){n.typed=!1;break}}l.typed||(n.typed=!1),n.value[s]=l.value}else if(i.fallback!==void 0)n.value[s]=Sr(i);else if(i.type!=="exact_optional"&&i.type!=="optional"&&i.type!=="nullish"&&(B(this,"key",n,r,{input:void 0,expected:`"${s}"`,path:[{type:"object",origin:"key",input:o,key:s,value:o[s]}]}),r.abortEarly))break}}else B(this,"type",n,r);return n}})}function y(e,t){return re({kind:"schema",type:"optional",reference:y,expects:`(${e.expects} | undefined)`,async:!1,wrapped:e,default:t,"~run"(n,r){return n.value===void 0&&(this.default!==void 0&&(n.value=$r(this,n,r)),n.value===void 0)?(n.typed=!0,n):this.wrapped["~run"](n,r)}})}function U(e,t){return re({kind:"schema",type:"picklist",reference:U,expects:qn(e.map(xt),"|"),async:!1,options:e,message:t,"~run"(n,r){return this.options.includes(n.value)?n.typed=!0:B(this,"type",n,r),n}})}function Nt(e,t,n){return re({kind:"schema",type:"record",reference:Nt,expects:"Object",async:!1,key:e,value:t,message:n,"~run"(r,o){let s=r.value;if(s&&typeof s=="object"){r.typed=!0,r.value={};for(let i in s)if(ii(s,i)){let a=s[i],c=this.key["~run"]({value:i},o);if(c.issues){let u={type:"object",origin:"key",input:s,key:i,value:a};for(let f of c.issues)f.path=[u],r.issues?.push(f);if(r.issues||(r.issues=c.issues),o.abortEarly){r.typed=!1;break}}let l=this.value["~run"]({value:a},o);if(l.issues){let u={type:"object",origin:"value",input:s,key:i,value:a};for(let f of l.issues)f.path?f.path.unshift(u):f.path=[u],r.issues?.push(f);if(r.issues||(r.issues=l.issues),o.abortEarly){r.typed=!1;break}}(!c.typed||!l.typed)&&(r.typed=!1),c.typed&&(r.value[c.value]=l.value)}}else B(this,"type",r,o);return r}})}function p(e){return re({kind:"schema",type:"string",reference:p,expects:"string",async:!1,message:e,"~run"(t,n){return typeof t.value=="string"?t.typed=!0:B(this,"type",t,n),t}})}function kr(e){let t;if(e)for(let n of e)if(t)for(let r of n.issues)t.push(r);else t=n.issues;return t}function St(e,t){return re({kind:"schema",type:"union",reference:St,expects:qn(e.map(n=>n.expects),"|"),async:!1,options:e,message:t,"~run"(n,r){let o,s,i;for(let a of this.options){let c=a["~run"]({value:n.value},r);if(c.typed)if(c.issues)s?s.push(c):s=[c];else{o=c;break}else i?i.push(c):i=[c]}if(o)return o;if(s){if(s.length===1)return s[0];B(this,"type",n,r,{issues:kr(s)}),n.typed=!0}else{if(i?.length===1)return i[0];B(this,"type",n,r,{issues:kr(i)})}return n}})}function Ue(){return re({kind:"schema",type:"unknown",reference:Ue,expects:"unknown",async:!1,"~run"(e){return e.typed=!0,e}})}function Kn(e,t,n){return re({kind:"schema",type:"variant",reference:Kn,expects:"Object",async:!1,key:e,options:t,message:n,"~run"(r,o){let s=r.value;if(s&&typeof s=="object"){let i,a=0,c=this.key,l=[],u=(f,T)=>{for(let b of f.options){if(b.type==="variant")u(b,new Set(T).add(b.key));else{let v=!0,$=0;for(let E of T){let D=b.entries[E];if(E in s?D["~run"]({typed:!1,value:s[E]},Bn).issues:D.type!=="exact_optional"&&D.type!=="optional"&&D.type!=="nullish"){v=!1,c!==E&&(a<$||a===$&&E in s&&!(c in s))&&(a=$,c=E,l=[]),c===E&&l.push(b.entries[E].expects);break}$++}if(v){let E=b["~run"]({value:s},o);(!i||!i.typed&&E.typed)&&(i=E)}}if(i&&!i.issues)break}};if(u(this,new Set([this.key])),i)return i;B(this,"type",r,o,{input:s[c],expected:qn(l,"|"),path:[{type:"object",origin:"value",input:s,key:c,value:s[c]}]})}else B(this,"type",r,o);return r}})}function O(e,t,n){let r=e["~run"]({value:t},Wn(n));if(r.issues)throw new xr(r.issues);return r.value}function K(...e){return re({...e[0],pipe:e,"~run"(t,n){for(let r of e)if(r.kind!=="metadata"){if(t.issues&&(r.kind==="schema"||r.kind==="transformation")){t.typed=!1;break}(!t.issues||!n.abortEarly&&!n.abortPipeEarly)&&(t=r["~run"](t,n))}return t}})}function Re(e,t,n){let r=e["~run"]({value:t},Wn(n));return{typed:r.typed,success:!r.issues,output:r.value,issues:r.issues}}var Ha=m({reason:m({code:ue("shutting-down")})});var Ga=new Intl.Segmenter("en",{granularity:"grapheme"});function pt(e,...t){let n=e?.trim().toLowerCase();return!n||t.some(r=>r?.toLowerCase().includes(n))}function $t(e){return new Date(e).toISOString()}function j(e){let t=Object.entries(e).map(([n,r])=>Object.keys(r).length>0?m({code:ue(n),params:m(r)}):m({code:ue(n)}));return Kn("code",t)}var Y=m({names:K(N(p()),Pe()),more:h()});var Xn={exited:{exitCode:h()},"timed-out":{},"timed-out-after":{seconds:h()},killed:{},stopped:{},interrupted:{},"in-background":{},"did-not-run":{},unknown:{}},ge=j(Xn);var ci=U(["not-text","pattern","too-large","link"]),xe={verbatim:{text:p()},"git-failed":{command:p(),timedOut:Me(),output:p()},"repository-gone":{path:p()},"branch-gone":{branch:p()},"branch-changed":{branch:p()},"branch-checked-out":{branch:p(),path:p()},"folder-not-committed":{folder:p(),target:p()},"include-unusable":{flaw:ci,detail:p()},"setup-failed":{command:p(),ended:ge,output:p(),log:y(p())},"name-unreadable":{path:p()},"conflict-unresolved":{files:Y},"no-preset-for-worker":{},"no-preset-for-successor":{},"no-folder-for-successor":{}},fe=j(xe);function X({names:e,more:t}){return e.join(", ")+(t>0?` and ${t} more`:"")}function se({names:e,more:t}){return e.join("、")+(t>0?` 及另外 ${t} 个`:"")}function Ke(e){return{en:`this DSH has no usable ${new Intl.ListFormat("en",{type:"disjunction"}).format(e)}`,zh:`此 DSH 没有可用的 ${e.join("、")}`}}function Ar(e,t){return{"not-text":{model:"it is not a plain UTF-8 text file of at most 20 kB",zh:"它不是 20 kB 以内的普通 UTF-8 文本文件"},pattern:{model:`the line \`${t}\` is not a .gitignore pattern inside the repository, with forward slashes and no quotes or comment`,zh:`\`${t}\` 这一行不是仓库内的 .gitignore 模式（须用正斜杠，且不带引号或行尾注释）`},"too-large":{model:`it names more than 200 MB or 5,000 files, among them ${t}`,zh:`它指定的内容超过 200 MB 或 5,000 个文件，其中包括 ${t}`},link:{model:`it names ${t}, which is a link out of the repository`,zh:`它指定的 ${t} 是指向仓库之外的链接`}}[e]}var Tr={verbatim:({text:e})=>({model:e,zh:e}),"git-failed":({command:e,timedOut:t,output:n})=>({model:`git ${e} ${t?"timed out":"failed"}: ${n}`,zh:`git ${e} ${t?"超时":"失败"}：${n}`}),"repository-gone":({path:e})=>({model:`${e} is no longer a git repository`,zh:`${e} 已不再是 git 仓库`}),"branch-gone":({branch:e})=>({model:`the target branch ${e} was renamed or deleted, and must be there under that name`,zh:`目标分支 ${e} 已被重命名或删除，需要恢复为该名称`}),"branch-changed":({branch:e})=>({model:`somebody else has committed to the task's branch ${e}, which must be renamed so that those commits are not lost`,zh:`有人向任务的分支 ${e} 提交过，需要先重命名该分支，以免丢失这些提交`}),"branch-checked-out":({branch:e,path:t})=>({model:`the task's branch ${e} is checked out in ${t}, which must switch to another branch`,zh:`任务的分支 ${e} 正在 ${t} 中被检出，需要先切换到其他分支`}),"folder-not-committed":({folder:e,target:t})=>({model:`${e} is not a committed folder of ${t}, so a worktree does not have it.`,zh:`${e} 不是 ${t} 中已提交的文件夹，因此 worktree 中没有它。`}),"include-unusable":({flaw:e,detail:t})=>({model:`.worktreeinclude cannot be used: ${Ar(e,t).model}`,zh:`无法使用 .worktreeinclude：${Ar(e,t).zh}`}),"setup-failed":({command:e,ended:t,output:n,log:r},o)=>({model:`the set-up \`${e}\` failed (${o(t).model}), before any worker or check ran. ${r?`All of its output is in ${r}. `:""}It printed:
${n}`,zh:`准备命令 \`${e}\` 失败（${o(t).zh}），执行会话和检查都还没有运行。${r?`完整输出见 ${r}。`:""}它的输出：
${n}`}),"name-unreadable":({path:e})=>({model:`the name of ${e} is not UTF-8, and must be changed`,zh:`${e} 的文件名不是 UTF-8，需要重命名`}),"conflict-unresolved":({files:e})=>({model:`conflict markers are left in ${X(e)}`,zh:`${se(e)} 中仍有冲突标记`}),"no-preset-for-worker":()=>({model:"No permission preset is as narrow as this Leader's, so no worker can be made for it.",zh:"没有哪个权限预设与该 Leader 的权限同样严格，因此无法为它创建执行会话。"}),"no-preset-for-successor":()=>({model:"no permission preset is as narrow as this session's",zh:"没有哪个权限预设与本会话的权限同样严格"}),"no-folder-for-successor":()=>({model:"this session has no working directory",zh:"本会话没有工作目录"})};var Bt={en:"Only the files that a call names have copies.",zh:"只有调用中指名的文件才有副本。"},Er={"gap-no-git":()=>({model:"Git cannot be run in this repository, so no file has a copy.",zh:"无法在此仓库中运行 git，因此所有文件都没有副本。"}),"gap-home":()=>({model:`This repository takes in the whole home folder. ${Bt.en}`,zh:`此仓库包含整个主目录。${Bt.zh}`}),"gap-slow":()=>({model:`Git takes too long to look at this repository. ${Bt.en}`,zh:`git 检查此仓库耗时过长。${Bt.zh}`}),"gap-crowded":({limit:e})=>({model:`More than ${e} files are untracked, so of those only the ones that a call names have copies. Add the others to .gitignore.`,zh:`未跟踪的文件超过 ${e} 个，因此其中只有调用中指名的文件才有副本。请将其余文件加入 .gitignore。`}),"gap-large":({files:e,megabytes:t})=>({model:`These files are larger than ${t} MB or cannot be read, and have no copy: ${X(e)}.`,zh:`以下文件大于 ${t} MB 或无法读取，没有副本：${se(e)}。`}),"gap-left-out":({files:e})=>({model:`${e} file(s) have no copy, because too many files are uncommitted or their names are not UTF-8.`,zh:`有 ${e} 个文件没有副本，因为未提交的文件过多，或文件名不是 UTF-8。`}),"gap-disk":({error:e})=>({model:`Copies cannot be written to DSH's home (${e}).`,zh:`无法将副本写入 DSH 的主目录（${e}）。`}),"gap-full":({files:e})=>({model:`${e} file(s) have no copy, because the store has reached keepMegabytes.`,zh:`有 ${e} 个文件没有副本，因为存储已达到 keepMegabytes 的上限。`}),"undo-conflict":()=>({model:"Others have since changed the same lines, or have deleted or replaced the file.",zh:"此后他人改动了相同的行，或删除、替换了该文件。"}),"undo-committed":()=>({model:"The changes are committed.",zh:"这些改动已经提交。"}),"undo-no-copy":()=>({model:"There is no copy of the earlier version, or none can be made of the present one.",zh:"较早的版本没有副本，或无法为当前版本保存副本。"}),"undo-blocked":()=>({model:"The path is now a folder, or leads through a link or a file.",zh:"该路径现在是文件夹，或途经链接或文件。"}),"undo-moved-on":()=>({model:"The file has just changed again.",zh:"该文件刚刚又发生了变化。"}),"undo-unwritable":({error:e})=>({model:`The file cannot be written (${e}).`,zh:`无法写入该文件（${e}）。`}),"changes-off":()=>({model:"No changes are recorded, because the setting keepChanges is off.",zh:"设置 keepChanges 已关闭，因此不记录任何改动。"}),"changes-own-checkout":()=>({model:"This session works in a task's own checkout, whose changes are saved on the task's branch.",zh:"此会话在任务自己的检出目录中工作，其改动保存在任务的分支上。"}),"restore-needs-path":()=>({model:"Name a file: /restore <path>. /changes lists what was lost.",zh:"请指定文件：/restore <路径>。/changes 会列出丢失的内容。"}),"nothing-to-restore":({path:e})=>({model:`No version of ${e} that was overwritten or deleted is on record.`,zh:`记录中没有 ${e} 被覆盖或删除的版本。`}),"not-restored":({path:e,why:t},n)=>({model:`${e} was not restored. ${n(t).model}`,zh:`${e} 未恢复。${n(t).zh}`}),"loss-gone":()=>({model:"That version is no longer on record.",zh:"该版本已不在记录中。"})};var Cr={exited:({exitCode:e})=>({model:`exit ${e}`,zh:`退出码 ${e}`}),"timed-out":()=>({model:"timed out",zh:"超时"}),"timed-out-after":({seconds:e})=>({model:`timed out after ${e} s`,zh:`${e} 秒后超时`}),killed:()=>({model:"killed",zh:"被终止"}),stopped:()=>({model:"stopped",zh:"已停止"}),interrupted:()=>({model:"interrupted",zh:"被重启打断"}),"in-background":()=>({model:"running in the background",zh:"后台运行中"}),"did-not-run":()=>({model:"did not run",zh:"未运行"}),unknown:()=>({model:"unknown",zh:"结果未知"})};function Ut(e){return{model:`This session's Agent Teams team (${e}) cannot move: its teammates stop, and its task list stays here.`,zh:`本会话的 Agent Teams 团队（${e}）无法交接：队友会停止，团队的任务列表留在原会话。`}}var ui={gone:"已不存在",incomplete:"不完整",emptied:"已被清空"},Rr={"checkout-remade":({damage:e,hadUnsavedWork:t,lost:n})=>{let r=n.names.length>0,[o,s]=t?[`Unsaved deletions were undone, and other unsaved work may be lost${r?`, as that in ${X(n)} is`:""}.`,`未保存的删除已撤销，其他未保存的改动可能已丢失${r?`，已知丢失的有 ${se(n)}`:""}。`]:["Nothing was lost.","没有丢失任何内容。"];return{model:`The worktree was ${e}, and was made again from its saved work and the files that survived. ${o}`,zh:`worktree ${ui[e]}，已根据保存的改动和幸存的文件重建。${s}`}},"task-in-doubt":({task:e,title:t,doubt:n},r)=>{let{model:o,en:s,zh:i}=r(n);return{model:`${e} “${t}”: ${o}`,en:`${e} “${t}”: ${s}`,zh:`${e}“${t}”：${i}`}},"changed-nothing":()=>({model:"The task changed nothing.",zh:"该任务没有任何改动。"}),"fails-as-it-was":({files:e,ended:t},n)=>({model:`The task changed tests or what the check runs: ${X(e)}. With those as they were, the check fails (${n(t).model}).`,zh:`该任务改动了测试或检查所运行的内容：${se(e)}。将它们还原后，检查未通过（${n(t).zh}）。`}),"conflict-untouched":({files:e})=>({model:`The worker left these conflicts as they were, so one side's change to each is dropped: ${X(e)}.`,zh:`执行会话没有处理这些冲突，因此其中一方的改动被丢弃：${se(e)}。`}),"hook-refused":({ended:e,output:t},n)=>({model:`The repository's pre-commit hook refuses the commit (${n(e).model}). ${t}`.trim(),zh:`仓库的 pre-commit 钩子拒绝了该提交（${n(e).zh}）。${t}`}),"not-reviewed":({cause:e},t)=>({model:`The work could not be tried with the earlier tests or the pre-commit hook: ${t(e).model}`,zh:`无法用原有测试或 pre-commit 钩子检验这些改动：${t(e).zh}`}),"left-out-key":()=>({model:"looks like a key",zh:"像是密钥"}),"left-out-large":()=>({model:"over 5 MB",zh:"超过 5 MB"}),"left-out-link":()=>({model:"links out of the tree",zh:"链接到工作树之外"}),"left-out-cache":()=>({model:"a tool's cache",zh:"工具的缓存"}),"left-out-repository":()=>({model:"a submodule or another repository",zh:"子模块或另一个仓库"}),"left-out-check":()=>({model:"written by the check",zh:"由检查写入"}),"left-out-setup":()=>({model:"written by the set-up",zh:"由准备命令写入"}),"checked-apart":()=>({model:"The check ran in a copy of the checkout that lacks other sessions' unfinished changes, so it has not seen the two together.",zh:"检查是在检出目录的副本中运行的，其中不含其他会话未完成的改动，因此未验证两者合在一起的结果。"}),"edits-mixed":({files:e})=>({model:`Another session's edits could not be taken out of these files for the check: ${X(e)}.`,zh:`检查时无法从以下文件中分离出其他会话的改动：${se(e)}。`}),"checked-among-others":({cause:e},t)=>({model:`Other sessions' unfinished changes may have decided the check, since no copy without them could be made: ${t(e).model}`,zh:`无法创建不含其他会话未完成改动的副本，因此这些改动可能影响了检查结果：${t(e).zh}`}),"nothing-ran":()=>({model:"Nothing ran: the worker executed no command, so it ran no test.",zh:"没有运行任何命令，因此也没有运行测试。"}),"unread-powershell":()=>({model:"Some commands are PowerShell that is not read, so what they ran and changed is unknown.",zh:"部分命令是未被解析的 PowerShell，无法得知它们运行和改动了什么。"}),"no-test-run":()=>({model:"None of the worker's commands looks like a test run.",zh:"运行过的命令中，没有一条像是测试。"}),"last-run-unknown":({command:e})=>({model:`The last run of \`${e}\` has no ending that is known, so it does not count as passed.`,zh:`\`${e}\` 的最后一次运行结果未知，不能算作通过。`}),"last-run-failed":({command:e,ended:t},n)=>({model:`The last run of \`${e}\` failed (${n(t).model}).`,zh:`\`${e}\` 的最后一次运行失败（${n(t).zh}）。`}),"last-run-unfinished":({command:e,ended:t},n)=>({model:`The last run of \`${e}\` did not get to its end (${n(t).model}).`,zh:`\`${e}\` 的最后一次运行没有跑完（${n(t).zh}）。`}),"exit-of-later-part":({command:e})=>({model:`The exit 0 of \`${e}\` is that of a later part of the line, not of the tests.`,zh:`\`${e}\` 的退出码 0 来自命令行的后续部分，而非测试本身。`}),"changed-after-run":({files:e})=>({model:`Files changed after the last run: ${e}.`,zh:`最后一次运行之后又改动了：${e}。`}),"still-in-background":({command:e})=>({model:`\`${e}\` is still running in the background, as far as the log shows.`,zh:`据日志所示，\`${e}\` 仍在后台运行。`}),"worked-elsewhere":({folder:e})=>({model:`The worker also worked in ${e}, which is no part of the task's folder.`,zh:`执行会话还在 ${e} 中工作过，该位置不属于任务的文件夹。`}),"person-steered":({messages:e})=>({model:`The person sent the worker ${e} message(s) during this task.`,en:`You sent the worker ${e} ${e===1?"message":"messages"} during this task.`,zh:`任务期间，你向执行会话发送了 ${e} 条消息。`}),"team-stays":({names:e})=>Ut(e),"summary-by-agent":()=>({model:"Summary, written by the previous agent",zh:"摘要（由上一个智能体撰写）"}),"summary-from-log":()=>({model:"Summary, built from the log",zh:"摘要（根据日志生成）"})};var Kt={"held-moving":{},"held-interrupted":{},"held-stopped":{},"held-refused":{},"held-archived":{},"held-offline":{},"held-idle":{},"held-elsewhere":{},"held-budget":{}},Jn={"target-gone":{},"target-archived":{},"removed-from-queue":{},verbatim:xe.verbatim},Ir=j(Jn);var Or={"held-moving":()=>({model:"The session is handing off. This goes to its successor.",zh:"该会话正在交接，任务将交给接手的会话。"}),"held-interrupted":()=>({model:"The session was interrupted by a restart. This waits until the person continues it or writes there.",en:"The session was interrupted by a restart. This waits until you continue it or write there.",zh:"该会话被重启打断。你继续它或在其中发消息后，任务才会开始。"}),"held-stopped":()=>({model:"The person stopped the session. This waits until they write there.",en:"You stopped the session. This waits until you write there.",zh:"你停止了该会话。你在其中发消息后，任务才会开始。"}),"held-refused":()=>({model:"The session twice started a turn and did not take this. It waits until the person writes there.",en:"The session twice started a turn and did not take this. It waits until you write there.",zh:"该会话两次都没有接收任务。你在其中发消息后，任务才会开始。"}),"held-archived":()=>({model:"The session is archived. This waits until the person brings it back.",en:"The session is archived. This waits until you bring it back.",zh:"该会话已归档。你取消归档后，任务才会开始。"}),"held-offline":()=>({model:"The session is not loaded. This waits until the person opens it.",en:"The session is not loaded. This waits until you open it.",zh:"该会话未加载。你打开它后，任务才会开始。"}),"held-idle":()=>({model:"The session is idle, and inject does not wake it. This waits for its next turn.",zh:"该会话空闲，这条消息不会唤醒它，将在它的下一轮送达。"}),"held-elsewhere":()=>({model:"Another DSH process has the session open. This waits until the person stops that process.",en:"Another DSH process has the session open. This waits until you stop that process.",zh:"该会话正被另一个 DSH 进程占用。你停止那个进程后，消息才会送达。"}),"held-budget":()=>({model:"The task's token budget is spent. This waits until it is raised.",zh:"任务的 token 预算已用完，调高预算后消息才会送达。"}),"target-gone":()=>({model:"The session no longer exists.",zh:"该会话已不存在。"}),"target-archived":()=>({model:"The session was archived.",zh:"该会话已归档。"}),"removed-from-queue":()=>({model:"The person removed it from the queue.",en:"You removed it from the queue.",zh:"你从队列中移除了它。"})};var _r={"merge-impossible":({cause:e},t)=>({model:`It cannot be merged now: ${t(e).model}.`,zh:`现在无法合并：${t(e).zh}。`}),"merge-worktree-in-use":()=>({model:"A session is at work in its worktree. Merge when it has finished.",zh:"有会话正在它的 worktree 中工作，请等其结束后再合并。"}),"merge-cut-off":({cause:e},t)=>({model:`The merge stopped while the main checkout's files were being replaced: ${t(e).model}. Merging again finishes it.`,zh:`替换主检出目录的文件时合并中断：${t(e).zh}。再次合并即可完成。`}),"merge-doubtful":({task:e,doubts:t},n)=>{let r=o=>t.map(s=>n(s)[o]).join(" ");return{model:`It is doubtful. ${r("model")} Only the person can merge it, by typing /merge ${e}.`,en:`It is doubtful. ${r("en")} To merge it anyway, type /merge ${e}.`,zh:`结果存疑。${r("zh")}如仍要合并，请输入 /merge ${e}。`}},"merge-changed-since-card":()=>({model:"Its work or the doubts about it are not what the approval card showed. Call merge_task again, for a new card.",en:"Its work or the doubts about it are not what the approval card showed, so it needs a new approval.",zh:"它的改动或存疑之处与审批卡片所示不同，需要重新审批。"}),"merge-conflict-sent-back":({target:e,files:t})=>({model:`It conflicts with ${e} in ${X(t)}. Its worker is resolving that now. Merge again when its next report has come.`,zh:`与 ${e} 存在冲突：${se(t)}。执行会话正在解决，请在收到它的下一份报告后再次合并。`}),"merge-conflict":({target:e,files:t})=>({model:`It conflicts with ${e} in ${X(t)}. Its worker cannot take the conflict now. Put the task right with amend_task, or dispatch the change anew.`,zh:`与 ${e} 存在冲突：${se(t)}。目标分支未改动。`}),"merge-check-failed":({ended:e,files:t},n)=>({model:`The check failed on the merged result (${n(e).model}). The task changed ${X(t)}.`,zh:`合并结果未通过检查（${n(e).zh}）。目标分支未改动。`}),"merge-checkout-dirty":({files:e})=>({model:`The main checkout has uncommitted changes in ${X(e)}. The person must commit them or put them aside.`,en:`The main checkout has uncommitted changes in ${X(e)}. You must commit them or put them aside.`,zh:`${se(e)} 有未提交的改动，请先提交或暂存。目标分支未改动。`}),"merge-checkout-busy":()=>({model:"A merge, a cherry-pick or a revert is unfinished in the main checkout.",zh:"主检出目录中有未完成的 merge、cherry-pick 或 revert。"}),"merge-checkout-locked":({file:e})=>({model:`Another git is at work in the main checkout, or has left its lock there: ${e}.`,zh:`另一个 git 进程正在主检出目录中运行，或遗留了锁文件：${e}。`}),"merge-files-claimed":({files:e})=>({model:`Another session has claimed ${X(e)}. Merge when it has finished.`,zh:`${se(e)} 已被其他会话认领。目标分支未改动。`}),"merge-target-moved":({target:e})=>({model:`${e} moved while the merge was checked. Call merge_task again.`,zh:`检查期间 ${e} 有了新提交，需要重新合并。目标分支未改动。`}),"plan-unfinished":({tasks:e})=>({model:`The plan still has ${X(e)} to finish. Wait for its report, or cancel what is not needed.`,zh:`计划中的 ${se(e)} 尚未完成。请等待计划的报告，或取消不需要的任务。`}),"plan-conflict":({target:e})=>({model:`The plan conflicts with what ${e} has gained. Its workers are resolving that now. Merge again when its next report has come.`,zh:`计划与 ${e} 的新提交存在冲突。执行会话正在解决，请在收到计划的下一份报告后再次合并。`}),"plan-check-failed":({ended:e,output:t},n)=>({model:`Its check keeps failing in a fresh checkout of the plan's work (${n(e).model}):
${t}`,zh:`在计划改动的全新检出目录中，它的检查始终未通过（${n(e).zh}）：
${t}`}),"plan-stuck":({cause:e},t)=>({model:`Finished tasks cannot land on the plan's branch: ${t(e).model}.`,zh:`已完成的任务无法并入计划分支：${t(e).zh}。`}),"kept-in-use":()=>({model:"a session is still at work in it",zh:"仍有会话在其中工作"})};var zr={"notice-continuing":()=>({model:"Continuing after a restart",zh:"重启后继续"}),"notice-restart":()=>({model:"A restart cut this session off",zh:"重启打断了此会话"}),"notice-task-cancelled":({task:e})=>({model:`Task ${e} was cancelled`,zh:`任务 ${e} 已取消`}),"notice-task-merged":({task:e})=>({model:`The person merged task ${e}`,en:`You merged task ${e}`,zh:`你合并了任务 ${e}`}),"notice-task-discarded":({task:e})=>({model:`The person discarded task ${e}`,en:`You discarded task ${e}`,zh:`你丢弃了任务 ${e}`}),"notice-task-amended":({task:e})=>({model:`The person amended task ${e}`,en:`You amended task ${e}`,zh:`你修改了任务 ${e}`}),"notice-retry":()=>({model:"Trying again after the provider's failure",zh:"模型提供方故障后重试"}),"notice-budget-raised":()=>({model:"The budget was raised",zh:"预算已调高"}),"notice-task-goes-on":({task:e})=>({model:`Task ${e} goes on`,zh:`任务 ${e} 继续`}),"notice-files-free":({paths:e})=>({model:`Free now: ${e}`,zh:`已空出：${e}`}),"notice-claim-ended":({paths:e})=>({model:`Claim ended: ${e}`,zh:`认领已结束：${e}`}),"notice-work-lost":({paths:e})=>({model:`Overwritten or deleted: ${e}`,zh:`已被覆盖或删除：${e}`}),"notice-work-changed":({paths:e})=>({model:`Changed by more than one session: ${e}`,zh:`多个会话都改动了：${e}`}),"notice-work-undone":({paths:e})=>({model:`Changes undone: ${e}`,zh:`改动已撤销：${e}`}),"notice-overwrote":({paths:e})=>({model:`Overwrote or deleted another's work: ${e}`,zh:`覆盖或删除了他人的改动：${e}`}),"notice-others-at-work":({sessions:e})=>({model:`${e} other session(s) at work here`,zh:`另有 ${e} 个会话在此工作`}),"notice-wrap-up":()=>({model:"The context is filling up: wrap up and hand off",zh:"上下文即将用满：请收尾并交接"}),"notice-handed-off":({successor:e})=>({model:`Handed off to ${e}`,zh:`已交接给 ${e}`})};var pi={stopped:{model:"the person stopped the work",en:"you stopped the work",zh:"你停止了这项工作"},"cut-short":{model:"the last turn was cut short",zh:"上一轮没有做完"},background:{model:"a restart cut off background work, which will not report",zh:"重启打断了后台工作，它不会再汇报"},"unknown-call":{model:"a restart or the handoff cut off a call whose outcome is unknown, so check before repeating anything",zh:"重启或交接打断了一个调用，结果未知，重做之前需先核实"}},di={wait:{model:"Say briefly where things stand, and wait for the person.",en:"The agent says briefly where things stand, and waits for you.",zh:"简要说明现状，然后等你指示。"},todo:{model:"Take up the first open todo.",zh:"处理第一项未完成的待办。"},"carry-on":{model:"Carry on with the latest request or task, which was not finished.",zh:"继续最近那项尚未完成的请求或任务。"},finish:{model:"Finish any open task. Otherwise say briefly where things stand, and wait for the person.",en:"The agent finishes any open task. Otherwise it says briefly where things stand, and waits for you.",zh:"完成尚未结束的任务；如果没有，就简要说明现状，然后等你指示。"}},Dr={"summary-state":()=>({model:"State, as the agent last put it: ",zh:"现状（智能体最后的说法）："}),"summary-no-reply":()=>({model:"State: no reply yet.",zh:"现状：还没有回复。"}),"summary-open":({items:e,todos:t})=>{let n=e.map(r=>pi[r]);return t>0&&n.push({model:`${t} todo(s)`,zh:`${t} 项待办`}),n.length===0&&n.push({model:"nothing that the log shows",zh:"日志中没有"}),{model:`Open: ${n.map(({model:r})=>r).join("; ")}.`,en:`Open: ${n.map(({model:r,en:o=r})=>o).join("; ")}.`,zh:`未完成的事项：${n.map(({zh:r})=>r).join("；")}。`}},"summary-next":({step:e})=>{let{model:t="",en:n=t,zh:r=""}=e?di[e]:{};return{model:`Next step: ${t}`,en:`Next step: ${n}`,zh:`下一步：${r}`}},"report-sent-back":()=>({model:"[The check failed after this, and the task went back to the worker.]",zh:"[此后检查未通过，任务退回给了执行会话。]"})};var Pr={peers:"同伴",leader:"Leader",resume:"继续",handoff:"交接"},Mr={empty:{model:"is empty, or has a control character in it",zh:"为空，或含有控制字符"},unclosed:{model:"is a malformed glob: a brace or a bracket is not closed",zh:"不是有效的 glob：括号没有闭合"},unsupported:{model:'is a malformed glob: there are *, ?, ** and {a,b}, with no negation and no ".." after them',zh:"不是有效的 glob：只支持 *、?、** 和 {a,b}，不支持取反，其后也不能有“..”"},alternatives:{model:"has too many {a,b} alternatives, or has them after a $",zh:"的 {a,b} 选项过多，或紧跟在 $ 之后"}};function Xt({model:e,zh:t}){return{model:`Coordination is off in this DSH process. ${e}`,zh:`此 DSH 进程中的协作功能已关闭。${t}`}}var Lr={"host-unusable":({members:e})=>({model:`Coordination is off, because ${Ke(e).en}.`,zh:`协作功能已关闭，因为${Ke(e).zh}。`}),"second-host":({file:e})=>Xt({model:`Another DSH process holds ${e}, and only one process can coordinate a home's sessions. Use that process, or stop it and restart this one.`,zh:`另一个 DSH 进程正持有 ${e}，而一个主目录的会话只能由一个进程协调。请改用那个进程，或停止它后重启本进程。`}),"ledger-damaged":({path:e,place:t})=>Xt({model:`The ledger ${e} is damaged (${t?`at ${t}`:"it is not a JSON object"}). It was left as it is. Repair it or move it away, then restart DSH.`,zh:`账本 ${e} 已损坏（${t?`位置：${t}`:"不是 JSON 对象"}），文件保持原样。请修复或移走该文件，然后重启 DSH。`}),"ledger-newer":({path:e,format:t})=>Xt({model:`The ledger ${e} has format ${t}, from a newer release of this plugin. It was left as it is. Update the plugin and restart DSH.`,zh:`账本 ${e} 的格式为 ${t}，来自更新版本的插件，文件保持原样。请升级插件，然后重启 DSH。`}),"ledger-unopenable":({path:e,detail:t})=>Xt({model:`The ledger ${e} cannot be opened: ${t}`,zh:`无法打开账本 ${e}：${t}`}),"ledger-unwritable":({path:e,detail:t})=>{let n=`The ledger ${e} cannot be written (${t}). Nothing was changed.`;return{model:n,en:`${n} Check the disk's free space and the folder's permissions.`,zh:`账本 ${e} 无法写入（${t}），未做任何更改。请检查磁盘空间和文件夹权限。`}},"shutting-down":()=>({model:"Coordination is shutting down or restarting. Nothing was changed.",zh:"协作功能正在关闭或重启，未做任何更改。"}),"member-missing":({member:e})=>({model:`This DSH has no usable ${e}. Run /coordination-doctor.`,zh:`此 DSH 没有可用的 ${e}。请运行 /coordination-doctor。`}),"member-changed":({member:e})=>({model:`DSH's ${e} answered in a shape that this plugin does not know. Run /coordination-doctor.`,zh:`DSH 的 ${e} 返回了本插件无法识别的结构。请运行 /coordination-doctor。`}),"feature-off":({feature:e})=>({model:`The ${e} feature is off. Turn it on under Plugins > Coordination.`,zh:`“${Pr[e]}”功能已关闭。可在“插件 > 多会话协作”中开启。`}),"feature-unavailable":({feature:e,members:t})=>({model:`The ${e} feature is off, because ${Ke(t).en}.`,zh:`“${Pr[e]}”功能已关闭，因为${Ke(t).zh}。`}),"no-action":()=>({model:"There is no such action, or its feature is off.",en:"This feature is turned off.",zh:"该功能已关闭。"}),"request-malformed":({place:e})=>({model:`The request is malformed at ${e??"its top level"}.`,zh:`请求格式有误，位置：${e??"顶层"}。`}),"no-session":()=>({model:"There is no such session.",en:"This session no longer exists.",zh:"该会话已不存在。"}),"no-task":()=>({model:"There is no such task.",en:"This task no longer exists.",zh:"该任务已不存在。"}),"changed-since-shown":()=>({model:"This has changed since it was shown, so nothing was done. Look at it again.",zh:"内容在显示之后已有变化，因此未执行任何操作。请重新查看。"}),"not-in-diff":()=>({model:"That file is not among these changes.",zh:"该文件不在这些改动之中。"}),"session-archived":()=>({model:"This session is archived.",zh:"该会话已归档。"}),"no-working-directory":()=>({model:"This session has no working directory.",zh:"该会话没有工作目录。"}),"handed-off":()=>({model:"This session has handed off. Its work goes on in its successor.",zh:"该会话已交接，工作在后继会话中继续。"}),"not-interrupted":()=>({model:"There is nothing to continue: no restart has cut this session off.",en:"There is nothing to continue: no restart has cut this session off, or it has already gone on.",zh:"无需继续：该会话没有被重启打断，或已经恢复。"}),"already-handed-off":({successor:e})=>({model:`This session has already handed off. Its work goes on in ${e}.`,zh:`该会话已交接，工作在 ${e} 中继续。`}),"handoff-not-due":()=>({model:"No handoff is due in this session.",zh:"该会话目前不需要交接。"}),"handoff-of-nothing":()=>({model:"There is nothing to hand off: this session is empty.",zh:"没有可交接的内容：该会话是空的。"}),"handoff-unread":()=>({model:"This session has not yet read the handoff that made it. Hand off after its next turn.",zh:"该会话还没有读到交给它的交接包。请在它的下一轮之后再交接。"}),"handoff-leaves-team":({names:e})=>({model:`Not handed off yet. ${Ut(e).model} Ask for the handoff again to go on without it.`,zh:`尚未交接。${Ut(e).zh}再次交接即可不带团队继续。`}),"next-too-long":({length:e,limit:t})=>({model:`What to do next is ${e} characters long; the limit is ${t} (handoffMaxChars).`,en:`What to do next is ${e} characters long; the limit is ${t} (handoffMaxChars). Shorten it, or raise the summary's length in the settings.`,zh:`“下一步做什么”有 ${e} 个字符，上限为 ${t}（handoffMaxChars）。请缩短，或在设置中调大摘要长度。`}),"successor-not-made":({cause:e},t)=>({model:`The successor could not be made, so this session goes on as it was: ${t(e).model}`,zh:`无法创建后继会话，本会话保持原样：${t(e).zh}`}),"merge-usage":()=>({model:"Give the id of one task or plan, as in /merge T-1a2b3c. To take in a file that was left out, add --include and its path.",zh:"请给出一个任务或计划的 id，例如 /merge T-1a2b3c。如需纳入被排除的文件，请加上 --include 及其路径。"}),"no-worktree":({task:e})=>({model:`${e} has no worktree: its changes are in the workspace already.`,zh:`${e} 没有 worktree，它的改动已经在工作区中。`}),"task-still-open":({task:e,status:t})=>({model:`${e} is still ${t} in that worktree. Merge once its report has come.`,zh:`${e} 在该 worktree 中尚未结束，请在收到它的报告后再合并。`}),"task-never-started":({task:e})=>({model:`${e} never started, so there is nothing to merge.`,zh:`${e} 从未开始，没有可合并的内容。`}),"task-in-plan":({task:e,plan:t})=>({model:`${e} lands on its plan's branch by itself. Merge the plan, ${t}.`,zh:`${e} 会自动并入所属计划的分支。请合并计划 ${t}。`}),"task-discarded":({task:e})=>({model:`${e} was cancelled or discarded, and has no work to merge. An amendment brings a task back.`,zh:`${e} 已被取消或丢弃，没有可合并的改动。修改任务即可将其恢复。`}),"amend-merged":({task:e})=>({model:`${e} is merged, so it can no longer be changed. Further work needs a new task.`,zh:`${e} 已合并，无法再修改。后续工作请新建任务。`}),"amend-not-kept":({task:e})=>({model:`The work or the brief of ${e} is no longer kept, so it has to be dispatched anew.`,zh:`${e} 的改动或任务说明已不再保留，需要重新派发。`}),"amend-archived":({task:e})=>({model:`The worker of ${e} is archived. The person must bring it back first.`,en:`The worker of ${e} is archived. Bring it back first.`,zh:`${e} 的执行会话已归档，请先取消归档。`}),"amend-owner-first":({task:e})=>({model:`Its worktree was discarded with ${e}. Take that task up again first.`,zh:`它的 worktree 已随 ${e} 一起丢弃，请先恢复那个任务。`}),"discard-merged":({task:e})=>({model:`${e} is merged, so it cannot be discarded. A new task can revert it.`,zh:`${e} 已合并，无法丢弃。可以新建任务来撤销它。`}),"not-left-out":({task:e,path:t})=>({model:`${e} has no left-out file ${t} that can be taken in. Give the path as its report does. A cache or another repository cannot be taken in.`,zh:`${e} 没有可以纳入的被排除文件 ${t}。请按报告中的写法给出路径。缓存和其他仓库无法纳入。`}),"merge-refused":({why:e,output:t,log:n},r)=>{let o=(c,l)=>[c,t,n&&l+n].filter(Boolean).join(`
`),{model:s,en:i,zh:a}=r(e);return{model:o(s,"All output: "),en:o(`Not merged. ${i}`,"All output: "),zh:o(`未合并。${a}`,"完整输出：")}},"release-needs-path":()=>({model:"Give a path: /release <path>. /claims lists them.",zh:"请给出路径：/release <路径>。可用 /claims 查看。"}),"nobody-holds":({path:e})=>({model:`Nobody holds ${e}. /claims lists what is held.`,zh:`没有会话持有 ${e}。可用 /claims 查看已认领的文件。`}),"path-unusable":({path:e,flaw:t})=>({model:`"${e}" ${Mr[t].model}. Nothing was changed.`,zh:`“${e}”${Mr[t].zh}。未做任何更改。`}),"path-outside":({path:e,workspace:t})=>({model:`"${e}" is outside the workspace ${t}. Nothing was changed.`,zh:`“${e}”不在工作区 ${t} 内。未做任何更改。`})};var Fr={blocked:"等你处理",interrupted:"已中断",paused:"已暂停",failed:"失败",running:"运行中",queued:"排队中",waiting:"等待中",completed:"已完成",cancelled:"已取消"},jr={"awaits-task":({task:e,until:t})=>{let[n,r]=e.includes(",")?["are","have"]:["is","has"];return{model:`It starts when ${e} ${t==="landed"?`${r} landed on the plan's branch`:`${n} ${t}`}.`,zh:`${e} ${{complete:"完成",merged:"合并",landed:"并入计划分支"}[t]}后开始。`}},"awaits-repair":({task:e})=>({model:`It waits for ${e}, which did not complete. amend_task puts that right, and cancel_task ends both.`,en:`It waits for ${e}, which did not complete, and goes on when that is put right.`,zh:`前置任务 ${e} 未完成，修复后本任务继续。`}),"provider-down":({name:e})=>({model:`It starts when the provider ${e} answers again.`,zh:`模型提供方 ${e} 恢复响应后开始。`}),"worker-awaits-decision":({task:e})=>({model:`Its worker is still on ${e}, which waits for a decision. Give that with amend_task, or cancel ${e}.`,en:`Its worker is still on ${e}, which waits for a decision.`,zh:`执行会话仍在做 ${e}，该任务在等待决定。`}),"worker-busy":({task:e})=>({model:`The worker runs one task at a time, and is on ${e??"another Leader's"}.`,zh:`执行会话一次只做一个任务，当前在做${e?` ${e}`:"另一个 Leader 的任务"}。`}),"leader-archived":()=>({model:"It starts when the person brings its Leader back from the archive.",en:"It starts when you bring its Leader back from the archive.",zh:"你取消归档它的 Leader 之后开始。"}),"leader-halted":()=>({model:"It starts when the person continues its Leader.",en:"It starts when you continue its Leader.",zh:"继续它的 Leader 之后开始。"}),"no-free-slot":({maxWorkers:e})=>({model:`It starts when fewer than ${e} tasks (maxWorkers) are under way.`,zh:`进行中的任务少于 ${e} 个时开始。`}),"claims-unavailable":({members:e})=>({model:`It starts when its paths can be claimed. Claims are off, because ${Ke(e).en}.`,zh:`它的路径可以认领后开始。认领功能已关闭，因为${Ke(e).zh}。`}),"paths-held":({path:e})=>({model:`It starts when its paths are free: another session holds ${e}.`,zh:`路径空出后开始：${e} 正被其他会话持有。`}),"awaits-approval":({tool:e})=>({model:`The worker waits on the person for an approval for ${e}.`,en:`The worker waits on you for an approval for ${e}.`,zh:`执行会话在等你审批 ${e}。`}),"awaits-answer":()=>({model:"The worker waits on the person for an answer to a question.",en:"The worker waits on you for an answer to a question.",zh:"执行会话在等你回答问题。"}),"awaits-file":({path:e})=>({model:`The worker waits for a file that another session holds${e?`: ${e}`:""}.`,zh:`执行会话在等待其他会话持有的文件${e?`：${e}`:""}。`}),"awaits-reminder":({dueAt:e})=>({model:`The worker waits for a reminder that it set, due at ${$t(e)}.`,zh:`执行会话在等待它设置的提醒，时间为 ${$t(e)}。`}),"cut-off-by-restart":()=>({model:"DSH stopped while the worker was at work. It goes on when the person continues that session.",en:"DSH stopped while the worker was at work. It goes on when you continue that session.",zh:"DSH 在任务进行中停止。继续该会话后，任务随之恢复。"}),"awaits-decision":({stated:e})=>({model:`The worker needs a decision, and gives its status as "${e}".`,en:`The worker needs a decision, and gives its status as "${e}". Answer in its session, or tell its Leader.`,zh:`执行会话需要一个决定，自述状态为“${e}”。请在它的会话中回答，或告诉它的 Leader。`}),"stopped-in-plan":()=>({model:"The person stopped the worker. The task goes on when they write to it.",en:"You stopped the worker. The task goes on when you write to it.",zh:"你停止了执行会话。在其中发消息后，任务继续。"}),"provider-failed":({provider:e,detail:t})=>({model:`The provider ${e} has an outage (${t}). The plugin tries again by itself, for up to an hour.`,zh:`模型提供方 ${e} 出现故障（${t}）。插件会自动重试，最长一小时。`}),"provider-given-up":({provider:e,detail:t})=>({model:`The outage of the provider ${e} lasts over an hour (${t}). The task goes on when the person writes to any session that gets an answer.`,en:`The outage of the provider ${e} lasts over an hour (${t}). Write to the Leader or the worker to try again.`,zh:`模型提供方 ${e} 的故障超过一小时（${t}）。给 Leader 或执行会话发消息即可重试。`}),"provider-refused":({provider:e,detail:t})=>({model:`The provider ${e} refuses the key or the account (${t}). The person must put that right, and then write to you or to the worker.`,en:`The provider ${e} refuses the key or the account (${t}). Check your key and your balance, and then write to the Leader or the worker.`,zh:`模型提供方 ${e} 拒绝了密钥或账户（${t}）。请检查密钥和余额，然后给 Leader 或执行会话发消息。`}),"going-in-circles":({call:e,rounds:t})=>({model:`The worker went round in a circle: ${t} times the same calls and results, with no change on disk. The last was \`${e}\`.`,zh:`执行会话在原地打转：相同的调用和结果重复了 ${t} 次，磁盘上没有任何变化。最后一次是 \`${e}\`。`}),"budget-spent":({of:e,budget:t})=>({model:`${e} has spent its budget of ${t.toLocaleString("en")} tokens. It goes on when that is raised.`,zh:`${e} 已用完 ${t.toLocaleString("en")} 个 token 的预算，调高预算后继续。`}),silent:({since:e})=>({model:`The worker has been silent since ${$t(e)}, with no command running.`,zh:`执行会话自 ${$t(e)} 起没有动静，也没有命令在运行。`}),"empty-reply":()=>({model:"The worker ended with an empty reply.",zh:"执行会话以空回复结束。"}),"stopped-short":({stated:e})=>({model:`The worker stopped short and gives its status as "${e}".`,zh:`执行会话未能完成，自述状态为“${e}”。`}),"output-limit":()=>({model:"The model reached its output token limit, so the worker's reply is cut off.",zh:"模型达到输出 token 上限，回复被截断。"}),"turn-error":({detail:e})=>({model:`The worker's turn ended in an error: ${e}`,zh:`执行会话出错：${e}`}),"turn-unknown":({kind:e})=>({model:`The worker's turn ended as "${e}".`,zh:`执行会话的本轮以“${e}”结束。`}),"worker-not-started":({cause:e},t)=>({model:`The worker could not be started: ${t(e).model}`,zh:`无法启动执行会话：${t(e).zh}`}),"worker-gone":()=>({model:"The worker's session no longer exists.",zh:"执行会话已不存在。"}),"brief-refused":()=>({model:"The worker's session refused to take the brief.",zh:"执行会话拒收了任务说明。"}),"not-committed":({cause:e},t)=>({model:`Its work could not be committed: ${t(e).model}`,zh:`无法提交它的改动：${t(e).zh}`}),"conflict-left":({files:e})=>({model:`Its worker did not resolve the conflict with its target in ${X(e)}.`,zh:`执行会话没有解决与目标分支的冲突：${se(e)}。`}),"check-failed":({ended:e,run:t,runsAllowed:n},r)=>({model:`Its check failed (${r(e).model}), in run ${t} of at most ${n}.`,zh:`第 ${t} 次检查未通过（${r(e).zh}），最多检查 ${n} 次。`}),"not-landed":({why:e},t)=>({model:`It could not land on the plan's branch. ${t(e).model}`,en:`It could not land on the plan's branch. ${t(e).en}`,zh:`无法并入计划分支。${t(e).zh}`}),discarded:()=>({model:"Its work was discarded.",zh:"它的改动已被丢弃。"}),"cancelled-by-leader":()=>({model:"Its Leader cancelled it.",zh:"Leader 取消了该任务。"}),"cancelled-by-person":()=>({model:"The person cancelled it.",en:"You cancelled it.",zh:"你取消了该任务。"}),"worker-stopped":()=>({model:"The person stopped the worker.",en:"You stopped the worker.",zh:"你停止了执行会话。"}),"worker-stopped-waiting":()=>({model:"The person stopped or archived the worker while it waited.",en:"You stopped or archived the worker while it waited.",zh:"执行会话等待期间，你停止或归档了它。"}),"worker-archived":()=>({model:"The person archived the interrupted worker.",en:"You archived the interrupted worker.",zh:"你归档了已中断的执行会话。"}),"turn-aborted":({detail:e})=>({model:`A plugin stopped the worker's turn${e?`: ${e}`:"."}`,zh:`某个插件停止了执行会话。${e??""}`}),"leader-gone":()=>({model:"Its Leader's session no longer exists.",zh:"它的 Leader 会话已不存在。"}),"brief-lost":({why:e},t)=>{let{model:n="",en:r="",zh:o=""}=e?t(e):{};return{model:`The brief never reached the worker. ${n}`.trim(),en:`The brief never reached the worker. ${r}`.trim(),zh:`任务说明未能送达执行会话。${o}`}},"predecessor-ended":({task:e,status:t})=>({model:`It was to start after ${e}, which ended as ${t}.`,zh:`它的前置任务 ${e} ${t==="failed"?"失败了":"已取消"}。`})};var fi={...Cr,...Tr,...Or,...jr,..._r,...Rr,...zr,...Dr,...Lr,...Er};function Zn(e){let t=fi[e.code],n=t("params"in e?e.params:{},Zn);return{en:n.model,...n}}function Jt(e,t){return Zn(e)[t]}function Wr(e,t,n){let r=t.map(Zn),o=s=>{let i=r.find(({model:a})=>s.startsWith(a));return i?i[n]+s.slice(i.model.length):s};return e.split(`
`).map(o).join(`
`)}var qr=e=>e.toLocaleString("en"),Hr=e=>new Intl.ListFormat("en").format(e),mi={peers:["Peers","Sessions in one folder message each other, and keep out of each other’s files."],leader:["Leader","One session hands briefs to workers and collects their reports."],resume:["Continue","Offers to carry on work that a crash or a restart cut off."],handoff:["Handoff","Moves work to a fresh session when the context fills up."],autoClaim:["Claim files on write","A session holds what it writes until its turn or task ends."],claimMinutes:["Minutes until a claim ends","Counted while its holder is inactive."],keepChanges:["Keep copies of uncommitted work","Records who changed each file, so that lost work can be restored."],keepMegabytes:["Megabytes of copies","For each repository. The oldest versions go first."],allowedPairs:["Allowed pairs","Empty allows all. Otherwise one pair a line: two session ids, then optionally how many messages they may exchange."],maxWorkers:["Tasks at once","For each Leader. The rest wait."],workerPreset:["Preset of new workers","Never the Leader’s own."],reportMaxChars:["Length of a report","In characters. The middle of a longer one is left out."],checkSeconds:["Time limit of a check","In seconds."],quietMinutes:["Report a silent worker after","In minutes. A command that is still running is no silence."],tokenBudget:["Token budget of a task","For a task that names none. It pauses there. 0 is no budget."],keepDays:["Days to keep leftovers","Copies of uncommitted work, files left out of a merge, check logs and spare checkouts."],workspaceRoots:["Folders for new workspaces","One a line. A Leader can create workspaces only inside these."],allowTools:["Other tools for a Leader","Names with commas between them, such as read, grep."],writeTools:["Leader tools that need approval","A tool that you take out runs without asking you."],fullAccessPresets:["Permission presets that skip approval","A Leader under one of these is never asked."],autoTrigger:["Let the agent hand off","When a handoff is due, the agent wraps up and does it without asking."],triggerRatio:["Due at this share of the context","Such as 0.65 or 65%."],triggerTokens:["Also due at this many tokens","0 turns this off."],minTurns:["Turns before one is due","A younger session is left alone."],cooldownMs:["Pause after a handoff","In milliseconds."],handoffMaxChars:["Length of the summary","In characters."],handoffCarryChars:["Length of what is carried","In characters: your requests, open todos and changed files."],handoffsPerHour:["Handoffs an hour","For one line of work. Your own do not count."],handoffsPerDay:["Handoffs a day","For one line of work. Your own do not count."]},Vr={locale:"en",say:e=>Jt(e,"en"),untitled:"Untitled session",cannotOpen:"This session cannot be opened. It may be archived or gone.",copyId:"Copy session id",copied:"Copied",close:"Close",dismiss:"Dismiss",loading:"Loading…",showAll:"Show all",showLess:"Show less",more:e=>`and ${e} more`,ago(e){return e<60?e<1?"just now":`${e} min ago`:e<1440?`${Math.floor(e/60)} h ago`:`${Math.floor(e/1440)} d ago`},context:{label:"Context in use",tokens:e=>`${e} tokens`,of:(e,t)=>`${e} of ${t} tokens`},lineStatus:{waiting:"Waits for you",interrupted:"Interrupted",failed:"Last turn failed",running:"Running",idle:"Idle",offline:"Not loaded"},taskStatus:{blocked:"Waits for you",paused:"Paused",interrupted:"Interrupted",failed:"Failed",running:"Running",queued:"Queued",waiting:"Waiting",completed:"Completed",cancelled:"Cancelled"},noAnswer:"DSH is not answering. Check that it is running, then try again.",problems:{offline:"DSH is not answering",offlineHint:"What you see may be out of date. The page reconnects by itself.",retry:"Try now",fault:"The plugin cannot work in this process.",settings:"Check the settings file",wrongValue:e=>`${e} has a wrong value, which is not used.`,unknownKey:e=>`There is no setting “${e}”.`,noMapping:"The plugin’s section must be a mapping, such as “peers: false”.",recent:"The plugin ran into a problem",stoodDown:"Not every feature can run on this DSH",standsDown:(e,t)=>`${e} is off. It needs ${Hr(t)}, which this DSH lacks or has changed. Run /coordination-doctor for details.`,pageChanged:"Part of the plugin’s page is off",gaps:e=>`It needs ${Hr(e)}, which this DSH’s page lacks or has changed. The rest works.`},settings:{readOnly:"These settings cannot be changed from this page. Edit the settings file on the machine that runs DSH.",count:e=>e===1?"1 setting":`${e} settings`,reset:"Reset",unsaved:"DSH did not save this. Check that its settings file is valid and writable.",defaultPreset:"DSH’s default",fields:mi,expects:{range:(e,t)=>`Enter a whole number from ${qr(e)} to ${qr(t)}.`,byKey:{triggerRatio:"Enter a share above 0 and up to 1, such as 0.65 or 65%.",claimMinutes:"Enter a number of minutes above 0 and up to 10,080, which is a week.",writeTools:"Choose from create_workspace, dispatch_task, cancel_task and merge_task."},byKind:{toggle:"The stored value is neither true nor false.",number:"Enter a number.",names:"Enter names with commas between them.",folders:"Each folder must be an absolute path, or start with ~.",pairs:"Each line needs two session ids, and may end with a number from 1 to 100.",preset:"Choose a preset."}}},resume:{title:"A restart cut this session off",continue:"Continue",continuing:"Continuing…",calls:{unknown:"Outcome unknown:",approvals:"Waited for approval:",jobs:"Background job cut off:",questions:"Not answered:",notStarted:"Never started:"},reply:"The agent was working on its next step. No tool was running.",subagents:e=>e===1?"1 subagent was cut off. Continue lets the agent resume it.":`${e} subagents were cut off. Continue lets the agent resume them.`,background:"Work in the background was cut off.",lostMessage:"The last message was cut off before it was recorded.",waiting:e=>`${e} waiting ${e===1?"message":"messages"} will also run.`},handoff:{due:"The context is filling up",explanation:"A fresh session can take over, with a summary and your own requests. This one then stops.",next:"What to do next (optional)",preview:"Preview the package",handOff:"Hand off",notNow:"Not now",movedTo:"Handed off to",movedHint:"The work goes on there. Writing here starts a new line of work.",earlier:"Open the session that handed off to this one",later:"Open the session that took over"},cards:{kinds:{peer:"Peer message",brief:"Task brief",report:"Task report",notice:"Task update",handoff:"Handoff package",check:"Failed check"},from:{peer:"Message from",brief:"Task from",report:"Report from",notice:"Update from",handoff:"Handoff from",check:"Check set by"},notYou:"Another agent, not you",notice:"Notice from the plugin",byPlugin:"The plugin, not you",check:"Check",setup:"Set-up",folder:"Folder",paths:"Claimed for the task",after:"Starts after",worktree:"Worktree",cancelledWithIt:"Cancelled with it",dispatch:"Dispatched task",taskFor:"Task for",taskForNew:"Task for a new session",notDispatched:"Not dispatched",brief:"Brief",package:{requests:"Your own words, carried over",task:"Open task",goal:"Unfinished goal",todos:"Open todos",tasks:"Tasks that report here",stopped:"Stopped by the handoff",reminders:"Reminders that moved here",leftOut:"Not everything fitted. The agent can read the rest with read_handoff.",exact:"Exact text"}},evidence:{title:"Evidence",source:"from the log and git, not from the worker’s words",verdicts:{passed:"Check passed",doubtful:"Doubtful",failed:"Check failed",unchecked:"Unchecked"},check:"Check, run by the plugin",files:"Changed files",leftOut:"Left out of the commit",wholeOutput:"All of the output:",commands:"Commands",lastCommands:(e,t)=>`The last ${e} of ${t} commands`,none:"None"},board:{title:"Board",withCount:e=>`Board: ${e} ${e===1?"needs":"need"} you`,withProblem:"Board: there is a problem",filter:"Filter sessions, tasks and files",empty:"Nothing here yet",emptyHint:"Sessions appear once they have had a turn. Start one with the Leader preset to have work split into tasks.",lines:"Lines of work",noLines:"No session was active in the last day.",earlier:"Earlier:",tasks:"Tasks",noTasks:"No tasks yet. A session with the Leader preset gives them out.",noMatch:"Nothing matches the filter.",showMore:(e,t)=>e<t?`Show ${e} of ${t} more`:`Show ${e} more`},needs:{title:"Needs you",none:"Nothing needs you right now.",approval:"Approval",allow:"Allow once",reject:"Reject",waitsForApproval:"Waiting for approval",notTaken:"DSH did not take the answer. The approval may already be answered or withdrawn.",behindAnother:"Answer this session’s other approval first.",open:"Open session",question:"Question",plan:"A plan waits for your review.",answer:"Answer",failure:"Failed task",details:"Report and evidence",continueAll:e=>`Continue all ${e}`},tasks:{worker:"Worker",report:"Report",latestWords:"The worker’s latest words",noReport:"The worker gave none.",cancel:"Cancel",keep:"Keep it",confirm:"Its Leader is told. Tasks that wait for it are cancelled too. Changed files stay changed.",confirmCancel:"Cancel the task",order:"Order",notDrawn:e=>`${e} more only in the list below`,after:e=>`After ${e.join(", ")}`,merge:{unmerged:"Not merged",refused:"Merge refused",merged:"Merged"},mergeInto:(e,t)=>t?`Merged into ${e} as ${t}.`:`Not merged into ${e} yet.`,staysOnDisk:e=>`It stays on disk: ${e}`},claims:{title:"Claimed files",release:"Release",waiting:"Waiting for it:",kinds:{explicit:"claimed it",task:"holds it for its task",reserved:"is next in the queue",auto:"is editing it"}}};var Gr={locale:"zh-CN",say:e=>Jt(e,"zh"),untitled:"未命名会话",cannotOpen:"无法打开该会话，它可能已归档或不存在。",copyId:"复制会话 ID",copied:"已复制",close:"关闭",dismiss:"忽略",loading:"加载中…",showAll:"展开全部",showLess:"收起",more:e=>`另有 ${e} 个`,ago(e){return e<60?e<1?"刚刚":`${e} 分钟前`:e<1440?`${Math.floor(e/60)} 小时前`:`${Math.floor(e/1440)} 天前`},context:{label:"上下文用量",tokens:e=>`${e} token`,of:(e,t)=>`${e} / ${t} token`},lineStatus:{waiting:"等你处理",interrupted:"已中断",failed:"上一轮失败",running:"运行中",idle:"空闲",offline:"未加载"},taskStatus:Fr,noAnswer:"DSH 没有响应。请确认它仍在运行，然后重试。",problems:{offline:"DSH 没有响应",offlineHint:"当前内容可能已过时。页面会自动重连。",retry:"立即重试",fault:"插件无法在此进程中工作。",settings:"请检查设置文件",wrongValue:e=>`${e} 的值有误，未被采用。`,unknownKey:e=>`没有名为“${e}”的设置。`,noMapping:"本插件的配置必须是键值映射，例如“peers: false”。",recent:"插件遇到了问题",stoodDown:"部分功能无法在当前 DSH 上运行",standsDown:(e,t)=>`“${e}”已停用：它需要 ${t.join("、")}，而当前 DSH 缺少或已更改这些接口。运行 /coordination-doctor 查看详情。`,pageChanged:"插件的部分界面已停用",gaps:e=>`它需要 ${e.join("、")}，而当前 DSH 的页面缺少或已更改这些接口。其余部分不受影响。`},settings:{readOnly:"无法在此页面更改这些设置。请在运行 DSH 的机器上编辑设置文件。",count:e=>`${e} 项设置`,reset:"重置",unsaved:"DSH 未能保存。请确认设置文件格式正确且可写。",defaultPreset:"DSH 默认",fields:{peers:["同伴","同一文件夹中的会话可以互发消息，且不会覆盖彼此的文件。"],leader:["Leader","由一个会话向执行会话派发任务，并汇总报告。"],resume:["继续","崩溃或重启打断工作后，提示你一键继续。"],handoff:["交接","上下文将满时，把工作移交给新会话。"],autoClaim:["写入时自动认领文件","会话写过的文件由它持有，直到本轮或任务结束。"],claimMinutes:["认领的有效分钟数","从持有者停止活动时算起。"],keepChanges:["为未提交的改动保留副本","记录每个文件由谁改动，以便恢复丢失的内容。"],keepMegabytes:["副本的容量上限（MB）","按每个仓库计，最旧的版本先删除。"],allowedPairs:["允许的会话对","留空表示不限制。否则每行一对：两个会话 ID，其后可加消息条数上限。"],maxWorkers:["同时进行的任务数","按每个 Leader 计，其余任务等待。"],workerPreset:["新执行会话的预设","不能是 Leader 预设。"],reportMaxChars:["报告长度","单位为字符，超长时省略中间部分。"],checkSeconds:["检查命令的时限","单位为秒。"],quietMinutes:["执行会话静默多久后报告","单位为分钟。命令仍在运行时不算静默。"],tokenBudget:["任务的 token 预算","用于未指定预算的任务，用完即暂停。0 表示不限。"],keepDays:["遗留内容的保留天数","包括未提交改动的副本、未纳入合并的文件、检查日志和备用的检出目录。"],workspaceRoots:["新工作区所在的文件夹","每行一个。Leader 只能在这些文件夹中创建工作区。"],allowTools:["Leader 可用的其他工具","用逗号分隔，例如 read, grep。"],writeTools:["需要审批的 Leader 工具","从中移除的工具将不经询问直接运行。"],fullAccessPresets:["免审批的权限预设","使用这些预设的 Leader 不会请求审批。"],autoTrigger:["允许智能体自行交接","需要交接时，智能体收尾后直接交接，不再询问。"],triggerRatio:["上下文达到此比例时交接","例如 0.65 或 65%。"],triggerTokens:["达到此 token 数时也交接","0 表示关闭。"],minTurns:["交接前的最少轮数","轮数不足的会话不会提示交接。"],cooldownMs:["两次交接的间隔","单位为毫秒。"],handoffMaxChars:["摘要长度","单位为字符。"],handoffCarryChars:["原样携带内容的长度","单位为字符，包括你的请求、未完成待办和改动的文件。"],handoffsPerHour:["每小时交接次数","按每条工作线计，你发起的不计入。"],handoffsPerDay:["每天交接次数","按每条工作线计，你发起的不计入。"]},expects:{range:(e,t)=>`请输入 ${e} 到 ${t} 之间的整数。`,byKey:{triggerRatio:"请输入大于 0 且不超过 1 的比例，例如 0.65 或 65%。",claimMinutes:"请输入大于 0 且不超过 10080（一周）的分钟数。",writeTools:"只能从 create_workspace、dispatch_task、cancel_task 和 merge_task 中选择。"},byKind:{toggle:"已保存的值既不是 true 也不是 false。",number:"请输入数字。",names:"请输入名称，用逗号分隔。",folders:"每个文件夹必须是绝对路径，或以 ~ 开头。",pairs:"每行需要两个会话 ID，末尾可加一个 1 到 100 的数字。",preset:"请选择一个预设。"}}},resume:{title:"此会话被重启打断",continue:"继续",continuing:"正在继续…",calls:{unknown:"结果未知：",approvals:"当时在等待审批：",jobs:"被打断的后台任务：",questions:"尚未回答：",notStarted:"尚未开始："},reply:"智能体当时正在准备下一步，没有工具在运行。",subagents:e=>`${e} 个子智能体被打断，继续后智能体可以恢复它们。`,background:"后台工作被打断。",lostMessage:"最后一条消息在记录之前被打断。",waiting:e=>`另有 ${e} 条等待中的消息也会执行。`},handoff:{due:"上下文即将用满",explanation:"可以由新会话接手，并带上摘要和你的原话。本会话随后停止。",next:"下一步做什么（可选）",preview:"预览交接包",handOff:"交接",notNow:"暂不",movedTo:"已交接给",movedHint:"工作在那里继续。在此发消息会开始一条新的工作线。",earlier:"打开交接前的会话",later:"打开接手的会话"},cards:{kinds:{peer:"同伴消息",brief:"任务说明",report:"任务报告",notice:"任务动态",handoff:"交接包",check:"检查未通过"},from:{peer:"消息来自",brief:"任务来自",report:"报告来自",notice:"动态来自",handoff:"交接自",check:"检查设定者"},notYou:"其他智能体，不是你",notice:"插件通知",byPlugin:"来自插件，不是你",check:"检查命令",setup:"准备命令",folder:"文件夹",paths:"为任务认领的路径",after:"前置任务",worktree:"工作树",cancelledWithIt:"一并取消",dispatch:"派发的任务",taskFor:"派发给",taskForNew:"派发给新会话",notDispatched:"未派发",brief:"任务说明",package:{requests:"你的原话",task:"未完成的任务",goal:"未完成的目标",todos:"未完成的待办",tasks:"向此会话报告的任务",stopped:"因交接而停止",reminders:"已转到此会话的提醒",leftOut:"部分内容未能放入，智能体可用 read_handoff 读取。",exact:"完整原文"}},evidence:{title:"证据",source:"取自日志和 git，而非执行会话的自述",verdicts:{passed:"检查通过",doubtful:"结果存疑",failed:"检查未通过",unchecked:"未检查"},check:"由插件运行的检查",files:"改动的文件",leftOut:"未纳入提交",wholeOutput:"完整输出：",commands:"命令",lastCommands:(e,t)=>`共 ${t} 条命令，以下是最后 ${e} 条`,none:"无"},board:{title:"看板",withCount:e=>`看板：${e} 项需要你处理`,withProblem:"看板：出现问题",filter:"筛选会话、任务和文件",empty:"这里还没有内容",emptyHint:"会话完成第一轮对话后会出现在这里。用 Leader 预设新建会话，即可把工作拆成任务。",lines:"工作线",noLines:"过去一天没有活动的会话。",earlier:"此前：",tasks:"任务",noTasks:"还没有任务。任务由使用 Leader 预设的会话派发。",noMatch:"没有符合筛选条件的内容。",showMore:(e,t)=>e<t?`再显示 ${e} 项（还有 ${t} 项）`:`再显示 ${e} 项`},needs:{title:"需要你处理",none:"目前没有需要你处理的事项。",approval:"审批",allow:"允许一次",reject:"拒绝",waitsForApproval:"等待审批",notTaken:"DSH 未接受该答复，此审批可能已被处理或撤回。",behindAnother:"请先处理该会话的另一项审批。",open:"打开会话",question:"提问",plan:"有一份计划等你审阅。",answer:"去回答",failure:"任务失败",details:"报告与证据",continueAll:e=>`全部继续（${e}）`},tasks:{worker:"执行会话",report:"报告",latestWords:"执行会话的最新回复",noReport:"执行会话没有给出报告。",cancel:"取消",keep:"保留",confirm:"将通知它的 Leader，等待它的任务一并取消。已修改的文件保持原样。",confirmCancel:"取消任务",order:"依赖顺序",notDrawn:e=>`另有 ${e} 个仅在下方列表中`,after:e=>`前置任务：${e.join("、")}`,merge:{unmerged:"未合并",refused:"合并被拒",merged:"已合并"},mergeInto:(e,t)=>t?`已合并到 ${e}（${t}）。`:`尚未合并到 ${e}。`,staysOnDisk:e=>`工作树仍保留在磁盘上：${e}`},claims:{title:"已认领的文件",release:"释放",waiting:"正在等待：",kinds:{explicit:"已认领",task:"为任务持有",reserved:"排在队首",auto:"正在编辑"}}};var Yn=(0,Le.createContext)(void 0);function P(){let e=(0,Le.useContext)(Yn);if(!e)throw new Error("A surface was mounted outside the app");return e}function me({subscribe:e,get:t}){return(0,Le.useSyncExternalStore)(e,t)}function d(){return me(P().page.language)==="zh"?Gr:Vr}function ie(e){let{feed:t}=P();return(0,Le.useSyncExternalStore)(t.subscribe,()=>e(t.get()))}function A(e){return ie(({sections:t})=>t[e])}function Fe(e){let{sessions:t}=P().page;return(0,Le.useSyncExternalStore)(t.subscribe,()=>t.canOpen(e))}function Br(e){let{sessions:t}=P().page,n=(0,Le.useSyncExternalStore)(t.subscribe,()=>t.titleOf(e));return ie(({sections:o})=>o.lines?.find(s=>s.sessionId===e)?.title)??n}var et=class extends Error{constructor(n){super(n.error);this.failure=n}failure};async function je(e,t,n,r){let o=AbortSignal.timeout(4e4),i=await e.call(t,n,r?AbortSignal.any([r,o]):o);if(!i.ok)throw new et(i);return i.value}var tt=require("react");var Ie=require("react/jsx-runtime"),hi=/[\u202a-\u202e\u2066-\u2069]/g;function Q(e){return e.replace(hi,t=>`‹U+${t.charCodeAt(0).toString(16).toUpperCase()}›`)}function k({children:e}){return(0,Ie.jsx)("bdi",{children:Q(e)})}function he({children:e}){return(0,Ie.jsx)("code",{className:"cs-code",children:Q(e)})}function Ur({children:e}){let[,t=e,n,r=""]=/^([^`]*)`(.*)`([^`]*)$/.exec(e)??[];return(0,Ie.jsxs)("bdi",{children:[Q(t),n&&(0,Ie.jsx)(he,{children:n}),Q(r)]})}function ee({children:e,code:t=!1}){return(0,Ie.jsx)("div",{className:t?"cs-text cs-scroll cs-mono":"cs-text cs-scroll",tabIndex:0,children:Q(e)})}function We({children:e}){let t=d(),n=(0,tt.useRef)(null),[r,o]=(0,tt.useState)(!1),[s,i]=(0,tt.useState)(!1);return(0,tt.useLayoutEffect)(()=>{let a=n.current;if(!a||r)return;let c=new ResizeObserver(()=>i(a.scrollHeight>a.clientHeight+1));return c.observe(a),()=>c.disconnect()},[r]),(0,Ie.jsxs)("div",{children:[(0,Ie.jsx)("div",{ref:n,className:r?"cs-text":"cs-text cs-clamped",children:Q(e)}),s&&(0,Ie.jsx)("button",{type:"button",className:"cs-more","aria-expanded":r,onClick:()=>o(!r),children:r?t.showLess:t.showAll})]})}var Kr=require("react/jsx-runtime");function Qn(e,t){if(!(e instanceof et))return t.noAnswer;let{reason:n}=e.failure;return Q(n?t.say(n):e.message)}function J({error:e}){let t=d();return e===void 0?null:(0,Kr.jsx)("p",{className:"cs-error",role:"alert",children:Qn(e,t)})}var Tt=require("react");var er="dsh-coordination-suite",ae="coordination-suite",Xr=`plugin:${er}`,Jr=`api/${ae}/call`;var nt=["peers","leader","resume","handoff"];function tr(e,t){console.error(`[${ae}] ${e} failed.`,t)}function Zt(e,t){try{return t()}catch(n){tr(e,n);return}}var Zr=Zt("Loading the components",()=>require("@deepseek-ai/dsh-client-ui-primitives"))??{},At={Button:({variant:e,size:t,...n})=>(0,Tt.createElement)("button",{type:"button",...n}),Input:({icon:e,...t})=>(0,Tt.createElement)("input",t),StateDot:({state:e})=>(0,Tt.createElement)("span",{className:"cs-dot","data-tone":e}),Tooltip:({children:e})=>e,writeClipboard:async()=>!1},{Button:Yr=At.Button,Input:dt=At.Input,StateDot:Qr=At.StateDot,Tooltip:Yt=At.Tooltip,writeClipboard:eo=At.writeClipboard}=Zr;function ve(e){let t=Zr[`Icon${e}Regular`];return n=>t&&(0,Tt.createElement)(t,{size:14,...n})}var Qt=ve("CheckOutline"),to=ve("CloseOutline"),no=ve("CopyOutline"),ro=ve("FolderClose"),Et=ve("ShareOutline"),oo=ve("InfoOutline"),so=ve("ChevronLeftOutline"),io=ve("PaperPlaneOutline"),ft=ve("ChevronRightOutline"),ao=ve("SearchOutline"),qe=ve("ChecklistOutline"),en=ve("WarningOutline");var tn=require("react/jsx-runtime"),Oe={blocked:"warning",interrupted:"warning",paused:"warning",failed:"error",running:"ongoing",queued:"quiet",waiting:"quiet",completed:"done",cancelled:"quiet"},nn={passed:"done",doubtful:"warning",failed:"error",unchecked:"quiet"},Ct={waiting:"warning",interrupted:"warning",failed:"error",running:"ongoing",idle:"quiet",offline:"quiet"};function _e({tone:e}){return e==="quiet"||e==="ongoing"?(0,tn.jsx)("span",{className:"cs-dot","data-tone":e,"aria-hidden":!0}):(0,tn.jsx)(Qr,{state:e})}function W({tone:e="quiet",children:t}){return(0,tn.jsx)("span",{className:"cs-tag","data-tone":e,children:t})}var co=require("react/jsx-runtime");function z({variant:e="outline",onClick:t,...n}){return(0,co.jsx)(Yr,{size:"sm",variant:e,onClick:r=>r.detail<2&&t(),...n})}var Rt=require("react");function te(){let{page:e}=P(),[t,n]=(0,Rt.useState)({busy:!1,error:void 0});function r(s){n({busy:!0,error:void 0}),s().then(()=>n({busy:!1,error:void 0}),i=>n({busy:!1,error:i}))}return{...t,attempt:r,clearError:()=>n(({busy:s})=>({busy:s,error:void 0})),send:(s,i)=>r(()=>je(e,s,i))}}function mt(e,t,n){let{page:r}=P(),o=JSON.stringify([t,n]),[s,i]=(0,Rt.useState)({});return(0,Rt.useEffect)(()=>{let a=!0,[c]=JSON.parse(o);return je(r,e,c).then(l=>a&&i({request:o,value:l}),l=>a&&i({request:o,error:l})),()=>{a=!1}},[r,e,o]),{...s,stale:s.request!==o}}var rt=require("react/jsx-runtime");function rn(e){let t=me(P().page.language);return e?.reason[t]}function on(e){let{needs:t}=d(),n=te(),r=o=>n.attempt(async()=>{if(!await e?.answer(o))throw new et({error:t.notTaken})});return{busy:n.busy,error:n.error,answer:r}}function sn({busy:e,answer:t}){let{needs:n}=d();return(0,rt.jsxs)(rt.Fragment,{children:[(0,rt.jsx)(z,{disabled:e,onClick:()=>t(!1),children:n.reject}),(0,rt.jsx)(z,{variant:"primary",disabled:e,onClick:()=>t(!0),children:n.allow})]})}var yi=m({command:K(p(),Gn(/[\n\r]/))}),gi=/^(?:(?:dispatch|amend|cancel|discard|merge)_task|dispatch_plan|create_workspace|handoff_session|send_agent_message)$/;function an({tool:e,reason:t}){return gi.test(e)&&!!t.en}function cn(e,t=""){let n=Object.entries(e??{}),r=n.some(([s])=>s==="command"),o=([s,i])=>(s==="justification"||s==="sandbox_permissions")&&t.includes(String(i));return n.filter(s=>!o(s)&&!(r&&s[0]==="description")).map(([s,i])=>`${s==="command"?"$":`${s}:`} ${typeof i=="string"?i:JSON.stringify(i)}`).join(`
`)}function lo({sections:e}){return(e.approvals??[]).filter(({args:t})=>lt(yi,t))}function ln({sessionId:e,tool:t,callId:n},r){return lo(r).find(o=>o.sessionId===e&&o.tool===t&&o.callId===n)}function uo(e,t){let n=()=>lo(e.get()).map(({id:o})=>o).join(),r=n();return e.subscribe(()=>{n()!==r&&(r=n(),t())})}var Ne=require("react/jsx-runtime");function po({approval:e}){let{needs:t}=d(),n=on(e),r=rn(e),o=ie(i=>ln(e,i));function s(i){let{key:a,target:c,repeat:l,altKey:u,ctrlKey:f,metaKey:T,shiftKey:b}=i,v=a==="Enter"&&!(c instanceof HTMLButtonElement);!v&&a!=="Escape"||u||f||T||b||(i.preventDefault(),i.stopPropagation(),!l&&!n.busy&&n.answer(v))}return(0,Ne.jsxs)("section",{className:"cs cs-approval","aria-label":t.waitsForApproval,onKeyDown:s,children:[(0,Ne.jsxs)("header",{className:"cs-row","data-tone":"warning",children:[(0,Ne.jsx)(_e,{tone:"warning"}),t.waitsForApproval]}),(0,Ne.jsx)(ee,{children:r||e.tool}),o&&(0,Ne.jsx)(ee,{code:!0,children:cn(o.args,r)}),(0,Ne.jsxs)("footer",{className:"cs-row cs-wrap",children:[(0,Ne.jsx)(J,{error:n.error}),(0,Ne.jsx)("div",{className:"cs-actions",children:(0,Ne.jsx)(sn,{...n})})]})]})}var fo=`/* The card is shaped like DSH's own approval card. */
.cs-approval {
  flex: none;
  width: calc(100% - 2 * var(--dsh-composer-side-clearance, 16px));
  max-width: var(--dsh-chat-content-width, 748px);
  margin: 8px auto 12px;
  overflow: hidden;
  border: 1px solid var(--dsw-alias-state-warn-secondary);
  border-radius: 16px;
  background: var(--dsw-alias-bg-layer-1);
  box-shadow: var(--dsw-shadow-lv2);
}
.cs-approval > * {
  padding: 10px 16px;
}
.cs-approval > header {
  background: var(--dsw-alias-state-warn-tertiary);
}
.cs-approval > .cs-text:not(.cs-mono) {
  max-height: 45dvh;
  font-size: 14px;
  line-height: 22px;
  outline-offset: -2px;
}
.cs-approval > .cs-mono {
  margin: 0 16px 10px;
}
.cs-approval > footer {
  border-top: var(--cs-line);
}
`;var Rn=require("react");var ne=require("react/jsx-runtime");function mo({link:e,sections:{health:t,settings:n}}){let r=nt.some(o=>n?.unmet[o]?.length);return e==="offline"||r||!!(t?.fault||t?.recent.length||n?.wrong.length)}function ht({title:e,lines:t,children:n}){return(0,ne.jsxs)("div",{className:"cs-notice",role:"alert",children:[(0,ne.jsx)(en,{size:16}),(0,ne.jsxs)("div",{className:"cs-grow",children:[(0,ne.jsx)("strong",{children:e}),t.map(r=>(0,ne.jsx)("p",{children:Q(r)},r))]}),n]})}function ho(){let{problems:e,settings:t}=d(),{unmet:n={}}=A("settings")??{},r=nt.flatMap(o=>{let s=n[o]??[];return s.length>0?[e.standsDown(t.fields[o][0],s)]:[]});return r.length>0&&(0,ne.jsx)(ht,{title:e.stoodDown,lines:r})}function un(){let{feed:e,page:t}=P(),n=me(t.gaps),{problems:r,say:o,dismiss:s}=d(),i=te(),a=ie(({link:b})=>b==="offline"),{fault:c,recent:l=[]}=A("health")??{},{known:u={},wrong:f=[]}=A("settings")??{},T=b=>b===""?r.noMapping:Object.hasOwn(u,b)?r.wrongValue(b):r.unknownKey(b);return a?(0,ne.jsx)(ht,{title:r.offline,lines:[r.offlineHint],children:(0,ne.jsx)(z,{onClick:e.restart,children:r.retry})}):(0,ne.jsxs)(ne.Fragment,{children:[c&&(0,ne.jsx)(ht,{title:r.fault,lines:[o(c)]}),f.length>0&&(0,ne.jsx)(ht,{title:r.settings,lines:f.map(T)}),n.length>0&&(0,ne.jsx)(ht,{title:r.pageChanged,lines:[r.gaps(n)]}),l.length>0&&(0,ne.jsx)(ht,{title:r.recent,lines:l,children:(0,ne.jsx)(z,{disabled:i.busy,onClick:()=>i.send("clear-problems",{}),children:s})})]})}var Ve=require("react");var pn=require("react");var It=require("react/jsx-runtime"),nr=(0,pn.createContext)(()=>{});function Xe(){let{sessions:e}=P().page,t=(0,pn.useContext)(nr);return n=>{e.open(n),t()}}function q({id:e,fallback:t}){let n=d(),r=Xe(),o=Br(e)??t??n.untitled;return Fe(e)?(0,It.jsx)("button",{type:"button",className:"cs-name cs-link",title:Q(o),onClick:()=>r(e),children:(0,It.jsx)(k,{children:o})}):(0,It.jsx)("span",{className:"cs-name",title:n.cannotOpen,children:(0,It.jsx)(k,{children:o})})}var Ot=require("react/jsx-runtime");function dn({size:e}){return(0,Ot.jsxs)("svg",{width:e,height:e,viewBox:"0 0 16 16",fill:"none",stroke:"currentColor",strokeWidth:"1.3",strokeLinecap:"round","aria-hidden":!0,children:[(0,Ot.jsx)("rect",{x:"1.2",y:"1.2",width:"13.6",height:"13.6",rx:"3.2"}),(0,Ot.jsx)("path",{d:"M4.9 4.9v4.2M8 4.9v6.2M11.1 4.9v2.2"})]})}var go=require("react");var ot=require("react/jsx-runtime"),yo=50;function He({first:e,children:t}){let{board:n}=d(),[r,o]=(0,go.useState)(e),s=t.length-r;return(0,ot.jsxs)(ot.Fragment,{children:[(0,ot.jsx)("ul",{className:"cs-rows",children:t.slice(0,r)}),s>0&&(0,ot.jsx)("button",{type:"button",className:"cs-more cs-rows-more",onClick:()=>o(r+yo),children:n.showMore(Math.min(s,yo),s)})]})}var H=require("react/jsx-runtime"),wi=6;function bi({sessionId:e,path:t,name:n,kind:r,purpose:o,waiters:s}){let{claims:i}=d(),a=te();return(0,H.jsxs)("li",{className:"cs-claim",children:[(0,H.jsxs)("div",{className:"cs-row",children:[(0,H.jsx)("div",{className:"cs-grow",children:(0,H.jsx)(he,{children:n})}),(0,H.jsx)(z,{disabled:a.busy,onClick:()=>a.send("release-claim",{sessionId:e,path:t}),children:i.release})]}),(0,H.jsxs)("div",{className:"cs-row cs-wrap cs-facts",children:[(0,H.jsx)(q,{id:e}),(0,H.jsx)(k,{children:o??i.kinds[r]})]}),s.length>0&&(0,H.jsxs)("div",{className:"cs-row cs-wrap cs-facts",children:[(0,H.jsx)("span",{"data-tone":"warning",children:i.waiting}),[...new Set(s)].map(c=>(0,H.jsx)(q,{id:c},c))]}),(0,H.jsx)(J,{error:a.error})]})}function vo({query:e}){let{claims:t}=d(),n=(A("claims")??[]).filter(r=>pt(e,r.name,r.purpose,r.sessionId)).sort((r,o)=>o.waiters.length-r.waiters.length);return n.length===0?null:(0,H.jsxs)("section",{className:"cs-stack","aria-label":t.title,children:[(0,H.jsxs)("header",{className:"cs-row cs-section-head",children:[(0,H.jsx)("h3",{children:t.title}),(0,H.jsx)("span",{className:"cs-faint",children:n.length})]}),(0,H.jsx)("div",{className:"cs-panel",children:(0,H.jsx)(He,{first:wi,children:n.map(r=>(0,H.jsx)(bi,{...r},`${r.sessionId} ${r.path}`))})})]})}var yt=require("react/jsx-runtime"),wo=new Intl.NumberFormat("en",{notation:"compact",maximumSignificantDigits:3});function fn({use:e,spelledOut:t=!1}){let n=d(),r=wo.format(e.tokens);if(!e.window)return(0,yt.jsx)("span",{className:"cs-meter",children:n.context.tokens(r)});let o=Math.min(100,Math.round(100*e.tokens/e.window)),s=n.context.of(r,wo.format(e.window));return(0,yt.jsxs)("span",{className:"cs-meter",title:`${n.context.label}: ${s}`,children:[(0,yt.jsx)("span",{className:"cs-meter-bar",role:"meter","aria-label":n.context.label,"aria-valuenow":o,children:(0,yt.jsx)("span",{style:{width:`${o}%`}})}),o,"%",t&&` · ${s}`]})}var mn=require("react");var gt=require("react/jsx-runtime"),ki=1500;function rr({label:e,children:t,...n}){return(0,gt.jsx)(Yt,{label:e,side:"bottom",children:(0,gt.jsx)("button",{type:"button",className:"cs-icon-button","aria-label":e,...n,children:t})})}function vt({id:e}){let t=d(),[n,r]=(0,mn.useState)(!1);return(0,mn.useEffect)(()=>{let o=n?setTimeout(()=>r(!1),ki):void 0;return()=>clearTimeout(o)},[n]),(0,gt.jsx)(rr,{label:n?t.copied:t.copyId,onClick:()=>{eo(e).then(r)},children:n?(0,gt.jsx)(Qt,{size:14}):(0,gt.jsx)(no,{size:14})})}var st=require("react/jsx-runtime");function wt({of:e,action:t}){let n=d(),{sessionId:r,cut:o,continuing:s}=e,i=t.busy||s;return(0,st.jsxs)(st.Fragment,{children:[o&&(0,st.jsx)(z,{variant:"ghost",disabled:i,onClick:()=>t.send("dismiss-interruption",{sessionId:r}),children:n.dismiss}),(0,st.jsx)(z,{variant:o?"primary":"outline",disabled:i,onClick:()=>t.send("continue",{sessionId:r}),children:s?n.resume.continuing:n.resume.continue})]})}var hn=require("react");var bo=require("react/jsx-runtime"),xi=2e4;function yn({time:e}){let t=d(),[n,r]=(0,hn.useState)(Date.now);(0,hn.useEffect)(()=>{let s=setInterval(()=>r(Date.now()),xi);return()=>clearInterval(s)},[]);let o=new Date(e);return(0,bo.jsx)("time",{className:"cs-faint cs-fixed",dateTime:o.toISOString(),title:o.toLocaleString(t.locale),children:t.ago(Math.max(0,Math.floor((n-e)/6e4)))})}var x=require("react/jsx-runtime"),Ni=8,ko=Object.keys(Ct);function Si({line:e,task:t,dismissed:n}){let r=d(),o=te(),{sessionId:s,status:i,context:a,earlier:c}=e,l=t?`${t.id} ${t.title}`:e.doing;return(0,x.jsxs)("li",{className:"cs-line",children:[(0,x.jsxs)("div",{className:"cs-row",children:[(0,x.jsx)(_e,{tone:Ct[i]}),(0,x.jsx)(q,{id:s}),e.leader&&(0,x.jsx)(W,{children:"Leader"}),e.inWorktree&&(0,x.jsx)(W,{children:r.cards.worktree}),(0,x.jsxs)("div",{className:"cs-actions",children:[n&&(0,x.jsx)(wt,{of:n,action:o}),(0,x.jsx)(vt,{id:s})]})]}),l&&!e.title?.startsWith(l)&&(0,x.jsx)("p",{className:"cs-soft cs-one-line",title:Q(l),children:(0,x.jsx)(k,{children:l})}),(0,x.jsxs)("div",{className:"cs-row cs-wrap cs-facts",children:[(0,x.jsx)("span",{"data-tone":Ct[i],children:r.lineStatus[i]}),(0,x.jsx)(yn,{time:e.activeAt}),a&&(0,x.jsx)(fn,{use:a})]}),c.length>0&&(0,x.jsxs)("div",{className:"cs-row cs-wrap cs-facts",children:[r.board.earlier,c.map(u=>(0,x.jsx)(q,{id:u},u))]}),(0,x.jsx)(J,{error:o.error})]})}function $i(e,t){let n=Ct[e.status]==="quiet";return ko.indexOf(e.status)-ko.indexOf(t.status)||(n?t.activeAt-e.activeAt:0)}function xo({query:e}){let{board:t}=d(),n=A("interruptions")?.filter(({cut:i})=>!i),r=A("tasks")?.filter(i=>i.open),o=(A("lines")??[]).filter(i=>pt(e,i.title,i.workspace,i.doing,i.sessionId)).sort($i),s=({sessionId:i})=>{let a=r?.filter(c=>c.worker===i);return a?.find(c=>c.status!=="waiting")??a?.[0]};return(0,x.jsxs)("section",{className:"cs-stack","aria-label":t.lines,children:[(0,x.jsx)("header",{className:"cs-row cs-section-head",children:(0,x.jsx)("h3",{children:t.lines})}),o.length===0&&(0,x.jsx)("p",{className:"cs-placeholder",children:e?t.noMatch:t.noLines}),Array.from(Map.groupBy(o,i=>i.folder),([i,a])=>(0,x.jsxs)("section",{className:"cs-panel","aria-label":a[0]?.workspace??i,children:[(0,x.jsxs)("h4",{className:"cs-row",title:i,children:[(0,x.jsx)(ro,{size:14}),(0,x.jsx)("span",{className:"cs-name",children:(0,x.jsx)(k,{children:a[0]?.workspace??i})}),(0,x.jsx)("span",{className:"cs-faint",children:a.length})]}),(0,x.jsx)(He,{first:Ni,children:a.map(c=>(0,x.jsx)(Si,{line:c,task:s(c),dismissed:n?.find(l=>l.sessionId===c.sessionId)},c.id))})]},i))]})}var No=require("react");var _t=require("react/jsx-runtime");function we({label:e,startsOpen:t=!1,children:n}){let[r,o]=(0,No.useState)(t);return(0,_t.jsxs)("div",{className:"cs-fold",children:[(0,_t.jsxs)("button",{type:"button",className:"cs-more","aria-expanded":r,onClick:()=>o(!r),children:[(0,_t.jsx)(ft,{size:12,className:"cs-chevron"}),e]}),r&&n]})}var Se=require("react/jsx-runtime"),Ai=["unknown","approvals","jobs","questions","notStarted"];function gn({cut:e,waiting:t}){let{resume:n}=d(),r=Ai.flatMap(i=>e[i].map(a=>({kind:i,text:a}))),o=[e.subagents.length>0&&n.subagents(e.subagents.length),e.background&&n.background,e.lostMessage&&n.lostMessage].filter(Boolean),s=[...o,r.length+o.length===0&&n.reply,t&&n.waiting(t)].filter(Boolean);return(0,Se.jsxs)(Se.Fragment,{children:[r.length>0&&(0,Se.jsx)("ul",{className:"cs-list cs-cut-off",children:r.map(({kind:i,text:a},c)=>(0,Se.jsxs)("li",{children:[(0,Se.jsx)("span",{className:"cs-soft",children:n.calls[i]})," ",i==="questions"?(0,Se.jsx)(k,{children:a}):(0,Se.jsx)(he,{children:a})]},c))}),s.length>0&&(0,Se.jsx)("p",{className:"cs-soft",children:s.join(" ")})]})}var Je=require("react/jsx-runtime");function bt({kind:e,tone:t="warning",subject:n,actions:r,error:o,children:s}){return(0,Je.jsxs)("li",{className:"cs-need","aria-label":e,children:[(0,Je.jsxs)("div",{className:"cs-row cs-need-head",children:[(0,Je.jsx)(W,{tone:t,children:e}),n]}),(0,Je.jsxs)("div",{className:"cs-stack cs-need-body",children:[s,(0,Je.jsx)(J,{error:o})]}),(0,Je.jsx)("div",{className:"cs-actions",children:r})]})}var ye=require("react/jsx-runtime");function So({callId:e,sessionId:t,tool:n,args:r}){let{needs:o}=d(),s=Xe(),i=Fe(t),a=me(P().page.approvals).get(t),c=a?.tool===n&&a.callId===e?a:void 0,l=on(c),u=rn(c),f=c&&an(c)?"":cn(r,u),T=c?(0,ye.jsx)(sn,{...l}):(0,ye.jsx)(z,{disabled:!i,onClick:()=>s(t),children:o.open}),b=(0,ye.jsxs)(ye.Fragment,{children:[(0,ye.jsx)(q,{id:t}),(0,ye.jsx)("span",{className:"cs-id",children:n})]});return(0,ye.jsxs)(bt,{kind:o.approval,subject:b,actions:T,error:l.error,children:[u&&(0,ye.jsx)(ee,{children:u}),f&&(0,ye.jsx)(ee,{code:!0,children:f}),a&&!c&&(0,ye.jsx)("p",{className:"cs-faint",children:o.behindAnother})]})}var zt=require("react/jsx-runtime");function vn({items:e}){let{say:t}=d();return e.map((n,r)=>(0,zt.jsxs)("p",{className:"cs-finding",children:[(0,zt.jsx)(en,{}),(0,zt.jsx)(Ur,{children:t(n)})]},r))}var it=require("react/jsx-runtime");function pe({label:e,children:t}){return(0,it.jsxs)("div",{className:"cs-labelled",role:"group","aria-label":e,children:[(0,it.jsx)("div",{className:"cs-label","aria-hidden":!0,children:e}),t]})}function ze({label:e,items:t}){return t.length===0?null:(0,it.jsx)(pe,{label:e,children:(0,it.jsx)("ul",{className:"cs-list",children:t.map((n,r)=>(0,it.jsx)("li",{children:n},r))})})}var bn=p(),wn=h(),Ti={"gap-no-git":{},"gap-home":{},"gap-slow":{},"gap-crowded":{limit:wn},"gap-large":{files:Y,megabytes:wn},"gap-left-out":{files:wn},"gap-disk":{error:bn},"gap-full":{files:wn}},$o={"undo-conflict":{},"undo-committed":{},"undo-no-copy":{},"undo-blocked":{},"undo-moved-on":{},"undo-unwritable":{error:bn}},Ei=j($o),Ao={...Ti,...$o,"changes-off":{},"changes-own-checkout":{},"restore-needs-path":{},"nothing-to-restore":{path:bn},"not-restored":{path:bn,why:Ei},"loss-gone":{}};var $e=p(),Eo={"checkout-remade":{damage:U(["gone","incomplete","emptied"]),hadUnsavedWork:Me(),lost:Y}},To={...Eo,"changed-nothing":{},"fails-as-it-was":{files:Y,ended:ge},"conflict-untouched":{files:Y},"hook-refused":{ended:ge,output:$e},"not-reviewed":{cause:fe}},Co={...To,"task-in-doubt":{task:$e,title:$e,doubt:j(To)}},or={"left-out-key":{},"left-out-large":{},"left-out-link":{},"left-out-cache":{},"left-out-repository":{},"left-out-check":{},"left-out-setup":{}},Ro={"checked-apart":{},"edits-mixed":{files:Y},"checked-among-others":{cause:fe}},Io={...Co,...Ro,"nothing-ran":{},"unread-powershell":{},"no-test-run":{},"last-run-unknown":{command:$e},"last-run-failed":{command:$e,ended:ge},"last-run-unfinished":{command:$e,ended:ge},"exit-of-later-part":{command:$e},"changed-after-run":{files:$e},"still-in-background":{command:$e},"worked-elsewhere":{folder:$e}},Oo={"person-steered":{messages:h()},"team-stays":{names:$e},"summary-by-agent":{},"summary-from-log":{}},Xu=j(Ro),Ju=j(Eo),_o=j(Co),Zu=j(or);var at=p(),sr={"merge-impossible":{cause:fe},"merge-worktree-in-use":{},"merge-cut-off":{cause:fe},"merge-doubtful":{task:at,doubts:K(N(_o),Pe())},"merge-changed-since-card":{},"merge-conflict-sent-back":{target:at,files:Y},"merge-conflict":{target:at,files:Y},"merge-check-failed":{ended:ge,files:Y},"merge-checkout-dirty":{files:Y},"merge-checkout-busy":{},"merge-checkout-locked":{file:at},"merge-files-claimed":{files:Y},"merge-target-moved":{target:at},"plan-unfinished":{tasks:Y},"plan-conflict":{target:at},"plan-check-failed":{ended:ge,output:at},"plan-stuck":{cause:fe},"kept-in-use":{}},Ci={...sr,...xe},kn=j(Ci);var be=p(),ir={"notice-continuing":{},"notice-restart":{},"notice-task-cancelled":{task:be},"notice-task-merged":{task:be},"notice-task-discarded":{task:be},"notice-task-amended":{task:be},"notice-retry":{},"notice-budget-raised":{},"notice-task-goes-on":{task:be},"notice-files-free":{paths:be},"notice-claim-ended":{paths:be},"notice-work-lost":{paths:be},"notice-work-changed":{paths:be},"notice-work-undone":{paths:be},"notice-overwrote":{paths:be},"notice-others-at-work":{sessions:h()},"notice-wrap-up":{},"notice-handed-off":{successor:be},verbatim:xe.verbatim},ip=j(ir);var Ri=U(["stopped","cut-short","background","unknown-call"]),Ii=U(["wait","todo","carry-on","finish"]),zo={"summary-state":{},"summary-no-reply":{},"summary-open":{items:N(Ri),todos:h()},"summary-next":{step:y(Ii)},"report-sent-back":{}};var w=p(),Po=K(N(w),Pe()),Do=U(nt),Oi=U(["empty","unclosed","unsupported","alternatives"]),_i={"host-unusable":{members:Po},"second-host":{file:w},"ledger-damaged":{path:w,place:y(w)},"ledger-newer":{path:w,format:h()},"ledger-unopenable":{path:w,detail:w}},Mo={..._i,"ledger-unwritable":{path:w,detail:w},"shutting-down":{},"member-missing":{member:w},"member-changed":{member:w},"feature-off":{feature:Do},"feature-unavailable":{feature:Do,members:Po},"no-action":{},"request-malformed":{place:y(w)},"no-session":{},"no-task":{},"changed-since-shown":{},"not-in-diff":{},"session-archived":{},"no-working-directory":{},"handed-off":{},"not-interrupted":{},"already-handed-off":{successor:w},"handoff-not-due":{},"handoff-of-nothing":{},"handoff-unread":{},"handoff-leaves-team":{names:w},"next-too-long":{length:h(),limit:h()},"successor-not-made":{cause:fe},"merge-usage":{},"no-worktree":{task:w},"task-still-open":{task:w,status:w},"task-never-started":{task:w},"task-in-plan":{task:w,plan:w},"task-discarded":{task:w},"amend-merged":{task:w},"amend-not-kept":{task:w},"amend-archived":{task:w},"amend-owner-first":{task:w},"discard-merged":{task:w},"not-left-out":{task:w,path:w},"merge-refused":{why:kn,output:w,log:y(w)},"release-needs-path":{},"nobody-holds":{path:w},"path-unusable":{path:w,flaw:Oi},"path-outside":{path:w,workspace:w}};var M=p(),ar={"awaits-task":{task:M,until:U(["complete","merged","landed"])},"awaits-repair":{task:M},"provider-down":{name:M},"worker-awaits-decision":{task:M},"worker-busy":{task:y(M)},"leader-archived":{},"leader-halted":{},"no-free-slot":{maxWorkers:h()},"claims-unavailable":{members:K(N(M),Pe())},"paths-held":{path:M},"awaits-approval":{tool:M},"awaits-answer":{},"awaits-file":{path:y(M)},"awaits-reminder":{dueAt:h()},"cut-off-by-restart":{},"awaits-decision":{stated:M},"stopped-in-plan":{},"provider-failed":{provider:M,detail:M},"provider-given-up":{provider:M,detail:M},"provider-refused":{provider:M,detail:M},"going-in-circles":{call:M,rounds:h()},"budget-spent":{of:M,budget:h()},silent:{since:h()},"empty-reply":{},"stopped-short":{stated:M},"output-limit":{},"turn-error":{detail:M},"turn-unknown":{kind:M},"worker-not-started":{cause:fe},"worker-gone":{},"brief-refused":{},"not-committed":{cause:fe},"conflict-left":{files:Y},"check-failed":{ended:ge,run:h(),runsAllowed:h()},"not-landed":{why:kn},"cancelled-by-leader":{},"cancelled-by-person":{},discarded:{},"worker-stopped":{},"worker-stopped-waiting":{},"worker-archived":{},"turn-aborted":{detail:y(M)},"leader-gone":{},"brief-lost":{why:y(Ir)},"predecessor-ended":{task:M,status:U(["failed","cancelled"])}},zi={...ar,...Kt,verbatim:xe.verbatim},vp=j(zi);var Di={...Xn,...xe,...Kt,...Jn,...ar,...sr,...Io,...or,...Oo,...ir,...zo,...Mo,...Ao},xn=j(Di);var Ae=St([xn,K(p(),Qe(e=>({code:"verbatim",params:{text:e}})))]);var S=require("react/jsx-runtime"),Pi=m({verdict:U(["passed","doubtful","failed","unchecked"]),check:y(m({command:p(),ended:y(Ae),output:y(p()),log:y(p())})),findings:N(Ae),files_changed:N(p()),files_changed_more:h(),diffstat:y(m({added:h(),removed:h()})),left_out:y(N(m({path:p(),reason:Ae})),[]),left_out_more:y(h(),0),commands:y(N(m({command:p(),ended:Ae})),[]),commands_more:y(h(),0)});function Lo(e){return e.code==="exited"?e.params.exitCode===0?"done":"error":["timed-out","timed-out-after","killed"].includes(e.code)?"error":"quiet"}function Nn({data:e}){let{evidence:t,say:n,more:r}=d(),o=Re(Pi,e);if(!o.success)return null;let{verdict:s,check:i,findings:a,files_changed:c,files_changed_more:l,diffstat:u,left_out:f,left_out_more:T,commands:b,commands_more:v}=o.output;return(0,S.jsxs)("section",{className:"cs-evidence","aria-label":t.title,children:[(0,S.jsxs)("div",{className:"cs-row cs-wrap",children:[(0,S.jsx)("strong",{children:t.title}),(0,S.jsx)(W,{tone:nn[s],children:t.verdicts[s]}),(0,S.jsx)("span",{className:"cs-faint",children:t.source})]}),i&&(0,S.jsxs)(pe,{label:t.check,children:[(0,S.jsxs)("div",{className:"cs-command",children:[(0,S.jsx)(he,{children:i.command}),i.ended&&(0,S.jsx)(W,{tone:Lo(i.ended),children:n(i.ended)})]}),i.output&&(0,S.jsx)(ee,{code:!0,children:i.output}),i.log&&(0,S.jsxs)("p",{className:"cs-faint",children:[t.wholeOutput," ",(0,S.jsx)(he,{children:i.log})]})]}),(0,S.jsx)(vn,{items:a}),(0,S.jsx)(pe,{label:t.files,children:(0,S.jsxs)("div",{className:"cs-chips",children:[c.map(($,E)=>(0,S.jsx)(he,{children:$},E)),c.length===0&&(0,S.jsx)("span",{className:"cs-soft",children:t.none}),l>0&&(0,S.jsx)("span",{className:"cs-faint",children:r(l)}),u&&c.length>0&&(0,S.jsx)("span",{className:"cs-faint",children:`+${u.added} −${u.removed}`})]})}),(0,S.jsx)(ze,{label:T>0?`${t.leftOut} (${r(T)})`:t.leftOut,items:f.map(({path:$,reason:E},D)=>(0,S.jsxs)("div",{className:"cs-command",children:[(0,S.jsx)(he,{children:$}),(0,S.jsx)(W,{children:n(E)})]},D))}),(0,S.jsx)(ze,{label:v>0?t.lastCommands(b.length,b.length+v):t.commands,items:b.map(({command:$,ended:E},D)=>(0,S.jsxs)("div",{className:"cs-command",children:[(0,S.jsx)(he,{children:$}),(0,S.jsx)(W,{tone:Lo(E),children:n(E)})]},D))})]})}var lr=require("react/jsx-runtime");function cr({phrases:e,children:t}){return(0,lr.jsx)(We,{children:Wr(t,e,me(P().page.language))})}function Sn({children:e}){return(0,lr.jsx)(cr,{phrases:[{code:"report-sent-back"}],children:e})}var Z=require("react/jsx-runtime");function $n({task:e}){let{tasks:t,cards:n,loading:r,say:o}=d(),s=ie(({sections:c})=>c.lines?.find(l=>e.open&&l.sessionId===e.worker)),{value:i,error:a}=mt("task",{taskId:e.id},[e,s?.activeAt,s?.context]);return i?(0,Z.jsxs)("div",{className:"cs-stack cs-task-details",children:[e.worker&&(0,Z.jsx)(pe,{label:t.worker,children:(0,Z.jsx)("div",{className:"cs-row",children:(0,Z.jsx)(q,{id:e.worker})})}),e.merge&&(0,Z.jsxs)(pe,{label:n.worktree,children:[(0,Z.jsx)("p",{children:(0,Z.jsx)(k,{children:t.mergeInto(e.merge.target,e.merge.commit?.slice(0,7))})}),e.merge.reason&&(0,Z.jsx)("p",{className:"cs-soft",children:(0,Z.jsx)(k,{children:e.merge.commit?t.staysOnDisk(o(e.merge.reason)):o(e.merge.reason)})})]}),i.brief&&(0,Z.jsx)(pe,{label:n.brief,children:(0,Z.jsx)(We,{children:i.brief})}),(i.report||!e.open)&&(0,Z.jsx)(pe,{label:e.open?t.latestWords:t.report,children:i.report?(0,Z.jsx)(Sn,{children:i.report}):(0,Z.jsx)("p",{className:"cs-soft",children:t.noReport})}),e.worker&&e.status!=="queued"&&(0,Z.jsx)(Nn,{data:i.evidence})]}):a?(0,Z.jsx)(J,{error:a}):(0,Z.jsx)("p",{className:"cs-faint",children:r})}var g=require("react/jsx-runtime"),Mi=12;function Fo({approvals:e=[],questions:t=[],interruptions:n=[],tasks:r=[]}){return{approvals:e,questions:t,interruptions:n.filter(({cut:o})=>o),failures:r.filter(o=>o.needsPerson).reverse()}}function An(e){return Object.values(Fo(e)).flat().length}function Li({sessionId:e,questions:t}){let{needs:n}=d(),r=Xe(),o=(0,g.jsx)(z,{variant:"primary",disabled:!Fe(e),onClick:()=>r(e),children:n.answer});return(0,g.jsx)(bt,{kind:n.question,subject:(0,g.jsx)(q,{id:e}),actions:o,children:(0,g.jsx)(ee,{children:t.join(`
`)||n.plan})})}function Fi(e){let t=d(),n=te(),{sessionId:r,cut:o,waiting:s}=e;return(0,g.jsx)(bt,{kind:t.lineStatus.interrupted,subject:(0,g.jsx)(q,{id:r}),actions:(0,g.jsx)(wt,{of:e,action:n}),error:n.error,children:o&&(0,g.jsx)(gn,{cut:o,waiting:s})})}function ji({task:e}){let t=d(),n=te(),r=(0,g.jsxs)(g.Fragment,{children:[(0,g.jsx)("span",{className:"cs-name",children:(0,g.jsx)(k,{children:e.title})}),(0,g.jsx)("span",{className:"cs-id",children:e.id})]}),o=Xe(),{worker:s=""}=e,i=(0,g.jsx)(z,{variant:"primary",disabled:!Fe(s),onClick:()=>o(s),children:t.needs.answer}),a=(0,g.jsx)(z,{disabled:n.busy,onClick:()=>n.send("dismiss-task",{taskId:e.id}),children:t.dismiss});return(0,g.jsxs)(bt,{kind:e.open?t.taskStatus[e.status]:t.needs.failure,tone:e.open?"warning":"error",subject:r,actions:e.open?i:a,error:n.error,children:[(0,g.jsx)("p",{className:"cs-soft",children:(0,g.jsx)(k,{children:e.note?t.say(e.note):""})}),(0,g.jsx)(we,{label:t.needs.details,children:(0,g.jsx)($n,{task:e})})]})}function jo(){let{page:e}=P(),{needs:t}=d(),n=te(),{approvals:r,questions:o,interruptions:s,failures:i}=Fo(ie(({sections:l})=>l)),a=[...r.map(l=>(0,g.jsx)(So,{...l},l.id)),...o.map(l=>(0,g.jsx)(Li,{...l},`${l.sessionId} ${l.id}`)),...s.map(l=>(0,g.jsx)(Fi,{...l},l.sessionId)),...i.map(l=>(0,g.jsx)(ji,{task:l},l.id))];async function c(){let l=[];for(let{sessionId:u}of s)await je(e,"continue",{sessionId:u}).catch(f=>l.push(f));if(l.length>0)throw l[0]}return(0,g.jsxs)("section",{className:"cs-stack","aria-label":t.title,children:[(0,g.jsxs)("header",{className:"cs-row cs-section-head",children:[(0,g.jsx)("h3",{children:t.title}),a.length>0&&(0,g.jsx)("span",{className:"cs-badge",children:a.length}),(0,g.jsx)("div",{className:"cs-actions",children:s.length>1&&(0,g.jsx)(z,{disabled:n.busy,onClick:()=>n.attempt(c),children:t.continueAll(s.length)})})]}),(0,g.jsx)(J,{error:n.error}),a.length>0?(0,g.jsx)("div",{className:"cs-panel",children:(0,g.jsx)(He,{first:Mi,children:a})}):(0,g.jsxs)("p",{className:"cs-row cs-placeholder",children:[(0,g.jsx)(Qt,{size:14}),t.none]})]})}var Cn=require("react");function Wi(e){let t=new Map;for(let{id:n,after:r}of e){let o=new Set(r.flatMap(s=>t.get(s)??[]));if(o.size>0)for(let[s,i]of t)o.has(i)&&t.set(s,n);t.set(n,n)}return[...Map.groupBy(e,n=>t.get(n.id)).values()].filter(n=>n.length>1).reverse()}function Wo(e){let t=Wi(e),n=t.filter(i=>i.some(a=>a.open)),r=n.length>0?n:t.slice(0,1),o=new Map,s=0;for(let i of r){let a=Math.max(0,i.findIndex(u=>u.open)),c=Math.max(0,Math.min(a-1,i.length-30)),l=[];for(let u of i.slice(c,c+30-o.size)){let f=u.after.flatMap(v=>o.get(v)??[]),T=Math.max(0,...f.map(v=>v.column+1)),b=Math.max(l[T]??s,f[0]?.row??s);l[T]=b+1,o.set(u.id,{task:u,column:T,row:b})}s=Math.max(s,...l)}return{nodes:[...o.values()],omitted:r.flat().length-o.size}}var ur=require("react");var V=require("react/jsx-runtime"),qi={unmerged:"quiet",refused:"error",merged:"done"};function Tn({task:e,startsOpen:t=!1}){let{tasks:n,evidence:r,say:o}=d(),s=te(),[i,a]=(0,ur.useState)(t),[c,l]=(0,ur.useState)(!1);return(0,V.jsxs)("li",{className:"cs-task",children:[(0,V.jsxs)("div",{className:"cs-row",children:[(0,V.jsxs)("button",{type:"button",className:"cs-row cs-grow cs-task-title","aria-expanded":i,onClick:()=>a(!i),children:[(0,V.jsx)(ft,{size:12,className:"cs-chevron"}),(0,V.jsx)("span",{className:"cs-name",children:(0,V.jsx)(k,{children:e.title})}),(0,V.jsx)("span",{className:"cs-id",children:e.id})]}),(0,V.jsx)(yn,{time:e.at}),e.open&&(0,V.jsx)(z,{variant:"ghost",disabled:s.busy,onClick:()=>l(!c),children:c?n.keep:n.cancel})]}),(e.verdict||e.merge)&&(0,V.jsxs)("div",{className:"cs-chips",children:[e.verdict&&(0,V.jsx)(W,{tone:nn[e.verdict],children:r.verdicts[e.verdict]}),e.merge&&(0,V.jsx)(W,{tone:qi[e.merge.state],children:n.merge[e.merge.state]})]}),e.note&&(0,V.jsx)("p",{className:i?"cs-faint":"cs-faint cs-one-line",children:(0,V.jsx)(k,{children:o(e.note)})}),c&&e.open&&(0,V.jsxs)("div",{className:"cs-row cs-wrap cs-confirm",children:[(0,V.jsx)("p",{className:"cs-lead",children:n.confirm}),(0,V.jsx)(z,{variant:"primary",disabled:s.busy,onClick:()=>s.send("cancel-task",{taskId:e.id}),children:n.confirmCancel})]}),(0,V.jsx)(J,{error:s.error}),i&&(0,V.jsx)($n,{task:e})]})}var ce=require("react/jsx-runtime"),En=164,kt=48,Dt=40,dr=14;function Pt({column:e,row:t}){return{left:e*(En+Dt),top:t*(kt+dr)}}function pr(e,t,n){return`C${e+Dt/2} ${t} ${e+Dt/2} ${n} ${e+Dt-4} ${n}`}function Hi(e,t){let[n,r]=[Pt(e),Pt(t)],[o,s,i,a]=[n.left+En,n.top+kt/2,r.left-Dt,r.top+kt/2],c=n.top+kt+dr/2,l=o===i?pr(o,s,a):`${pr(o,s,c)}H${i}${pr(i,c,a)}`;return`M${o} ${s}${l}h3m-4 -3.5l4 3.5l-4 3.5`}function qo({tasks:e}){let t=d(),{nodes:n,omitted:r}=(0,Cn.useMemo)(()=>Wo(e),[e]),[o,s]=(0,Cn.useState)();if(n.length===0)return null;let i=n.find(({task:u})=>u.id===o)?.task,a=({task:u})=>n.filter(f=>u.after.includes(f.task.id)),c=Math.max(...n.map(u=>Pt(u).left))+En,l=Math.max(...n.map(u=>Pt(u).top))+kt+dr;return(0,ce.jsxs)("section",{className:"cs-status-group","aria-label":t.tasks.order,children:[(0,ce.jsxs)("h5",{className:"cs-row",children:[t.tasks.order,r>0&&(0,ce.jsx)("span",{className:"cs-faint",children:t.tasks.notDrawn(r)})]}),(0,ce.jsx)("div",{className:"cs-graph",children:(0,ce.jsxs)("div",{style:{width:c,height:l},children:[(0,ce.jsx)("svg",{width:c,height:l,"aria-hidden":!0,children:n.flatMap(u=>a(u).map(f=>(0,ce.jsx)("path",{d:Hi(f,u)},`${f.task.id} ${u.task.id}`)))}),n.map(u=>{let{id:f,title:T,status:b,merge:v}=u.task,$=a(u).map(({task:E})=>Q(E.title));return(0,ce.jsxs)("button",{type:"button",className:"cs-node",style:{...Pt(u),width:En,height:kt},title:$.length>0?t.tasks.after($):void 0,"aria-pressed":f===o,onClick:()=>s(f===o?void 0:f),children:[(0,ce.jsx)("span",{className:"cs-name",children:(0,ce.jsx)(k,{children:T})}),(0,ce.jsxs)("span",{className:"cs-row cs-faint",children:[(0,ce.jsx)(_e,{tone:Oe[b]}),v&&b==="completed"?t.tasks.merge[v.state]:t.taskStatus[b]]})]},f)})]})}),i&&(0,ce.jsx)("ul",{children:(0,ce.jsx)(Tn,{task:i,startsOpen:!0},i.id)})]})}var G=require("react/jsx-runtime"),Vi=8,Gi=3,Bi=5,Ui=Object.keys(Oe);function Ki({leader:e,tasks:t}){let n=d(),r=Map.groupBy(t,o=>o.status);return(0,G.jsxs)("li",{className:"cs-panel",children:[(0,G.jsxs)("h4",{className:"cs-row",children:[(0,G.jsx)(qe,{size:14}),(0,G.jsx)(q,{id:e}),(0,G.jsx)("span",{className:"cs-faint",children:t.length})]}),(0,G.jsx)(qo,{tasks:t}),Ui.map(o=>{let s=r.get(o);if(!s)return null;let i=s.some(a=>a.open);return(0,G.jsxs)("section",{className:"cs-status-group","aria-label":n.taskStatus[o],children:[(0,G.jsxs)("h5",{className:"cs-row",children:[(0,G.jsx)(_e,{tone:Oe[o]}),n.taskStatus[o],(0,G.jsx)("span",{className:"cs-faint",children:s.length})]}),(0,G.jsx)(He,{first:i?Vi:Gi,children:(i?s:s.sort((a,c)=>c.at-a.at)).map(a=>(0,G.jsx)(Tn,{task:a},a.id))})]},o)})]})}function Ho({query:e}){let{board:t}=d(),n=A("tasks")?.filter(s=>pt(e,s.title,s.id));if(!n)return null;let r=s=>Number(s.some(i=>i.open)),o=[...Map.groupBy(n,s=>s.leader)].reverse().sort(([,s],[,i])=>r(i)-r(s));return(0,G.jsxs)("section",{className:"cs-stack cs-tasks","aria-label":t.tasks,children:[(0,G.jsx)("header",{className:"cs-row cs-section-head",children:(0,G.jsx)("h3",{children:t.tasks})}),n.length===0?(0,G.jsx)("p",{className:"cs-placeholder",children:e?t.noMatch:t.noTasks}):(0,G.jsx)(He,{first:Bi,children:o.map(([s,i])=>(0,G.jsx)(Ki,{leader:s,tasks:i},s))})]})}var C=require("react/jsx-runtime");function Xi({query:e}){let{board:t,loading:n}=d(),r=ie(i=>i.link),o=ie(({sections:i})=>i.lines!==void 0),s=ie(({sections:i})=>!i.lines?.length&&!i.tasks?.length&&!i.claims?.length&&An(i)===0);return r==="loading"?(0,C.jsx)("p",{className:"cs-empty",children:n}):!o||s&&r==="offline"?null:s?(0,C.jsxs)("div",{className:"cs-empty",children:[(0,C.jsx)(dn,{size:32}),(0,C.jsx)("strong",{children:t.empty}),(0,C.jsx)("p",{children:t.emptyHint})]}):(0,C.jsxs)("div",{className:"cs-board-content","data-stale":r==="offline",children:[(0,C.jsx)(jo,{}),(0,C.jsxs)("div",{className:"cs-columns",children:[(0,C.jsxs)("div",{className:"cs-column",children:[(0,C.jsx)(xo,{query:e}),(0,C.jsx)(vo,{query:e})]}),(0,C.jsx)(Ho,{query:e})]})]})}function Vo({onClosed:e}){let{board:t,close:n}=d(),r=(0,Ve.useRef)(null),o=(0,Ve.useRef)(null),[s,i]=(0,Ve.useState)(""),a=(0,Ve.useCallback)(()=>{r.current?.close(),e()},[e]);return(0,Ve.useEffect)(()=>{r.current?.showModal(),o.current?.focus()},[]),(0,C.jsxs)("dialog",{ref:r,className:"cs cs-board","aria-label":t.title,onCancel:a,onClose:e,onMouseDown:c=>c.target===c.currentTarget&&a(),children:[(0,C.jsxs)("header",{className:"cs-board-head",children:[(0,C.jsx)("h2",{children:t.title}),(0,C.jsx)(dt,{className:"cs-input",icon:(0,C.jsx)(ao,{size:14}),"aria-label":t.filter,placeholder:t.filter,value:s,onChange:c=>i(c.target.value)}),(0,C.jsx)("button",{type:"button",className:"cs-icon-button","aria-label":n,onClick:a,children:(0,C.jsx)(to,{size:14})})]}),(0,C.jsx)("div",{ref:o,className:"cs-board-body",tabIndex:-1,children:(0,C.jsxs)(nr.Provider,{value:a,children:[(0,C.jsx)(un,{}),(0,C.jsx)(ho,{}),(0,C.jsx)(Xi,{query:s})]})})]})}var Te=require("react/jsx-runtime");function Go({wide:e}){let{board:t}=d(),[n,r]=(0,Rn.useState)(!1),o=(0,Rn.useCallback)(()=>r(!1),[]),s=ie(({link:c,sections:l})=>c==="online"?An(l):0),i=ie(mo),a=s>0?t.withCount(s):i?t.withProblem:t.title;return(0,Te.jsxs)(Te.Fragment,{children:[(0,Te.jsx)(Yt,{label:a,disabled:e||n,children:(0,Te.jsxs)("button",{type:"button",className:"cs cs-board-button","data-wide":e,"aria-label":a,"aria-haspopup":"dialog",onClick:()=>r(!0),children:[(0,Te.jsx)(dn,{size:e?16:18}),e&&(0,Te.jsx)("span",{className:"cs-grow",children:t.title}),(s>0||i)&&(0,Te.jsx)("span",{className:"cs-badge","data-tone":s>0?"warning":"error",children:s>99?"99+":s||"!"})]})}),n&&(0,Te.jsx)(Vo,{onClosed:o})]})}var Bo=`/*
 * The button is shaped like DSH's own below it. It has a width of its own, because a slot may wrap each of its items.
 */
.cs-board-button {
  position: relative;
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 8px;
  width: 36px;
  height: 36px;
  border-radius: 50%;
  font-size: 14px;
  white-space: nowrap;
}
.cs-board-button[data-wide='true'] {
  width: calc(100% + 4px);
  min-width: max-content;
  height: 42px;
  margin: 4px -2px -4px;
  padding: 0 10px 0 8px;
  border-radius: 12px;
}
.cs-board-button:hover {
  background: var(--cs-fill);
}
.cs .cs-badge {
  flex: none;
  min-width: 18px;
  padding: 0 5px;
  border-radius: 9px;
  background: var(--cs-tone, var(--dsw-alias-state-warn-primary));
  color: var(--dsw-static-neutral-bluish-1000);
  font-size: 11px;
  font-weight: 600;
  line-height: 18px;
  text-align: center;
  white-space: nowrap;
}
.cs-board-button[data-wide='false'] .cs-badge {
  position: absolute;
  top: -3px;
  right: -5px;
}

.cs-board {
  --dsh-scrollbar-thumb: var(--dsw-alias-scrollbar-bg-l2);
  --dsh-scrollbar-thumb-hover: var(--dsw-alias-scrollbar-hover-l2);
  flex-direction: column;
  width: 1120px;
  max-width: calc(100vw - 48px);
  height: 880px;
  max-height: calc(100dvh - 48px);
  margin: auto;
  padding: 0;
  overflow: hidden;
  border: 1px solid var(--dsw-alias-border-inverted);
  border-radius: 24px;
  background: var(--dsw-alias-bg-layer-2);
  box-shadow: var(--dsw-shadow-lv3);
}
.cs-board[open] {
  display: flex;
}
/*
 * The backdrop has no blur, because each spinner behind it would make the browser blur the whole window in every frame.
 */
.cs-board::backdrop {
  background: var(--dsw-alias-bg-mask-1);
}
.cs-board-head {
  display: flex;
  align-items: center;
  gap: 12px;
  padding: 18px 18px 10px 24px;
}
.cs-board-head h2 {
  flex: none;
  margin-inline-end: auto;
  font-size: 16px;
  font-weight: 500;
}
.cs-board-head .cs-input {
  flex: 0 1 240px;
  min-width: 0;
}
.cs-board-head .cs-icon-button {
  width: 28px;
  height: 28px;
  color: inherit;
}
.cs-board-body {
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: 12px;
  min-height: 0;
  padding: 4px 24px 24px;
  overflow-y: auto;
  outline: none;
}
.cs-board-content,
.cs-column {
  min-width: 0;
  display: flex;
  flex-direction: column;
  gap: 20px;
}
.cs-board-content[data-stale='true'] {
  opacity: 0.55;
}
.cs-columns {
  display: flex;
  align-items: flex-start;
  gap: 20px;
}
.cs-columns > * {
  flex: 2;
}
.cs-columns > .cs-tasks {
  flex: 3;
}
.cs-section-head {
  min-height: 28px;
}
.cs-section-head h3 {
  font-size: 14px;
  font-weight: 600;
}
.cs-empty {
  display: flex;
  flex-direction: column;
  align-items: center;
  gap: 8px;
  max-width: 360px;
  margin: auto;
  color: var(--dsw-alias-label-tertiary);
  text-align: center;
}
.cs-empty strong {
  color: var(--dsw-alias-label-primary);
  font-size: 15px;
}
.cs-placeholder {
  padding: 12px 14px;
  border: 1px dashed var(--dsw-alias-border-l3);
  border-radius: 12px;
  color: var(--dsw-alias-label-tertiary);
}

.cs-panel {
  min-width: 0;
  border: var(--cs-line);
  border-radius: 12px;
}
li.cs-panel + li.cs-panel {
  margin-top: 8px;
}
.cs-panel > h4 {
  padding: 9px 14px;
}
.cs-panel > h4 > svg {
  color: var(--dsw-alias-label-tertiary);
}
.cs-rows-more {
  margin: 2px 14px 8px 32px;
}

.cs-need {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  gap: 6px 16px;
  padding: 12px 14px;
}
.cs-need + .cs-need,
.cs-line,
.cs-status-group {
  border-top: var(--cs-line);
}
.cs-need-body {
  grid-column: 1;
  gap: 6px;
}
.cs-need > .cs-actions {
  grid-area: 1 / 2 / 3;
  align-self: start;
}

.cs-line {
  display: flex;
  flex-direction: column;
  gap: 2px;
  padding: 7px 8px 9px 14px;
}
.cs-line > :not(:first-child) {
  margin-inline: 18px 6px;
}
.cs-facts {
  column-gap: 12px;
  color: var(--dsw-alias-label-tertiary);
  font-size: 12px;
  line-height: 18px;
}
.cs-facts .cs-name {
  max-width: 100%;
  font-weight: 400;
}

.cs-status-group {
  padding: 8px 0 6px;
}
.cs-status-group h5 {
  padding: 0 14px 2px;
  color: var(--dsw-alias-label-secondary);
  font-size: 12px;
}
.cs-task {
  padding: 1px 14px;
}
.cs-task > :not(:first-child) {
  margin: 0 0 4px 18px;
}
.cs-task-title {
  min-height: 28px;
  column-gap: 6px;
  border-radius: 6px;
}
.cs-task-title:hover .cs-name {
  color: var(--dsw-alias-state-business-primary);
}
.cs-confirm {
  padding: 6px 6px 6px 10px;
  border-radius: 8px;
  background: var(--cs-fill);
}
.cs-task-details {
  padding: 4px 0 8px;
}

.cs-claim {
  display: flex;
  flex-direction: column;
  gap: 2px;
  padding: 8px 10px 9px 14px;
}
.cs-claim + .cs-claim {
  border-top: var(--cs-line);
}

.cs-graph {
  padding: 6px 14px 0;
  overflow-x: auto;
}
.cs-graph > div {
  position: relative;
}
.cs-graph > div > svg {
  position: absolute;
  fill: none;
  stroke: var(--dsw-alias-label-tertiary);
  stroke-width: 1.2;
  stroke-linejoin: round;
}
.cs-node {
  position: absolute;
  display: grid;
  align-content: center;
  padding: 0 10px;
  border: var(--cs-line);
  border-radius: 10px;
  background: var(--dsw-alias-bg-layer-3);
  color: inherit;
  font: inherit;
  text-align: start;
  cursor: pointer;
}
.cs-node:hover,
.cs-node[aria-pressed='true'] {
  border-color: var(--dsw-alias-state-business-primary);
}

@media (max-width: 860px) {
  .cs-columns {
    flex-direction: column;
    align-items: stretch;
  }
}
@media (max-width: 560px) {
  .cs-board {
    max-width: 100vw;
    height: 100dvh;
    max-height: none;
    border: 0;
    border-radius: 0;
  }
  .cs-board-head {
    padding: 12px 8px 8px 12px;
  }
  .cs-board-body {
    padding-inline: 12px;
  }
  .cs-need {
    display: flex;
    flex-direction: column;
  }
  .cs-task time {
    display: none;
  }
}
`;var Uo=`.cs-card {
  display: flex;
  flex-direction: column;
  gap: 8px;
  min-width: 0;
  padding: 10px 14px 12px;
  border: var(--cs-line);
  border-radius: 12px;
}
.cs-card > header svg {
  color: var(--dsw-alias-label-tertiary);
}
.cs-card .cs-text:not(.cs-mono),
.cs-card-title {
  font-size: 14px;
  line-height: 22px;
}
.cs-card-title {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  gap: 2px 8px;
}
.cs-said {
  padding-inline-start: 10px;
  border-inline-start: 2px solid var(--dsw-alias-state-business-primary);
}

.cs-evidence {
  display: flex;
  flex-direction: column;
  gap: 8px;
  margin-top: 2px;
  padding-top: 10px;
  border-top: var(--cs-line);
}
.cs-command {
  display: flex;
  align-items: flex-start;
  gap: 6px;
}

.cs-session-actions {
  display: inline-flex;
  align-items: center;
}
.cs-session-actions .cs-icon-button {
  width: 28px;
  height: 28px;
}
/*
 * A narrow header needs its room for the session's title. The cards, the strip and the board have the same links and
 * id.
 */
@media (max-width: 560px) {
  .cs-session-actions {
    display: none;
  }
}
`;var de=oe(p(),""),Ze=oe(N(p()),[]);var In=require("react/jsx-runtime");function ke({label:e,items:t}){let n=t.filter(Boolean);return n.length===0?null:(0,In.jsx)(pe,{label:e,children:(0,In.jsx)("div",{className:"cs-chips",children:n.map((r,o)=>(0,In.jsx)(he,{children:r},o))})})}var L=require("react/jsx-runtime"),Ko=oe(St([N(p()),K(p(),Qe(e=>[e]))]),[]);function Xo(e,t){let n=Re(K(p(),Vn(),m(e)),t);return n.success?n.output:O(m(e),{})}function Jo({args:e,result:t}){let n=d(),r=Xo({title:de,brief:de,session_id:de,check:de,setup:de,isolation:de,paths:Ko,after:Ko},e),o=Xo({task_id:de,session_id:de},t?.text??""),s=A("tasks")?.find(({id:c})=>c===o.task_id),i=s?s.worker:o.session_id||r.session_id,a=(0,L.jsxs)("div",{className:"cs-stack",children:[(0,L.jsx)("div",{className:"cs-text",children:Q(r.brief)}),(0,L.jsx)(ke,{label:n.cards.setup,items:[r.setup]}),(0,L.jsx)(ke,{label:n.cards.check,items:[r.check]}),(0,L.jsx)(ke,{label:n.cards.paths,items:r.paths}),(0,L.jsx)(ke,{label:n.cards.after,items:r.after})]});return(0,L.jsxs)("article",{className:"cs cs-card","aria-label":n.cards.dispatch,children:[(0,L.jsxs)("header",{className:"cs-row",children:[(0,L.jsx)(qe,{size:14}),(0,L.jsx)("span",{className:"cs-soft cs-fixed",children:i?n.cards.taskFor:n.cards.taskForNew}),i&&(0,L.jsx)(q,{id:i})]}),(0,L.jsxs)("div",{className:"cs-card-title",children:[(0,L.jsx)("strong",{children:(0,L.jsx)(k,{children:r.title})}),o.task_id&&(0,L.jsx)("span",{className:"cs-id",children:o.task_id}),r.isolation==="worktree"&&(0,L.jsx)(W,{children:n.cards.worktree}),s&&(0,L.jsx)(W,{tone:Oe[s.status],children:n.taskStatus[s.status]}),t?.isError&&(0,L.jsx)(W,{tone:"error",children:n.cards.notDispatched})]}),t?.isError&&(0,L.jsx)("p",{className:"cs-soft",children:(0,L.jsx)(k,{children:t.text.replace(/^Error: /,"")})}),(0,L.jsx)(we,{label:n.cards.brief,children:a})]})}var as=require("react");function Zo(e){return e.slice(0,e.indexOf("-"))}var Yi=/^(?<headline>[^\n]*)\n<coordination-mail kind="(?<kind>\w+)" from="(?<from>[^"\n]*)"(?: task="(?<task>[^"\n]*)")?>\n[^\n]*\n(?<body>(?:> [^\n]*\n)*)(?<rest>[^]*)<\/coordination-mail>$/,Yo=/^<person-said n="\d+"(?: answering=("(?:[^"\\]|\\.)*"))?>([^]*?)<\/person-said>$/gm,Qi=/"(?:[^"\\]|\\.)*"/g;function Qo(e){return Array.from(e.matchAll(/^> (.*)$/gm),t=>t[1]).join(`
`)}function On(e){let t=Yi.exec(e)?.groups;if(!t)return;let{headline:n="",kind:r="",from:o="",task:s,body:i="",rest:a=""}=t,c=a.replace(Yo,"");try{return{kind:r,from:o,task:s,names:(n.match(Qi)??[]).map(l=>JSON.parse(l)),body:Qo(i),requests:Array.from(a.matchAll(Yo),([,l,u=""])=>({text:u,question:l&&JSON.parse(l)})),quoted:Qo(c),data:Object.fromEntries(Array.from(c.matchAll(/^(\w+): ([[{"].*)$/gm),([,l,u=""])=>[l,JSON.parse(u)]))}}catch{return}}var ss=require("react");var es=oe(Nt(p(),N(Ue())),{});function ts(e){let[t,n]=typeof e=="number"?["exited",{exitCode:e}]:[e].flat(),r=Re(xn,{code:t,params:n});return r.success?r.output:void 0}function fr(e,t,n=""){let r=t(e,n);return r!==void 0?r:Array.isArray(e)?e.map(o=>fr(o,t,n)):typeof e!="object"||e===null?e:Object.fromEntries(Object.entries(e).map(([o,s])=>[o,fr(s,t,o)]))}function Mt({codes:e,...t}){let n=new Map(Object.entries(O(es,e)).map(([o,s])=>[o,[...s]]));return fr(t,(o,s)=>typeof o=="string"&&n.has(s)?ts(n.get(s)?.shift()):void 0)}function ns(e,{codes:t}){return O(es,t)[e]?.flatMap(n=>ts(n)??[])??[]}var R=require("react/jsx-runtime"),rs=m({open_todos:Ze,changed_files:Ze,stopped_by_the_handoff:Ze,reminders_that_are_now_yours:Ze,left_behind:oe(N(Ae),[]),unfinished_goal:de,tasks_that_report_to_you:oe(N(m({id:p(),title:p()})),[])});function Lt(e){return e.map((t,n)=>(0,R.jsx)(k,{children:t},n))}function mr({mail:e}){return(0,R.jsx)(vn,{items:O(rs,Mt(e?.data??{})).left_behind})}function os({mail:e,text:t}){let{cards:n,evidence:r,say:o}=d(),s=n.package,i=O(rs,e.data),[a="",...c]=e.body.split(`
`),{heading:l}=Mt({...e.data,heading:a.replace(/:$/,"")});return(0,R.jsxs)(R.Fragment,{children:[(0,R.jsx)(pe,{label:o(O(Ae,l)),children:(0,R.jsx)(cr,{phrases:ns("phrases",e.data),children:c.join(`
`)})}),(0,R.jsx)(ze,{label:s.requests,items:e.requests.map(({text:u,question:f},T)=>(0,R.jsxs)("div",{className:"cs-said",children:[f&&(0,R.jsx)("p",{className:"cs-faint",children:(0,R.jsx)(k,{children:f})}),(0,R.jsx)(We,{children:u})]},T))}),e.quoted&&(0,R.jsx)(pe,{label:s.task,children:(0,R.jsx)(We,{children:e.quoted})}),(0,R.jsx)(ze,{label:s.goal,items:Lt(i.unfinished_goal?[i.unfinished_goal]:[])}),(0,R.jsx)(ze,{label:s.todos,items:Lt(i.open_todos)}),(0,R.jsx)(ze,{label:s.tasks,items:Lt(i.tasks_that_report_to_you.map(({id:u,title:f})=>`${u} ${f}`))}),(0,R.jsx)(ze,{label:s.reminders,items:Lt(i.reminders_that_are_now_yours)}),(0,R.jsx)(mr,{mail:e}),(0,R.jsx)(ze,{label:s.stopped,items:Lt(i.stopped_by_the_handoff)}),(0,R.jsx)(ke,{label:r.files,items:i.changed_files}),"left_out"in e.data&&(0,R.jsx)("p",{className:"cs-faint",children:s.leftOut}),(0,R.jsx)(we,{label:s.exact,children:(0,R.jsx)(ee,{code:!0,children:t})})]})}var I=require("react/jsx-runtime"),ea=oe(U(["peer","brief","report","notice","handoff","check"]),"notice"),ta=m({status:U(Object.keys(Oe)),note:y(Ae),steering:y(Ae)}),na=m({check:de,folder:de,paths_claimed_for_you:Ze,cancelled_with_it:Ze}),ra={peer:io,brief:qe,report:qe,notice:qe,check:qe,handoff:Et};function is({mail:e,text:t}){let n=d(),r=O(ea,e.kind),o=ra[r],s=r==="report"?Sn:We,{task:i,evidence:a}=(0,ss.useMemo)(()=>Mt(e.data),[e]),c=O(oe(y(ta),void 0),i),l=O(na,e.data),u=[c?.note,c?.steering].flatMap(f=>f?[n.say(f)]:[]);return(0,I.jsxs)("article",{className:"cs cs-card","aria-label":n.cards.kinds[r],children:[(0,I.jsxs)("header",{className:"cs-row cs-wrap",children:[(0,I.jsxs)("div",{className:"cs-row cs-lead",children:[(0,I.jsx)(o,{size:14}),(0,I.jsx)("span",{className:"cs-soft cs-fixed",children:n.cards.from[r]}),(0,I.jsx)(q,{id:e.from,fallback:e.names[e.task?1:0]}),(0,I.jsx)(vt,{id:e.from})]}),(0,I.jsx)(W,{children:r==="check"?n.cards.byPlugin:n.cards.notYou})]}),e.task&&(0,I.jsxs)("div",{className:"cs-card-title",children:[(0,I.jsx)("strong",{children:(0,I.jsx)(k,{children:e.names[0]??""})}),(0,I.jsx)("span",{className:"cs-id",children:e.task}),r==="check"&&(0,I.jsx)(W,{tone:"error",children:n.evidence.verdicts.failed}),c&&(0,I.jsx)(W,{tone:Oe[c.status],children:n.taskStatus[c.status]})]}),u.length>0&&(0,I.jsx)("p",{className:"cs-soft",children:(0,I.jsx)(k,{children:u.join(" ")})}),r==="handoff"?(0,I.jsx)(os,{mail:e,text:t}):e.body&&r!=="check"&&(0,I.jsx)(s,{children:e.body}),(0,I.jsx)(ke,{label:n.cards.check,items:[l.check]}),r==="check"&&e.body&&(0,I.jsx)(ee,{code:!0,children:e.body}),(0,I.jsx)(ke,{label:n.cards.folder,items:[l.folder]}),(0,I.jsx)(ke,{label:n.cards.paths,items:l.paths_claimed_for_you}),(0,I.jsx)(ke,{label:n.cards.cancelledWithIt,items:l.cancelled_with_it}),(0,I.jsx)(Nn,{data:a})]})}var Ee=require("react/jsx-runtime");function cs({id:e}){return Zo(e)!=="presence"}function oa({text:e,summary:t}){let{cards:n}=d();return(0,Ee.jsxs)("article",{className:"cs cs-card","aria-label":n.notice,children:[(0,Ee.jsxs)("header",{className:"cs-row cs-wrap",children:[(0,Ee.jsx)(oo,{}),(0,Ee.jsx)("span",{className:"cs-soft cs-fixed",children:n.notice}),t&&(0,Ee.jsx)(k,{children:t})]}),(0,Ee.jsx)(we,{label:n.package.exact,startsOpen:!t,children:(0,Ee.jsx)(ee,{children:e})})]})}function ls(e){let{text:t}=e,n=(0,as.useMemo)(()=>On(t),[t]);return n?(0,Ee.jsx)(is,{mail:n,text:t}):(0,Ee.jsx)(oa,{...e})}var Ge=require("react/jsx-runtime");function us({id:e,label:t,children:n}){let r=Xe();return(0,Ge.jsx)(rr,{label:t,disabled:!Fe(e),onClick:()=>r(e),children:n})}function ps({sessionId:e}){let{handoff:t}=d(),n=A("handoffs"),r=n?.find(({to:s})=>s===e)?.from,o=n?.findLast(({from:s})=>s===e)?.to;return(0,Ge.jsxs)("span",{className:"cs cs-session-actions",children:[r&&(0,Ge.jsx)(us,{id:r,label:t.earlier,children:(0,Ge.jsx)(so,{})}),o&&(0,Ge.jsx)(us,{id:o,label:t.later,children:(0,Ge.jsx)(ft,{})}),(0,Ge.jsx)(vt,{id:e})]})}function ds({page:{sessions:e},feed:t}){let n,r;function o(){if(!r)return;let{from:a,current:c,to:l}=r;e.current()===a&&!e.canOpen(c??l)||(r=void 0,e.current()===a&&e.open(c??l))}function s(){let{link:a,sections:c}=t.get();if(a!=="online")return;let l=n,{handoffs:u}=c;n=u&&new Set(u.map(({to:f})=>f)),l&&(r=u?.find(({from:f,to:T})=>f===e.current()&&!l.has(T))??r),o()}let i=[t.subscribe(s),e.subscribe(o)];return()=>i.forEach(a=>a())}var jt=require("react");var ct=require("react/jsx-runtime");function Ft({icon:e,title:t,aside:n,actions:r,children:o}){return(0,ct.jsxs)("section",{className:"cs cs-strip","aria-label":t,children:[(0,ct.jsxs)("div",{className:"cs-row cs-wrap cs-strip-head",children:[(0,ct.jsxs)("div",{className:"cs-row cs-lead",children:[e,(0,ct.jsx)("strong",{children:t}),n]}),r&&(0,ct.jsx)("div",{className:"cs-actions",children:r})]}),o]})}var F=require("react/jsx-runtime"),sa=250;function ia({sessionId:e,use:t,next:n}){let r=d(),[o,s]=(0,jt.useState)(n);(0,jt.useEffect)(()=>{let l=setTimeout(()=>s(n),sa);return()=>clearTimeout(l)},[n]);let{value:i,error:a,stale:c}=mt("handoff-preview",{sessionId:e,next:o},t.tokens);return a?(0,F.jsx)(J,{error:a}):(0,F.jsxs)("div",{className:"cs-stack cs-preview","aria-busy":c||o!==n,children:[(0,F.jsx)(mr,{mail:On(i??"")}),(0,F.jsx)(ee,{code:!0,children:i??r.loading})]})}function aa({sessionId:e,use:t}){let{handoff:n}=d(),r=te(),[o,s]=(0,jt.useState)(""),i=()=>r.send("handoff",{sessionId:e,next:o});return(0,F.jsxs)(Ft,{icon:(0,F.jsx)(Et,{size:14}),title:n.due,actions:(0,F.jsx)(fn,{use:t,spelledOut:!0}),children:[(0,F.jsx)("p",{className:"cs-soft",children:n.explanation}),(0,F.jsxs)("div",{className:"cs-row cs-wrap",children:[(0,F.jsx)(dt,{className:"cs-lead cs-input","aria-label":n.next,placeholder:n.next,value:o,disabled:r.busy,onChange:a=>{s(a.target.value),r.clearError()},onKeyDown:a=>a.key==="Enter"&&!a.nativeEvent.isComposing&&i()}),(0,F.jsxs)("div",{className:"cs-actions",children:[(0,F.jsx)(z,{variant:"ghost",disabled:r.busy,onClick:()=>r.send("handoff-decline",{sessionId:e}),children:n.notNow}),(0,F.jsx)(z,{variant:"primary",disabled:r.busy,onClick:i,children:n.handOff})]})]}),(0,F.jsx)(J,{error:r.error}),(0,F.jsx)(we,{label:n.preview,children:(0,F.jsx)(ia,{sessionId:e,use:t,next:o})})]})}function fs({sessionId:e}){let{handoff:t}=d(),n=A("offers")?.[e],r=A("handoffs")?.find(({from:o,current:s})=>o===e&&s)?.current;return r?(0,F.jsx)(Ft,{icon:(0,F.jsx)(Et,{size:14}),title:t.movedTo,aside:(0,F.jsx)(q,{id:r}),children:(0,F.jsx)("p",{className:"cs-soft",children:t.movedHint})}):n?(0,F.jsx)(aa,{sessionId:e,use:n}):null}var ca=m({kind:ue("approval"),sessionId:y(p()),toolName:p(),callId:y(p()),reason:y(p()),displayReason:oe(m({en:y(p()),zh:y(p())}),{}),answer:ut()}),la=Gt(p(),Ue()),ua=Gt(p(),m({pendingInteraction:Ue()}));function hr(e){let t=Re(ca,e);if(!t.success)return;let{sessionId:n,toolName:r,callId:o,reason:s,displayReason:i,answer:a}=t.output,c=i.en??s;return{sessionId:n,tool:r,callId:o,reason:{en:c,zh:i.zh??c},async answer(l){try{return await a.call(e,l?"allowed-once":"rejected"),!0}catch{return!1}}}}function ms(e){let t=new Map;for(let[n,r]of e){let o=r?hr(r):void 0;o&&t.set(n,o)}return t}function hs(e){return e.follow("uiSession","uiSession.pendingInteractions",new Map,t=>t.pendingInteractions?{source:t.pendingInteractions,read:n=>ms(O(la,n))}:{source:t.sessionStatus,read:n=>ms(Array.from(O(ua,n),([r,o])=>[r,o.pendingInteraction]))})}var Be=class{constructor(t){this.value=t}value;#e=new Set;get=()=>this.value;subscribe=t=>(this.#e.add(t),()=>this.#e.delete(t));set(t){if(t!==this.value){this.value=t;for(let n of this.#e)n()}}};var _n=class{constructor(t){this.ctx=t}ctx;gaps=new Be([]);#e=new Set;mark(t,n){let r=this.gaps.get();r.includes(t)===n&&this.gaps.set(n?r.filter(o=>o!==t):[...r,t])}fail(t,n){this.#e.has(t)||tr(`Using ${t}`,n),this.#e.add(t),this.mark(t,!1)}attempt(t,n){try{return n()}catch(r){this.fail(t,r);return}}use(t,n,r){this.mark(n,!1),this.ctx.inject([t],o=>{this.mark(n,!0);let s=this.attempt(n,()=>r(o[t]));o.effect(()=>()=>{this.mark(n,!1),s?.()})})}follow(t,n,r,o){let s=new Be(r);return this.use(t,n,i=>{let{source:a,read:c}=o(i),l=()=>{let f=this.attempt(n,()=>c(a.getSnapshot()));f!==void 0&&this.mark(n,!0),s.set(f??r)},u=a.subscribe(l);return l(),()=>{s.set(r),u()}}),s}};var pa=m({byId:Un(e=>typeof e=="object"&&e!==null)}),da=m({title:p()}),fa=m({retainedBy:m({mainView:K(h(),Hn(1))})}),ma=m({archivedSessionIds:N(p())});function ha(e){return Object.keys(e).find(t=>lt(fa,e[t]))}function ys(e){let t=e.follow("sessions","sessions.list",{},({list:s})=>({source:s,read:i=>({...O(pa,i).byId})})),n=e.follow("workspaces","workspaces.list",[],({list:s})=>({source:s,read:i=>O(ma,i).archivedSessionIds})),r=new Be(void 0);e.use("uiWorkspace","uiWorkspace.openSession",s=>(r.set(s.openSession.bind(s)),()=>r.set(void 0)));let o=s=>r.get()!==void 0&&Object.hasOwn(t.get(),s)&&!n.get().includes(s);return{subscribe(s){let i=[t,n,r].map(a=>a.subscribe(s));return()=>i.forEach(a=>a())},current:()=>ha(t.get()),titleOf(s){let i=t.get()[s];return lt(da,i)?i.title:void 0},canOpen:o,open:s=>o(s)&&e.attempt("uiWorkspace.openSession",()=>r.get()?.(s))}}var gs=oe(Nt(p(),Ue()),{}),ya=m({status:p(),value:gs,user:gs,writable:Me()}),ga=m({set:ut(),unset:ut()}),va={values:{},changed:[],writable:!1};function vs(e){let t,{get:n,subscribe:r}=e.follow("configForms","configForms.get",va,o=>(t=o.get(ae),Nr(ga,t),{source:t,read(s){let{status:i,value:a,user:c,writable:l}=O(ya,s);return{values:a,changed:Object.keys(c),writable:l&&i==="ready"}}}));return{get:n,subscribe:r,set:async(o,s)=>await(s===void 0?t?.unset(o):t?.set(o,s))===!0}}var xs=K(N(m({text:y(p(),"")})),Qe(e=>e.map(t=>t.text).join(""))),Ns=ue("append"),wa=m({type:ue("user/message"),surfaceOp:Ns,data:m({source:m({kind:ue(Xr),summary:y(p())}),id:p(),content:xs}),seq:h()}),Ss={turn:h(),step:h()},ws=m({type:ue("tool/call"),data:m({...Ss,callId:p(),name:p(),arguments:p()})}),bs=m({type:ue("tool/result"),surfaceOp:Ns,data:m({...Ss,message:m({source:m({callId:p()}),content:xs,isError:y(Me(),!1)})})});function Wt(e,t){let n=Re(e,t,{abortEarly:!0});return n.success?n.output:void 0}function $s(e,t){return({key:n,id:r,state:o,start:s})=>{if(!o||!s)return null;let{event:i,location:a}=s;return{key:n,id:r,kind:e,target:"chat",anchorSeq:i.seq,location:a,visibility:"visible",groupTree:t,data:o}}}function As(e,t){function n(r){let o=Wt(wa,r);if(!o)return;let{id:s,content:i,source:a}=o.data,c={id:s,text:i,summary:a.summary};return t(c)?{id:String(o.seq),message:c}:void 0}return{kind:e,target:"chat",match(r){let o=n(r);return o?{id:o.id,role:"start",exclusive:!0}:null},start:(r,{event:o})=>n(o)?.message??null,update:({state:r})=>r,buildViewNode:$s(e,"input")}}function ks({turn:e,step:t},n){return`${e}/${t}/${n}`}function Ts(e,t){return{kind:e,target:"chat",match(n){let r=Wt(ws,n)?.data;if(r)return r.name===t?{id:ks(r,r.callId),role:"start"}:null;let o=Wt(bs,n)?.data;return o?{id:ks(o,o.message.source.callId),role:"update"}:null},start:(n,{event:r})=>({args:Wt(ws,r)?.data.arguments??"",result:void 0}),update({state:n},{event:r}){let o=Wt(bs,r)?.data.message;return n&&o?{...n,result:{text:o.content,isError:o.isError}}:n},buildViewNode:$s(e,"turn")}}var Es=require("react"),gr=require("react/jsx-runtime"),yr=class extends Es.Component{state={failed:!1};static getDerivedStateFromError(){return{failed:!0}}componentDidCatch(t){this.props.onError(t)}render(){return this.state.failed?null:this.props.children}};function Cs(e,t,n,r,o){function s(l){t.fail(n.name,l),c?.()}let i=l=>(0,gr.jsx)(yr,{onError:s,children:(0,gr.jsx)(r,{...l})});function a(){t.mark(n.name,!0);let l=t.attempt(n.name,()=>e.register(n,i)),u=l&&o?.();return()=>{u?.(),l?.()}}t.mark(n.name,!1);let c=t.attempt(n.name,()=>e.inject(n.name,a));return()=>c?.()}var zn=require("react/jsx-runtime"),ba=5,Rs="uiConversation.events.register",vr="conversation.composer",ka=m({sessionId:p()});function Is(e){return t=>{let{sessionId:n}=O(ka,t);return(0,zn.jsx)(e,{sessionId:n},n)}}function Os(e,t,n){let{css:r,SettingsCard:o,BoardButton:s,SessionActions:i,strips:a,tools:c,messages:l,approvals:u}=n,f=(v,$,E)=>Cs(e.slots,t,v,$,E);function T(v,$){let E=({node:D})=>(0,zn.jsx)($,{...D.data});t.use("uiConversation",Rs,D=>f({name:"conversation.chat.node",key:v.kind},E,()=>t.attempt(Rs,()=>D.events.register(v))??(()=>{})))}e.effect(()=>{let v=document.head.appendChild(document.createElement("style"));return v.textContent=r,()=>v.remove()}),f({name:"plugins.bundle.config",key:er},o),f({name:"sidebar.footer.action",id:ae},s),f({name:"conversation.session.header.utilities",id:ae},Is(i));for(let[v,$]of Object.entries(a))f({name:"conversation.input.dock",id:`${ae}/${v}`,order:ba},Is($));T(As(`${ae}/message`,l.shows),l.Card);for(let[v,$]of Object.entries(c))T(Ts(`${ae}/${v}`,v),$);f({name:vr,select({pendingInteraction:v}){let $=hr(v);return $&&u.shows($)?$:null}},({matched:v})=>(0,zn.jsx)(u.Card,{approval:v},v.callId));function b(){if(t.gaps.get().includes(vr))return;f({name:vr,select:()=>null},()=>null)()}e.effect(()=>u.onChange(b))}var xa=m({active:p()});function _s(e,t){e.inject(["slots"],n=>{Zt("Starting",()=>{for(let r of t(Na(n)))n.effect(()=>r)})})}function Na(e){let t=new _n(e);return{language:t.follow("locale","locale","en",n=>({source:n,read:r=>O(xa,r).active.startsWith("zh")?"zh":"en"})),sessions:ys(t),settings:vs(t),approvals:hs(t),gaps:t.gaps,call:Sa,onReconnect:n=>e.on("connection/reset",n),mount:n=>Os(e,t,n)}}async function Sa(e,t,n){let r=await fetch(new URL(Jr,document.baseURI),{method:"POST",headers:{"content-type":"application/json"},body:JSON.stringify({action:e,payload:t}),signal:n});if(!r.ok)throw new Error(`DSH refused the call ${e} (HTTP ${r.status})`);return r.json()}var zs=`/* Every colour is one of DSH's variables, so the plugin follows the light and the dark theme. */
.cs {
  --cs-line: 1px solid var(--dsw-alias-border-l2);
  --cs-fill: var(--dsw-alias-interactive-bg-hover);
  color: var(--dsw-alias-label-primary);
  font-size: 13px;
  line-height: 20px;
  overflow-wrap: anywhere;
}
.cs,
:where(.cs) [class*='cs-'] {
  box-sizing: border-box;
}
:where(.cs) :where(p, ul, h2, h3, h4, h5) {
  margin: 0;
  padding: 0;
  font: inherit;
  list-style: none;
}
:where(.cs) strong {
  font-weight: 600;
}
:where(.cs) svg {
  flex: none;
}
.cs-link,
.cs-more,
.cs-icon-button,
.cs-task-title,
.cs-board-button,
.cs-switch {
  padding: 0;
  border: 0;
  background: none;
  color: inherit;
  font: inherit;
  text-align: start;
  cursor: pointer;
}
:where(.cs) :where(button, select, [tabindex='0']):focus-visible,
.cs-board-button:focus-visible {
  outline: 2px solid var(--dsw-alias-state-business-primary);
  outline-offset: 1px;
}

/* DSH squares off every rounded corner a little, which would turn a circle into a box. */
.cs-dot,
.cs-badge,
.cs-icon-button,
.cs-switch,
.cs-switch::after {
  corner-shape: round;
}

.cs-row {
  display: flex;
  align-items: center;
  gap: 4px 8px;
  min-width: 0;
}
.cs-wrap {
  flex-wrap: wrap;
}
.cs-stack {
  display: flex;
  flex-direction: column;
  gap: 8px;
  min-width: 0;
}
.cs-grow {
  flex: 1;
  min-width: 0;
}
/* The element takes the spare room, and sends its neighbours to the next line where there is too little. */
.cs-lead {
  flex: 1 1 200px;
  min-width: 0;
}
.cs-fixed {
  flex: none;
}
.cs-actions {
  display: flex;
  flex: none;
  align-items: center;
  gap: 6px;
  margin-inline-start: auto;
}
.cs-row > button:not([class*='cs-']),
.cs-actions > button {
  flex: none;
}

.cs-soft {
  color: var(--dsw-alias-label-secondary);
}
.cs-faint,
.cs-label,
.cs-id,
.cs-meter {
  color: var(--dsw-alias-label-tertiary);
  font-size: 12px;
  font-weight: 400;
  line-height: 18px;
}
.cs-id {
  flex: none;
  font-family: var(--ds-font-family-code), monospace;
  font-size: 11px;
}
.cs-error {
  color: var(--dsw-alias-state-error-primary);
  font-size: 12px;
  line-height: 18px;
}
.cs-name,
.cs-one-line {
  min-width: 0;
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
.cs-name {
  font-weight: 500;
}
.cs-link {
  border-radius: 4px;
  text-decoration: underline;
  text-decoration-color: var(--dsw-alias-border-l4);
  text-underline-offset: 3px;
}
.cs-link:hover {
  color: var(--dsw-alias-state-business-primary);
  text-decoration-color: currentColor;
}

/* The clip keeps stacked combining marks off the neighbours. */
.cs-text {
  overflow: hidden;
  white-space: pre-wrap;
  unicode-bidi: plaintext;
}
.cs-clamped {
  display: -webkit-box;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 10;
}
.cs-scroll {
  max-height: min(240px, 30vh);
  overflow-y: auto;
}
.cs-code,
.cs-mono {
  border-radius: 5px;
  background: var(--cs-fill);
  font-family: var(--ds-font-family-code), monospace;
  font-size: 12px;
  line-height: 18px;
}
.cs-code {
  white-space: pre-wrap;
  padding: 1px 5px;
  unicode-bidi: isolate;
  box-decoration-break: clone;
}
.cs-mono {
  padding: 6px 10px;
  border-radius: 8px;
  unicode-bidi: isolate;
}
.cs-chips {
  display: flex;
  flex-wrap: wrap;
  gap: 4px;
}
.cs-labelled,
.cs-list,
.cs-fold {
  display: flex;
  flex-direction: column;
  gap: 4px;
  min-width: 0;
}

.cs-more {
  display: inline-flex;
  flex: none;
  align-items: center;
  gap: 4px;
  width: fit-content;
  border-radius: 4px;
  color: var(--dsw-alias-label-secondary);
  font-size: 12px;
  font-weight: 400;
}
.cs-more:hover {
  color: var(--dsw-alias-state-business-primary);
}
.cs-chevron {
  color: var(--dsw-alias-label-tertiary);
}
[aria-expanded='true'] > .cs-chevron {
  rotate: 90deg;
}
.cs-icon-button {
  display: inline-grid;
  flex: none;
  place-items: center;
  width: 24px;
  height: 24px;
  border-radius: 50%;
  color: var(--dsw-alias-label-tertiary);
}
.cs-icon-button:hover {
  background: var(--cs-fill);
  color: var(--dsw-alias-label-primary);
}
.cs-icon-button:disabled {
  opacity: 0.4;
  cursor: default;
}
.cs .cs-input input {
  width: 100%;
  font-family: inherit;
  font-size: 13px;
}
.cs .cs-input input::placeholder {
  color: var(--dsw-alias-label-caption);
}

.cs [data-tone='done'] {
  --cs-tone: var(--dsw-alias-state-success-primary);
}
.cs [data-tone='warning'] {
  --cs-tone: var(--dsw-alias-state-warn-primary);
}
.cs [data-tone='error'] {
  --cs-tone: var(--dsw-alias-state-error-primary);
}
.cs [data-tone='ongoing'] {
  --cs-tone: var(--dsw-alias-state-business-primary);
}
.cs [data-tone='quiet'] {
  --cs-tone: var(--dsw-alias-label-tertiary);
}
/* DSH's state colours alone are too pale for small text. */
.cs [data-tone] {
  color: color-mix(in srgb, var(--cs-tone) 65%, var(--dsw-alias-label-primary));
}
.cs-tag {
  flex: none;
  padding: 1px 8px;
  border-radius: 10px;
  background: color-mix(in srgb, var(--cs-tone) 14%, transparent);
  font-size: 11px;
  font-weight: 500;
  line-height: 18px;
  white-space: nowrap;
}
.cs-dot {
  flex: none;
  width: 6px;
  height: 6px;
  margin: 2px;
  border-radius: 50%;
  background: var(--dsw-alias-label-caption);
}
.cs-dot[data-tone='ongoing'] {
  background: var(--cs-tone);
  box-shadow: 0 0 0 2px color-mix(in srgb, var(--cs-tone) 20%, transparent);
}

.cs-meter {
  display: inline-flex;
  align-items: center;
  gap: 6px;
  white-space: nowrap;
}
.cs-meter-bar {
  display: flex;
  width: 40px;
  height: 4px;
  overflow: hidden;
  border-radius: 2px;
  background: var(--dsw-alias-border-l3);
}
.cs-meter-bar > span {
  background: var(--dsw-alias-state-business-primary);
}

.cs-finding {
  display: flex;
  gap: 8px;
  padding: 6px 10px;
  border-radius: 8px;
  background: color-mix(in srgb, var(--dsw-alias-state-warn-primary) 12%, transparent);
}
.cs-finding > svg {
  margin-top: 3px;
  color: var(--dsw-alias-state-warn-primary);
}

.cs-notice {
  display: flex;
  align-items: flex-start;
  gap: 10px;
  padding: 10px 12px;
  border-radius: 12px;
  background: color-mix(in srgb, var(--dsw-alias-state-error-primary) 10%, transparent);
}
.cs-notice > svg {
  margin-top: 2px;
  color: var(--dsw-alias-state-error-primary);
}
.cs-notice p {
  color: var(--dsw-alias-label-secondary);
}

/* A strip is as wide as DSH's own bars above the input. */
.cs-strip {
  --cs-inset: calc(4 * var(--dsh-composer-dock-inset, 0px));
  display: flex;
  flex: none;
  flex-direction: column;
  gap: 6px;
  width: calc(100% - 2 * var(--dsh-composer-side-clearance, 16px) - var(--cs-inset));
  max-width: calc(var(--dsh-composer-card-max-width, 780px) - var(--cs-inset));
  margin: 0 auto;
  padding: 8px 12px 10px;
  border: 1px solid var(--dsw-alias-border-l1);
  border-radius: 12px;
  background: var(--dsw-specific-tip);
}
.cs-strip strong:not(:last-child) {
  flex: none;
}
.cs-cut-off {
  max-height: 96px;
  overflow-y: auto;
}
.cs-preview[aria-busy='true'] {
  opacity: 0.6;
}

/* Where a strip's buttons do not fit beside its title, they follow its text. */
@media (max-width: 560px) {
  .cs-strip-head:has(> .cs-actions > button) {
    display: contents;
  }
  .cs-strip-head > .cs-lead {
    flex-basis: auto;
  }
  .cs-strip-head > .cs-actions {
    order: 1;
  }
}
`;var Ye=require("react/jsx-runtime");function Aa({interruption:e,cut:t}){let n=d(),r=te();return(0,Ye.jsxs)(Ft,{icon:(0,Ye.jsx)(_e,{tone:"warning"}),title:n.resume.title,actions:(0,Ye.jsx)(wt,{of:e,action:r}),children:[(0,Ye.jsx)(gn,{cut:t,waiting:e.waiting}),(0,Ye.jsx)(J,{error:r.error})]})}function Ds({sessionId:e}){let t=A("interruptions")?.find(n=>n.sessionId===e);return t?.cut?(0,Ye.jsx)(Aa,{interruption:t,cut:t.cut}):null}var Fs=require("react");var qt=require("react");var Pn={autoClaim:["peers","toggle"],claimMinutes:["peers","number"],keepChanges:["peers","toggle"],keepMegabytes:["peers","number"],allowedPairs:["peers","pairs"],maxWorkers:["leader","number"],workerPreset:["leader","preset"],reportMaxChars:["leader","number"],checkSeconds:["leader","number"],quietMinutes:["leader","number"],tokenBudget:["leader","number"],keepDays:["leader","number"],workspaceRoots:["leader","folders"],allowTools:["leader","names"],writeTools:["leader","names"],fullAccessPresets:["leader","names"],autoTrigger:["handoff","toggle"],triggerRatio:["handoff","number"],triggerTokens:["handoff","number"],minTurns:["handoff","number"],cooldownMs:["handoff","number"],handoffMaxChars:["handoff","number"],handoffCarryChars:["handoff","number"],handoffsPerHour:["handoff","number"],handoffsPerDay:["handoff","number"]};function Dn(e){if(typeof e!="object"||e===null)return String(e??"");if(Array.isArray(e))return e.map(Dn).join(" ");let{sessions:t,maxMessages:n}=e;return t?Dn([t,n]).trim():JSON.stringify(e)}function Ps(e,t){return Array.isArray(t)?t.map(Dn).join(e==="names"?", ":`
`):Dn(t)}function Ta(e){let t=e.split(/[\s,，]+/);return t.length===3?{sessions:t.slice(0,2),maxMessages:t[2]}:t}function Ms(e,t){if(e!=="folders"&&e!=="pairs")return t;let n=t.split(`
`).flatMap(r=>r.trim()||[]);return e==="pairs"?n.map(Ta):n}function Ls(e,t){let{page:n}=P(),r=d(),{values:o,changed:s,writable:i}=me(n.settings),{known:a,wrong:c}=A("settings")??{},[l,u]=(0,qt.useState)(),[f,T]=(0,qt.useState)(),b=(0,qt.useRef)(Promise.resolve());function v(D){b.current=b.current.then(async()=>{let De=await D().catch(Ht=>({error:Ht}));T(De),De||u(Ht=>Ht===l?void 0:Ht)})}let $=async D=>await n.settings.set(e,D)?void 0:"unsaved";function E(){if(typeof f=="object")return Qn(f.error,r);if(f==="unsaved")return r.settings.unsaved;if(!f&&!c?.includes(e))return;let D=a?.[e],{expects:De}=r.settings;return D?De.range(...D):De.byKey[e]??De.byKind[t]}return{text:l??Ps(t,o[e]),changed:s.includes(e)||f==="wrong",disabled:!i,problem:E(),edit:u,save(D=l===void 0?void 0:Ms(t,l)){D!==void 0&&v(async()=>{let De=await je(n,"check-setting",{key:e,value:D});return De.valid?$(t==="folders"?D:De.value):"wrong"})},reset:()=>v(()=>$(void 0))}}var le=require("react/jsx-runtime");function Ea({name:e,setting:t,shared:n}){let r=A("settings")?.on.includes(e)??t.text==="true";return(0,le.jsx)("button",{type:"button",role:"switch",className:"cs-switch","aria-checked":r,onClick:()=>t.save(!r),...n})}function Ca({setting:e,shared:t}){let n=d(),{value:r=[]}=mt("worker-presets",{});return(0,le.jsx)("select",{className:"cs-select",value:e.text,onChange:o=>e.save(o.target.value),...t,children:[...new Set(["",...r,e.text])].map(o=>(0,le.jsx)("option",{value:o,children:o||n.settings.defaultPreset},o))})}function Mn({kind:e,setting:t,shared:n}){let r={...n,value:t.text,spellCheck:!1,onChange:s=>t.edit(s.target.value),onBlur:()=>t.save()},o=s=>s.key==="Enter"&&!s.nativeEvent.isComposing&&t.save();return e==="folders"||e==="pairs"?(0,le.jsx)("textarea",{className:"cs-textarea",rows:2,...r}):(0,le.jsx)(dt,{className:"cs-input",onKeyDown:o,...r})}var Ra={toggle:Ea,preset:Ca,number:Mn,names:Mn,folders:Mn,pairs:Mn};function wr({name:e,kind:t,locked:n=!1}){let{settings:r}=d(),o=Ls(e,t),s=(0,Fs.useId)(),[i,a]=r.fields[e],c=Ra[t],l={id:s,disabled:o.disabled||n,"aria-describedby":`${s}-hint ${s}-problem`,"aria-invalid":o.problem!==void 0};return(0,le.jsxs)("div",{className:"cs-field","data-kind":t,children:[(0,le.jsxs)("div",{className:"cs-field-words",children:[(0,le.jsxs)("div",{className:"cs-row",children:[(0,le.jsx)("label",{htmlFor:s,title:e,children:i}),o.changed&&(0,le.jsx)("button",{type:"button",className:"cs-more","aria-label":`${r.reset}: ${i}`,disabled:o.disabled,onClick:o.reset,children:r.reset})]}),(0,le.jsx)("p",{id:`${s}-hint`,className:"cs-faint",children:a})]}),(0,le.jsx)(c,{name:e,kind:t,setting:o,shared:l}),o.problem&&(0,le.jsx)("p",{id:`${s}-problem`,className:"cs-error",role:"alert",children:o.problem})]})}var Ce=require("react/jsx-runtime");function Ia({feature:e}){let{settings:t,problems:n}=d(),{wrong:r,unmet:o}=A("settings")??{},s=o?.[e]??[],i=Object.keys(Pn).filter(a=>Pn[a][0]===e);return(0,Ce.jsxs)("section",{className:"cs-feature","aria-label":t.fields[e][0],children:[(0,Ce.jsx)(wr,{name:e,kind:"toggle",locked:s.length>0}),s.length>0&&(0,Ce.jsx)("p",{className:"cs-error",role:"status",children:n.standsDown(t.fields[e][0],s)}),i.length>0&&(0,Ce.jsx)(we,{label:t.count(i.length),startsOpen:i.some(a=>r?.includes(a)),children:i.map(a=>(0,Ce.jsx)(wr,{name:a,kind:Pn[a][1]},a))})]})}function js(){let{settings:e}=d(),{writable:t}=me(P().page.settings);return(0,Ce.jsxs)("div",{className:"cs cs-settings",children:[(0,Ce.jsx)(un,{}),!t&&(0,Ce.jsx)("p",{className:"cs-soft",children:e.readOnly}),nt.map(n=>(0,Ce.jsx)(Ia,{feature:n},n))]})}var Ws=`.cs-settings > :not(.cs-feature) {
  margin-bottom: 12px;
}

.cs-feature {
  display: flex;
  flex-direction: column;
  gap: 6px;
  padding: 12px 0;
  border-top: var(--cs-line);
}
.cs-feature > .cs-field label {
  font-size: 14px;
  font-weight: 500;
}
.cs-feature .cs-fold {
  gap: 14px;
}
.cs-feature .cs-fold .cs-field {
  padding-inline-start: 16px;
}
.cs-field {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 6px 16px;
}
.cs-field-words {
  flex: 1 1 130px;
  min-width: 0;
}
.cs-field .cs-more {
  color: var(--dsw-alias-state-business-primary);
}
.cs-field > .cs-error,
.cs-field[data-kind='names'] .cs-input,
.cs-textarea {
  width: 100%;
}
.cs-field[data-kind='number'] .cs-input,
.cs-select {
  width: 132px;
}
.cs-select,
.cs-textarea {
  border: var(--cs-line);
  border-radius: 8px;
  background: var(--dsw-alias-bg-layer-1);
  color: inherit;
  font: inherit;
}
.cs-select {
  height: 32px;
  padding: 0 4px;
}
.cs-textarea {
  padding: 6px 8px;
  resize: vertical;
}
.cs-textarea:focus {
  outline: none;
  border-color: var(--dsw-alias-brand-primary);
}
.cs-field .cs-input:has([aria-invalid='true']),
.cs-field [aria-invalid='true'] {
  border-color: var(--dsw-alias-state-error-primary);
}

.cs-switch {
  flex: none;
  width: 36px;
  height: 20px;
  padding: 2px;
  border-radius: 10px;
  background: var(--dsw-alias-border-l4);
}
.cs-switch::after {
  display: block;
  width: 16px;
  height: 16px;
  border-radius: 50%;
  background: var(--dsw-static-neutral-bluish-00);
  content: '';
  transition: translate 0.12s;
}
.cs-switch[aria-checked='true'] {
  background: var(--dsw-alias-state-business-primary);
}
.cs-switch[aria-checked='true']::after {
  translate: 16px;
}
.cs-switch:disabled {
  opacity: 0.4;
  cursor: default;
}
`;var qs=`${ae}/open`,Hs="joined",Ln=class{#e=new BroadcastChannel(ae);join(t,n){let r=Promise.withResolvers();return this.#e.onmessage=({data:o})=>o===Hs?n():t(o),navigator.locks?.request(qs,{mode:"shared"},async()=>{this.#e.postMessage(Hs),await r.promise}),()=>{r.resolve(),this.#e.close()}}tell(t){this.#e.postMessage(t)}async count(){let{held:t=[],pending:n=[]}=await navigator.locks?.query()??{};return[...t,...n].filter(({name:r})=>r===qs).length||1}alone(t,n){return navigator.locks?navigator.locks.request(ae,{signal:n},t):t()}};var Vs=1e3,_a=2e4,za=3,Da=5e3,Pa=500,Ma=21e3,La=["click","keydown"],Fn=class{constructor(t){this.page=t}page;#e=new Be({link:"loading",digests:{},sections:{}});#t=new Ln;#n=new AbortController;#o=-1/0;get=this.#e.get;subscribe=this.#e.subscribe;start(){let t=new AbortController,n=()=>{this.#o=performance.now()};for(let o of La)document.addEventListener(o,n,{capture:!0,signal:t.signal});document.addEventListener("visibilitychange",this.restart,{signal:t.signal});let r=[this.#t.join(o=>this.#r(o),this.restart),this.page.sessions.subscribe(n),this.page.language.subscribe(this.restart),this.page.onReconnect(()=>this.get().link==="offline"&&this.restart())];return this.restart(),()=>{t.abort(),this.#n.abort();for(let o of r)o()}}restart=()=>{this.#n.abort();let{signal:t}=this.#n=new AbortController;document.hidden||this.#a(t).catch(n=>t.aborted||console.error(`[${ae}]`,n))};async#a(t){let n=this.get(),r=await this.#i(!1,t);if(this.get()===n&&this.#r(r),await this.#t.count()>za)return this.#s(!1,t);await this.#t.alone(()=>this.#s(!0,t),t)}async#s(t,n){for(let r=Vs;;){let{link:o}=this.get();o==="offline"?await Gs(r,n):t||await this.#c(n),r=o==="offline"?Math.min(r*2,_a):Vs,this.#r(await this.#i(t&&o==="online",n)),t&&this.#t.tell(this.get())}}async#c(t){let n=performance.now()+Ma;do await Gs(Pa,t);while(!t.aborted&&performance.now()<n&&performance.now()>this.#o+Da)}async#i(t,n){let{digests:r,sections:o}=this.get(),s=await je(this.page,"watch",{known:r,hold:t,language:this.page.language.get()},n).catch(()=>{});return n.throwIfAborted(),s?{link:"online",digests:s.digests,sections:{...o,...s.sections}}:{...this.get(),link:"offline"}}#r({link:t,digests:n,sections:r}){let o=this.get(),s=Object.keys(n).map(i=>[i,(n[i]===o.digests[i]?o.sections:r)[i]]);this.#e.set({link:t,digests:n,sections:Object.fromEntries(s)})}};function Gs(e,t){return new Promise(n=>{let r=()=>n(clearTimeout(o)),o=setTimeout(()=>n(t.removeEventListener("abort",r)),e);t.addEventListener("abort",r,{once:!0})})}var br=require("react/jsx-runtime");function Fa(e){_s(e,t=>{let n={page:t,feed:new Fn(t)},r=o=>s=>(0,br.jsx)(Yn.Provider,{value:n,children:(0,br.jsx)(o,{...s})});return t.mount({css:[zs,Ws,Uo,fo,Bo].join(`
`),SettingsCard:r(js),BoardButton:r(Go),SessionActions:r(ps),strips:{continue:r(Ds),handoff:r(fs)},tools:{dispatch_task:r(Jo)},messages:{shows:cs,Card:r(ls)},approvals:{shows:o=>an(o)||ln(o,n.feed.get())!==void 0,onChange:o=>uo(n.feed,o),Card:r(po)}}),[ds(n),n.feed.start()]})}
return module.exports;
} });
