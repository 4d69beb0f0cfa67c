// Includes parts of Valibot, copyright (c) Fabian Hiller, under the MIT licence.
window.__ModuleLoader__.load({ id: "dsh-coordination-suite", factory(require) {
const module = { exports: {} };
"use strict";var Ln=Object.defineProperty;var Vs=Object.getOwnPropertyDescriptor;var Gs=Object.getOwnPropertyNames;var Bs=Object.prototype.hasOwnProperty;var Us=(e,t)=>{for(var n in t)Ln(e,n,{get:t[n],enumerable:!0})},Ks=(e,t,n,r)=>{if(t&&typeof t=="object"||typeof t=="function")for(let o of Gs(t))!Bs.call(e,o)&&o!==n&&Ln(e,o,{get:()=>t[o],enumerable:!(r=Vs(t,o))||r.enumerable});return e};var Xs=e=>Ks(Ln({},"__esModule",{value:!0}),e);var La={};Us(La,{apply:()=>Ma});module.exports=Xs(La);var Pe=require("react");var Ht,Js={lang:void 0,message:void 0,abortEarly:void 0,abortPipeEarly:void 0};function Fn(e){return!e&&!Ht?Js:{lang:e?.lang??Ht?.lang,message:e?.message,abortEarly:e?.abortEarly??Ht?.abortEarly,abortPipeEarly:e?.abortPipeEarly??Ht?.abortPipeEarly}}var Zs;function Ys(e){return Zs?.get(e)}var Qs;function ei(e){return Qs?.get(e)}var ti;function ni(e,t){return ti?.get(e)?.get(t)}function kt(e){let t=typeof e;return t==="string"?`"${e}"`:t==="number"||t==="bigint"||t==="boolean"?`${e}`:t==="object"||t==="function"?(e&&Object.getPrototypeOf(e)?.constructor?.name)??"null":t}function G(e,t,n,r,o){let s=o&&"input"in o?o.input:n.value,i=o?.expected??e.expects??null,a=o?.received??kt(s),c={kind:e.kind,type:e.type,input:s,expected:i,received:a,message:`Invalid ${t}: ${i?`Expected ${i} but r`:"R"}eceived ${a}`,requirement:e.requirement,path:o?.path,issues:o?.issues,lang:r.lang,abortEarly:r.abortEarly,abortPipeEarly:r.abortPipeEarly},l=e.kind==="schema",u=o?.message??e.message??ni(e.reference,c.lang)??(l?ei(c.lang):null)??r.message??Ys(c.lang);u!==void 0&&(c.message=typeof u=="function"?u(c):u),l&&(n.typed=!1),n.issues?n.issues.push(c):n.issues=[c]}function ri(e,t){return e===t||Number.isNaN(e)&&Number.isNaN(t)}function oi(e,t){return Object.prototype.hasOwnProperty.call(e,t)&&t!=="__proto__"&&t!=="prototype"&&t!=="constructor"}function jn(e,t){let n=[...new Set(e)];return n.length>1?`(${n.join(` ${t} `)})`:n[0]??"never"}function ee(e){return e["~standard"]={version:1,vendor:"valibot",validate:t=>e["~run"]({value:t},Fn())},e}var kr=class extends Error{constructor(e){super(e[0].message),this.name="ValiError",this.issues=e}};function Wn(e,t){return{kind:"validation",type:"min_value",reference:Wn,async:!1,expects:`>=${e instanceof Date?e.toJSON():kt(e)}`,requirement:e,message:t,"~run"(n,r){return n.typed&&!(n.value>=this.requirement)&&G(this,"value",n,r,{received:n.value instanceof Date?n.value.toJSON():kt(n.value)}),n}}}function qn(e,t){return{kind:"transformation",type:"parse_json",reference:qn,config:e,message:t,async:!1,"~run"(n,r){try{n.value=JSON.parse(n.value,this.config?.reviver)}catch(o){if(o instanceof Error)G(this,"JSON",n,r,{received:`"${o.message}"`}),n.typed=!1;else throw o}return n}}}function ze(){return{kind:"transformation",type:"readonly",reference:ze,async:!1,"~run"(e){return e}}}function Hn(e,t){return{kind:"validation",type:"regex",reference:Hn,async:!1,expects:`${e}`,requirement:e,message:t,"~run"(n,r){return n.typed&&!this.requirement.test(n.value)&&G(this,"format",n,r),n}}}function Ye(e){return{kind:"transformation",type:"transform",reference:Ye,async:!1,operation:e,"~run"(t){return t.value=this.operation(t.value),t}}}var Vn={abortEarly:!0};function xr(e,t){let n=e["~run"]({value:t},Vn).issues;if(n)throw new kr(n)}function Nr(e,t,n){return typeof e.fallback=="function"?e.fallback(t,n):e.fallback}function te(e,t){return ee({...e,fallback:t,"~run"(n,r){let o=e["~run"](n,r);return o.issues?{typed:!0,value:Nr(this,o,r)}:o}})}function Sr(e,t,n){return typeof e.default=="function"?e.default(t,n):e.default}function ct(e,t){return!e["~run"]({value:t},Vn).issues}function x(e,t){return ee({kind:"schema",type:"array",reference:x,expects:"Array",async:!1,item:e,message:t,"~run"(n,r){let o=n.value;if(Array.isArray(o)){n.typed=!0,n.value=[];for(let s=0;s<o.length;s++){let i=o[s],a=this.item["~run"]({value:i},r);if(a.issues){let c={type:"array",origin:"value",input:o,key:s,value:i};for(let l of a.issues)l.path?l.path.unshift(c):l.path=[c],n.issues?.push(l);if(n.issues||(n.issues=a.issues),r.abortEarly){n.typed=!1;break}}a.typed||(n.typed=!1),n.value.push(a.value)}}else G(this,"type",n,r);return n}})}function De(e){return ee({kind:"schema",type:"boolean",reference:De,expects:"boolean",async:!1,message:e,"~run"(t,n){return typeof t.value=="boolean"?t.typed=!0:G(this,"type",t,n),t}})}function Gn(e,t){return ee({kind:"schema",type:"custom",reference:Gn,expects:"unknown",async:!1,check:e,message:t,"~run"(n,r){return this.check(n.value)?n.typed=!0:G(this,"type",n,r),n}})}function lt(e){return ee({kind:"schema",type:"function",reference:lt,expects:"Function",async:!1,message:e,"~run"(t,n){return typeof t.value=="function"?t.typed=!0:G(this,"type",t,n),t}})}function le(e,t){return ee({kind:"schema",type:"literal",reference:le,expects:kt(e),async:!1,literal:e,message:t,"~run"(n,r){return ri(n.value,this.literal)?n.typed=!0:G(this,"type",n,r),n}})}function Vt(e,t,n){return ee({kind:"schema",type:"map",reference:Vt,expects:"Map",async:!1,key:e,value:t,message:n,"~run"(r,o){let s=r.value;if(s instanceof Map){r.typed=!0,r.value=new Map;for(let[i,a]of s){let c=this.key["~run"]({value:i},o);if(c.issues){let u={type:"map",origin:"key",input:s,key:i,value:a};for(let d of c.issues)d.path?d.path.unshift(u):d.path=[u],r.issues?.push(d);if(r.issues||(r.issues=c.issues),o.abortEarly){r.typed=!1;break}}let l=this.value["~run"]({value:a},o);if(l.issues){let u={type:"map",origin:"value",input:s,key:i,value:a};for(let d of l.issues)d.path?d.path.unshift(u):d.path=[u],r.issues?.push(d);if(r.issues||(r.issues=l.issues),o.abortEarly){r.typed=!1;break}}(!c.typed||!l.typed)&&(r.typed=!1),r.value.set(c.value,l.value)}}else G(this,"type",r,o);return r}})}function v(e){return ee({kind:"schema",type:"number",reference:v,expects:"number",async:!1,message:e,"~run"(t,n){return typeof t.value=="number"&&!isNaN(t.value)?t.typed=!0:G(this,"type",t,n),t}})}function m(e,t){return ee({kind:"schema",type:"object",reference:m,expects:"Object",async:!1,entries:e,message:t,"~run"(n,r){let o=n.value;if(o&&typeof o=="object"){n.typed=!0,n.value={};for(let s in this.entries){let i=this.entries[s],a=s in o;if(a||(i.type==="exact_optional"||i.type==="optional"||i.type==="nullish")&&i.default!==void 0){let c=a?o[s]:Sr(i),l=i["~run"]({value:c},r);if(l.issues){let u={type:"object",origin:"value",input:o,key:s,value:c};for(let d of l.issues)d.path?d.path.unshift(u):d.path=[u],n.issues?.push(d);if(n.issues||(n.issues=l.issues),r.abortEarly){n.typed=!1;break}}l.typed||(n.typed=!1),n.value[s]=l.value}else if(i.fallback!==void 0)n.value[s]=Nr(i);else if(i.type!=="exact_optional"&&i.type!=="optional"&&i.type!=="nullish"&&(G(this,"key",n,r,{input:void 0,expected:`"${s}"`,path:[{type:"object",origin:"key",input:o,key:s,value:o[s]}]}),r.abortEarly))break}}else G(this,"type",n,r);return n}})}function g(e,t){return ee({kind:"schema",type:"optional",reference:g,expects:`(${e.expects} | undefined)`,async:!1,wrapped:e,default:t,"~run"(n,r){return n.value===void 0&&(this.default!==void 0&&(n.value=Sr(this,n,r)),n.value===void 0)?(n.typed=!0,n):this.wrapped["~run"](n,r)}})}function B(e,t){return ee({kind:"schema",type:"picklist",reference:B,expects:jn(e.map(kt),"|"),async:!1,options:e,message:t,"~run"(n,r){return this.options.includes(n.value)?n.typed=!0:G(this,"type",n,r),n}})}function xt(e,t,n){return ee({kind:"schema",type:"record",reference:xt,expects:"Object",async:!1,key:e,value:t,message:n,"~run"(r,o){let s=r.value;if(s&&typeof s=="object"){r.typed=!0,r.value={};for(let i in s)if(oi(s,i)){let a=s[i],c=this.key["~run"]({value:i},o);if(c.issues){let u={type:"object",origin:"key",input:s,key:i,value:a};for(let d of c.issues)d.path=[u],r.issues?.push(d);if(r.issues||(r.issues=c.issues),o.abortEarly){r.typed=!1;break}}let l=this.value["~run"]({value:a},o);if(l.issues){let u={type:"object",origin:"value",input:s,key:i,value:a};for(let d of l.issues)d.path?d.path.unshift(u):d.path=[u],r.issues?.push(d);if(r.issues||(r.issues=l.issues),o.abortEarly){r.typed=!1;break}}(!c.typed||!l.typed)&&(r.typed=!1),c.typed&&(r.value[c.value]=l.value)}}else G(this,"type",r,o);return r}})}function p(e){return ee({kind:"schema",type:"string",reference:p,expects:"string",async:!1,message:e,"~run"(t,n){return typeof t.value=="string"?t.typed=!0:G(this,"type",t,n),t}})}function wr(e){let t;if(e)for(let n of e)if(t)for(let r of n.issues)t.push(r);else t=n.issues;return t}function Nt(e,t){return ee({kind:"schema",type:"union",reference:Nt,expects:jn(e.map(n=>n.expects),"|"),async:!1,options:e,message:t,"~run"(n,r){let o,s,i;for(let a of this.options){let c=a["~run"]({value:n.value},r);if(c.typed)if(c.issues)s?s.push(c):s=[c];else{o=c;break}else i?i.push(c):i=[c]}if(o)return o;if(s){if(s.length===1)return s[0];G(this,"type",n,r,{issues:wr(s)}),n.typed=!0}else{if(i?.length===1)return i[0];G(this,"type",n,r,{issues:wr(i)})}return n}})}function Be(){return ee({kind:"schema",type:"unknown",reference:Be,expects:"unknown",async:!1,"~run"(e){return e.typed=!0,e}})}function Bn(e,t,n){return ee({kind:"schema",type:"variant",reference:Bn,expects:"Object",async:!1,key:e,options:t,message:n,"~run"(r,o){let s=r.value;if(s&&typeof s=="object"){let i,a=0,c=this.key,l=[],u=(d,E)=>{for(let b of d.options){if(b.type==="variant")u(b,new Set(E).add(b.key));else{let h=!0,S=0;for(let T of E){let z=b.entries[T];if(T in s?z["~run"]({typed:!1,value:s[T]},Vn).issues:z.type!=="exact_optional"&&z.type!=="optional"&&z.type!=="nullish"){h=!1,c!==T&&(a<S||a===S&&T in s&&!(c in s))&&(a=S,c=T,l=[]),c===T&&l.push(b.entries[T].expects);break}S++}if(h){let T=b["~run"]({value:s},o);(!i||!i.typed&&T.typed)&&(i=T)}}if(i&&!i.issues)break}};if(u(this,new Set([this.key])),i)return i;G(this,"type",r,o,{input:s[c],expected:jn(l,"|"),path:[{type:"object",origin:"value",input:s,key:c,value:s[c]}]})}else G(this,"type",r,o);return r}})}function O(e,t,n){let r=e["~run"]({value:t},Fn(n));if(r.issues)throw new kr(r.issues);return r.value}function U(...e){return ee({...e[0],pipe:e,"~run"(t,n){for(let r of e)if(r.kind!=="metadata"){if(t.issues&&(r.kind==="schema"||r.kind==="transformation")){t.typed=!1;break}(!t.issues||!n.abortEarly&&!n.abortPipeEarly)&&(t=r["~run"](t,n))}return t}})}function $e(e,t,n){let r=e["~run"]({value:t},Fn(n));return{typed:r.typed,success:!r.issues,output:r.value,issues:r.issues}}var Wa=m({reason:m({code:le("shutting-down")})});var Ha=new Intl.Segmenter("en",{granularity:"grapheme"});function ut(e,...t){let n=e?.trim().toLowerCase();return!n||t.some(r=>r?.toLowerCase().includes(n))}function Un(e){return new Date(e).toISOString()}function H(e){let t=Object.entries(e).map(([n,r])=>Object.keys(r).length>0?m({code:le(n),params:m(r)}):m({code:le(n)}));return Bn("code",t)}var se=m({names:U(x(p()),ze()),more:v()});var Kn={exited:{exitCode:v()},"timed-out":{},"timed-out-after":{seconds:v()},killed:{},stopped:{},interrupted:{},"in-background":{},"did-not-run":{},unknown:{}},ve=H(Kn);var ii=B(["not-text","pattern","too-large","link"]),be={verbatim:{text:p()},"git-failed":{command:p(),timedOut:De(),output:p()},"repository-gone":{path:p()},"branch-gone":{branch:p()},"branch-changed":{branch:p()},"branch-checked-out":{branch:p(),path:p()},"folder-not-committed":{folder:p(),target:p()},"include-unusable":{flaw:ii,detail:p()},"setup-failed":{command:p(),ended:ve,output:p(),log:g(p())},"name-unreadable":{path:p()},"conflict-unresolved":{files:se},"no-preset-for-worker":{},"no-preset-for-successor":{},"no-folder-for-successor":{}},we=H(be);function ne({names:e,more:t}){return e.join(", ")+(t>0?` and ${t} more`:"")}function ae({names:e,more:t}){return e.join("、")+(t>0?` 及另外 ${t} 个`:"")}function Ue(e){return{en:`this DSH has no usable ${new Intl.ListFormat("en",{type:"disjunction"}).format(e)}`,zh:`此 DSH 没有可用的 ${e.join("、")}`}}function Ar(e,t){return{"not-text":{model:"it is not a plain UTF-8 text file of at most 20 kB",zh:"它不是 20 kB 以内的普通 UTF-8 文本文件"},pattern:{model:`the line \`${t}\` is not a .gitignore pattern inside the repository, with forward slashes and no quotes or comment`,zh:`\`${t}\` 这一行不是仓库内的 .gitignore 模式（须用正斜杠，且不带引号或行尾注释）`},"too-large":{model:`it names more than 200 MB or 5,000 files, among them ${t}`,zh:`它指定的内容超过 200 MB 或 5,000 个文件，其中包括 ${t}`},link:{model:`it names ${t}, which is a link out of the repository`,zh:`它指定的 ${t} 是指向仓库之外的链接`}}[e]}var Er={verbatim:({text:e})=>({model:e,zh:e}),"git-failed":({command:e,timedOut:t,output:n})=>({model:`git ${e} ${t?"timed out":"failed"}: ${n}`,zh:`git ${e} ${t?"超时":"失败"}：${n}`}),"repository-gone":({path:e})=>({model:`${e} is no longer a git repository`,zh:`${e} 已不再是 git 仓库`}),"branch-gone":({branch:e})=>({model:`the target branch ${e} was renamed or deleted, and must be there under that name`,zh:`目标分支 ${e} 已被重命名或删除，需要恢复为该名称`}),"branch-changed":({branch:e})=>({model:`somebody else has committed to the task's branch ${e}, which must be renamed so that those commits are not lost`,zh:`有人向任务的分支 ${e} 提交过，需要先重命名该分支，以免丢失这些提交`}),"branch-checked-out":({branch:e,path:t})=>({model:`the task's branch ${e} is checked out in ${t}, which must switch to another branch`,zh:`任务的分支 ${e} 正在 ${t} 中被检出，需要先切换到其他分支`}),"folder-not-committed":({folder:e,target:t})=>({model:`${e} is not a committed folder of ${t}, so a worktree does not have it.`,zh:`${e} 不是 ${t} 中已提交的文件夹，因此 worktree 中没有它。`}),"include-unusable":({flaw:e,detail:t})=>({model:`.worktreeinclude cannot be used: ${Ar(e,t).model}`,zh:`无法使用 .worktreeinclude：${Ar(e,t).zh}`}),"setup-failed":({command:e,ended:t,output:n,log:r},o)=>({model:`the set-up \`${e}\` failed (${o(t).model}), before any worker or check ran. ${r?`All of its output is in ${r}. `:""}It printed:
${n}`,zh:`准备命令 \`${e}\` 失败（${o(t).zh}），执行会话和检查都还没有运行。${r?`完整输出见 ${r}。`:""}它的输出：
${n}`}),"name-unreadable":({path:e})=>({model:`the name of ${e} is not UTF-8, and must be changed`,zh:`${e} 的文件名不是 UTF-8，需要重命名`}),"conflict-unresolved":({files:e})=>({model:`conflict markers are left in ${ne(e)}`,zh:`${ae(e)} 中仍有冲突标记`}),"no-preset-for-worker":()=>({model:"No permission preset is as narrow as this Leader's, so no worker can be made for it.",zh:"没有哪个权限预设与该 Leader 的权限同样严格，因此无法为它创建执行会话。"}),"no-preset-for-successor":()=>({model:"no permission preset is as narrow as this session's",zh:"没有哪个权限预设与本会话的权限同样严格"}),"no-folder-for-successor":()=>({model:"this session has no working directory",zh:"本会话没有工作目录"})};var Gt={en:"Only the files that a call names have copies.",zh:"只有调用中指名的文件才有副本。"},Tr={"gap-no-git":()=>({model:"Git cannot be run in this repository, so no file has a copy.",zh:"无法在此仓库中运行 git，因此所有文件都没有副本。"}),"gap-home":()=>({model:`This repository takes in the whole home folder. ${Gt.en}`,zh:`此仓库包含整个主目录。${Gt.zh}`}),"gap-slow":()=>({model:`Git takes too long to look at this repository. ${Gt.en}`,zh:`git 检查此仓库耗时过长。${Gt.zh}`}),"gap-crowded":({limit:e})=>({model:`More than ${e} files are untracked, so of those only the ones that a call names have copies. Add the others to .gitignore.`,zh:`未跟踪的文件超过 ${e} 个，因此其中只有调用中指名的文件才有副本。请将其余文件加入 .gitignore。`}),"gap-large":({files:e,megabytes:t})=>({model:`These files are larger than ${t} MB or cannot be read, and have no copy: ${ne(e)}.`,zh:`以下文件大于 ${t} MB 或无法读取，没有副本：${ae(e)}。`}),"gap-left-out":({files:e})=>({model:`${e} file(s) have no copy, because too many files are uncommitted or their names are not UTF-8.`,zh:`有 ${e} 个文件没有副本，因为未提交的文件过多，或文件名不是 UTF-8。`}),"gap-disk":({error:e})=>({model:`Copies cannot be written to DSH's home (${e}).`,zh:`无法将副本写入 DSH 的主目录（${e}）。`}),"gap-full":({files:e})=>({model:`${e} file(s) have no copy, because the store has reached keepMegabytes.`,zh:`有 ${e} 个文件没有副本，因为存储已达到 keepMegabytes 的上限。`}),"undo-conflict":()=>({model:"Others have since changed the same lines, or have deleted or replaced the file.",zh:"此后他人改动了相同的行，或删除、替换了该文件。"}),"undo-committed":()=>({model:"The changes are committed.",zh:"这些改动已经提交。"}),"undo-no-copy":()=>({model:"There is no copy of the earlier version, or none can be made of the present one.",zh:"较早的版本没有副本，或无法为当前版本保存副本。"}),"undo-blocked":()=>({model:"The path is now a folder, or leads through a link or a file.",zh:"该路径现在是文件夹，或途经链接或文件。"}),"undo-moved-on":()=>({model:"The file has just changed again.",zh:"该文件刚刚又发生了变化。"}),"undo-unwritable":({error:e})=>({model:`The file cannot be written (${e}).`,zh:`无法写入该文件（${e}）。`}),"changes-off":()=>({model:"No changes are recorded, because the setting keepChanges is off.",zh:"设置 keepChanges 已关闭，因此不记录任何改动。"}),"changes-own-checkout":()=>({model:"This session works in a task's own checkout, whose changes are saved on the task's branch.",zh:"此会话在任务自己的检出目录中工作，其改动保存在任务的分支上。"}),"restore-needs-path":()=>({model:"Name a file: /restore <path>. /changes lists what was lost.",zh:"请指定文件：/restore <路径>。/changes 会列出丢失的内容。"}),"nothing-to-restore":({path:e})=>({model:`No version of ${e} that was overwritten or deleted is on record.`,zh:`记录中没有 ${e} 被覆盖或删除的版本。`}),"not-restored":({path:e,why:t},n)=>({model:`${e} was not restored. ${n(t).model}`,zh:`${e} 未恢复。${n(t).zh}`}),"loss-gone":()=>({model:"That version is no longer on record.",zh:"该版本已不在记录中。"})};var $r={exited:({exitCode:e})=>({model:`exit ${e}`,zh:`退出码 ${e}`}),"timed-out":()=>({model:"timed out",zh:"超时"}),"timed-out-after":({seconds:e})=>({model:`timed out after ${e} s`,zh:`${e} 秒后超时`}),killed:()=>({model:"killed",zh:"被终止"}),stopped:()=>({model:"stopped",zh:"已停止"}),interrupted:()=>({model:"interrupted",zh:"被重启打断"}),"in-background":()=>({model:"running in the background",zh:"后台运行中"}),"did-not-run":()=>({model:"did not run",zh:"未运行"}),unknown:()=>({model:"unknown",zh:"结果未知"})};function Bt(e){return{model:`This session's Agent Teams team (${e}) cannot move: its teammates stop, and its task list stays here.`,zh:`本会话的 Agent Teams 团队（${e}）无法交接：队友会停止，团队的任务列表留在原会话。`}}var ci={gone:"已不存在",incomplete:"不完整",emptied:"已被清空"},Cr={"checkout-remade":({damage:e,hadUnsavedWork:t,lost:n})=>{let r=n.names.length>0,[o,s]=t?[`Unsaved deletions were undone, and other unsaved work may be lost${r?`, as that in ${ne(n)} is`:""}.`,`未保存的删除已撤销，其他未保存的改动可能已丢失${r?`，已知丢失的有 ${ae(n)}`:""}。`]:["Nothing was lost.","没有丢失任何内容。"];return{model:`The worktree was ${e}, and was made again from its saved work and the files that survived. ${o}`,zh:`worktree ${ci[e]}，已根据保存的改动和幸存的文件重建。${s}`}},"changed-nothing":()=>({model:"The task changed nothing.",zh:"该任务没有任何改动。"}),"fails-as-it-was":({files:e,ended:t},n)=>({model:`The task changed tests or what the check runs: ${ne(e)}. With those as they were, the check fails (${n(t).model}).`,zh:`该任务改动了测试或检查所运行的内容：${ae(e)}。将它们还原后，检查未通过（${n(t).zh}）。`}),"conflict-untouched":({files:e})=>({model:`The worker left these conflicts as they were, so one side's change to each is dropped: ${ne(e)}.`,zh:`执行会话没有处理这些冲突，因此其中一方的改动被丢弃：${ae(e)}。`}),"hook-refused":({ended:e,output:t},n)=>({model:`The repository's pre-commit hook refuses the commit (${n(e).model}). ${t}`.trim(),zh:`仓库的 pre-commit 钩子拒绝了该提交（${n(e).zh}）。${t}`}),"not-reviewed":({cause:e},t)=>({model:`The work could not be tried with the earlier tests or the pre-commit hook: ${t(e).model}`,zh:`无法用原有测试或 pre-commit 钩子检验这些改动：${t(e).zh}`}),"left-out-key":()=>({model:"looks like a key",zh:"像是密钥"}),"left-out-large":()=>({model:"over 5 MB",zh:"超过 5 MB"}),"left-out-link":()=>({model:"links out of the tree",zh:"链接到工作树之外"}),"left-out-cache":()=>({model:"a tool's cache",zh:"工具的缓存"}),"left-out-repository":()=>({model:"a submodule or another repository",zh:"子模块或另一个仓库"}),"left-out-check":()=>({model:"written by the check",zh:"由检查写入"}),"left-out-setup":()=>({model:"written by the set-up",zh:"由准备命令写入"}),"nothing-ran":()=>({model:"Nothing ran: the worker executed no command, so it ran no test.",zh:"没有运行任何命令，因此也没有运行测试。"}),"unread-powershell":()=>({model:"Some commands are PowerShell that is not read, so what they ran and changed is unknown.",zh:"部分命令是未被解析的 PowerShell，无法得知它们运行和改动了什么。"}),"no-test-run":()=>({model:"None of the worker's commands looks like a test run.",zh:"运行过的命令中，没有一条像是测试。"}),"last-run-unknown":({command:e})=>({model:`The last run of \`${e}\` has no ending that is known, so it does not count as passed.`,zh:`\`${e}\` 的最后一次运行结果未知，不能算作通过。`}),"last-run-failed":({command:e,ended:t},n)=>({model:`The last run of \`${e}\` failed (${n(t).model}).`,zh:`\`${e}\` 的最后一次运行失败（${n(t).zh}）。`}),"last-run-unfinished":({command:e,ended:t},n)=>({model:`The last run of \`${e}\` did not get to its end (${n(t).model}).`,zh:`\`${e}\` 的最后一次运行没有跑完（${n(t).zh}）。`}),"exit-of-later-part":({command:e})=>({model:`The exit 0 of \`${e}\` is that of a later part of the line, not of the tests.`,zh:`\`${e}\` 的退出码 0 来自命令行的后续部分，而非测试本身。`}),"changed-after-run":({files:e})=>({model:`Files changed after the last run: ${e}.`,zh:`最后一次运行之后又改动了：${e}。`}),"still-in-background":({command:e})=>({model:`\`${e}\` is still running in the background, as far as the log shows.`,zh:`据日志所示，\`${e}\` 仍在后台运行。`}),"worked-elsewhere":({folder:e})=>({model:`The worker also worked in ${e}, which is no part of the task's folder.`,zh:`执行会话还在 ${e} 中工作过，该位置不属于任务的文件夹。`}),"person-steered":({messages:e})=>({model:`The person sent the worker ${e} message(s) during this task.`,en:`You sent the worker ${e} ${e===1?"message":"messages"} during this task.`,zh:`任务期间，你向执行会话发送了 ${e} 条消息。`}),"team-stays":({names:e})=>Bt(e),"summary-by-agent":()=>({model:"Summary, written by the previous agent",zh:"摘要（由上一个智能体撰写）"}),"summary-from-log":()=>({model:"Summary, built from the log",zh:"摘要（根据日志生成）"})};var Ut={"held-moving":{},"held-interrupted":{},"held-stopped":{},"held-refused":{},"held-archived":{},"held-offline":{},"held-idle":{}},Xn={"target-gone":{},"target-archived":{},"removed-from-queue":{},verbatim:be.verbatim},Rr=H(Xn);var Ir={"held-moving":()=>({model:"The session is handing off. This goes to its successor.",zh:"该会话正在交接，任务将交给接手的会话。"}),"held-interrupted":()=>({model:"The session was interrupted by a restart. This waits until the person continues it or writes there.",en:"The session was interrupted by a restart. This waits until you continue it or write there.",zh:"该会话被重启打断。你继续它或在其中发消息后，任务才会开始。"}),"held-stopped":()=>({model:"The person stopped the session. This waits until they write there.",en:"You stopped the session. This waits until you write there.",zh:"你停止了该会话。你在其中发消息后，任务才会开始。"}),"held-refused":()=>({model:"The session twice started a turn and did not take this. It waits until the person writes there.",en:"The session twice started a turn and did not take this. It waits until you write there.",zh:"该会话两次都没有接收任务。你在其中发消息后，任务才会开始。"}),"held-archived":()=>({model:"The session is archived. This waits until the person brings it back.",en:"The session is archived. This waits until you bring it back.",zh:"该会话已归档。你取消归档后，任务才会开始。"}),"held-offline":()=>({model:"The session is not loaded. This waits until the person opens it.",en:"The session is not loaded. This waits until you open it.",zh:"该会话未加载。你打开它后，任务才会开始。"}),"held-idle":()=>({model:"The session is idle, and inject does not wake it. This waits for its next turn.",zh:"该会话空闲，这条消息不会唤醒它，将在它的下一轮送达。"}),"target-gone":()=>({model:"The session no longer exists.",zh:"该会话已不存在。"}),"target-archived":()=>({model:"The session was archived.",zh:"该会话已归档。"}),"removed-from-queue":()=>({model:"The person removed it from the queue.",en:"You removed it from the queue.",zh:"你从队列中移除了它。"})};var Or={"merge-impossible":({cause:e},t)=>({model:`It cannot be merged now: ${t(e).model}.`,zh:`现在无法合并：${t(e).zh}。`}),"merge-worktree-in-use":()=>({model:"A session is at work in its worktree. Merge when it has finished.",zh:"有会话正在它的 worktree 中工作，请等其结束后再合并。"}),"merge-cut-off":({cause:e},t)=>({model:`The merge stopped while the main checkout's files were being replaced: ${t(e).model}. Merging again finishes it.`,zh:`替换主检出目录的文件时合并中断：${t(e).zh}。再次合并即可完成。`}),"merge-doubtful":({task:e,doubts:t},n)=>{let r=o=>t.map(s=>n(s)[o]).join(" ");return{model:`It is doubtful. ${r("model")} Only the person can merge it, by typing /merge ${e}.`,en:`It is doubtful. ${r("en")} To merge it anyway, type /merge ${e}.`,zh:`结果存疑。${r("zh")}如仍要合并，请输入 /merge ${e}。`}},"merge-changed-since-card":()=>({model:"Its work or the doubts about it are not what the approval card showed. Call merge_task again, for a new card.",en:"Its work or the doubts about it are not what the approval card showed, so it needs a new approval.",zh:"它的改动或存疑之处与审批卡片所示不同，需要重新审批。"}),"merge-conflict-sent-back":({target:e,files:t})=>({model:`It conflicts with ${e} in ${ne(t)}. Its worker is resolving that now. Merge again when its next report has come.`,zh:`与 ${e} 存在冲突：${ae(t)}。执行会话正在解决，请在收到它的下一份报告后再次合并。`}),"merge-conflict":({target:e,files:t})=>({model:`It conflicts with ${e} in ${ne(t)}. Dispatch a new worktree task, which starts from the target as it is now, to make the change again.`,zh:`与 ${e} 存在冲突：${ae(t)}。目标分支未改动。`}),"merge-check-failed":({ended:e,files:t},n)=>({model:`The check failed on the merged result (${n(e).model}). The task changed ${ne(t)}.`,zh:`合并结果未通过检查（${n(e).zh}）。目标分支未改动。`}),"merge-checkout-dirty":({files:e})=>({model:`The main checkout has uncommitted changes in ${ne(e)}. The person must commit them or put them aside.`,en:`The main checkout has uncommitted changes in ${ne(e)}. You must commit them or put them aside.`,zh:`${ae(e)} 有未提交的改动，请先提交或暂存。目标分支未改动。`}),"merge-checkout-busy":()=>({model:"A merge, a cherry-pick or a revert is unfinished in the main checkout.",zh:"主检出目录中有未完成的 merge、cherry-pick 或 revert。"}),"merge-checkout-locked":({file:e})=>({model:`Another git is at work in the main checkout, or has left its lock there: ${e}.`,zh:`另一个 git 进程正在主检出目录中运行，或遗留了锁文件：${e}。`}),"merge-files-claimed":({files:e})=>({model:`Another session has claimed ${ne(e)}. Merge when it has finished.`,zh:`${ae(e)} 已被其他会话认领。目标分支未改动。`}),"merge-target-moved":({target:e})=>({model:`${e} moved while the merge was checked. Call merge_task again.`,zh:`检查期间 ${e} 有了新提交，需要重新合并。目标分支未改动。`}),"kept-in-use":()=>({model:"a session is still at work in it",zh:"仍有会话在其中工作"})};var _r={"notice-continuing":()=>({model:"Continuing after a restart",zh:"重启后继续"}),"notice-restart":()=>({model:"A restart cut this session off",zh:"重启打断了此会话"}),"notice-task-cancelled":({task:e})=>({model:`Task ${e} was cancelled`,zh:`任务 ${e} 已取消`}),"notice-task-merged":({task:e})=>({model:`The person merged task ${e}`,en:`You merged task ${e}`,zh:`你合并了任务 ${e}`}),"notice-files-free":({paths:e})=>({model:`Free now: ${e}`,zh:`已空出：${e}`}),"notice-claim-ended":({paths:e})=>({model:`Claim ended: ${e}`,zh:`认领已结束：${e}`}),"notice-work-lost":({paths:e})=>({model:`Overwritten or deleted: ${e}`,zh:`已被覆盖或删除：${e}`}),"notice-work-changed":({paths:e})=>({model:`Changed by more than one session: ${e}`,zh:`多个会话都改动了：${e}`}),"notice-work-undone":({paths:e})=>({model:`Changes undone: ${e}`,zh:`改动已撤销：${e}`}),"notice-overwrote":({paths:e})=>({model:`Overwrote or deleted another's work: ${e}`,zh:`覆盖或删除了他人的改动：${e}`}),"notice-others-at-work":({sessions:e})=>({model:`${e} other session(s) at work here`,zh:`另有 ${e} 个会话在此工作`}),"notice-wrap-up":()=>({model:"The context is filling up: wrap up and hand off",zh:"上下文即将用满：请收尾并交接"}),"notice-handed-off":({successor:e})=>({model:`Handed off to ${e}`,zh:`已交接给 ${e}`})};var li={stopped:{model:"the person stopped the work",en:"you stopped the work",zh:"你停止了这项工作"},"cut-short":{model:"the last turn was cut short",zh:"上一轮没有做完"},background:{model:"a restart cut off background work, which will not report",zh:"重启打断了后台工作，它不会再汇报"},"unknown-call":{model:"a restart cut off a call whose outcome is unknown, so check before repeating anything",zh:"重启打断了一个调用，结果未知，重做之前需先核实"}},ui={wait:{model:"Say briefly where things stand, and wait for the person.",en:"The agent says briefly where things stand, and waits for you.",zh:"简要说明现状，然后等你指示。"},todo:{model:"Take up the first open todo.",zh:"处理第一项未完成的待办。"},"carry-on":{model:"Carry on with the latest request or task, which was not finished.",zh:"继续最近那项尚未完成的请求或任务。"},finish:{model:"Finish any open task. Otherwise say briefly where things stand, and wait for the person.",en:"The agent finishes any open task. Otherwise it says briefly where things stand, and waits for you.",zh:"完成尚未结束的任务；如果没有，就简要说明现状，然后等你指示。"}},zr={"summary-state":()=>({model:"State, as the agent last put it: ",zh:"现状（智能体最后的说法）："}),"summary-no-reply":()=>({model:"State: no reply yet.",zh:"现状：还没有回复。"}),"summary-open":({items:e,todos:t})=>{let n=e.map(r=>li[r]);return t>0&&n.push({model:`${t} todo(s)`,zh:`${t} 项待办`}),n.length===0&&n.push({model:"nothing that the log shows",zh:"日志中没有"}),{model:`Open: ${n.map(({model:r})=>r).join("; ")}.`,en:`Open: ${n.map(({model:r,en:o=r})=>o).join("; ")}.`,zh:`未完成的事项：${n.map(({zh:r})=>r).join("；")}。`}},"summary-next":({step:e})=>{let{model:t="",en:n=t,zh:r=""}=e?ui[e]:{};return{model:`Next step: ${t}`,en:`Next step: ${n}`,zh:`下一步：${r}`}},"report-sent-back":()=>({model:"[The check failed after this, and the task went back to the worker.]",zh:"[此后检查未通过，任务退回给了执行会话。]"})};var Dr={peers:"同伴",leader:"Leader",resume:"继续",handoff:"交接"},Pr={empty:{model:"is empty, or has a control character in it",zh:"为空，或含有控制字符"},unclosed:{model:"is a malformed glob: a brace or a bracket is not closed",zh:"不是有效的 glob：括号没有闭合"},unsupported:{model:'is a malformed glob: there are *, ?, ** and {a,b}, with no negation and no ".." after them',zh:"不是有效的 glob：只支持 *、?、** 和 {a,b}，不支持取反，其后也不能有“..”"},alternatives:{model:"has too many {a,b} alternatives, or has them after a $",zh:"的 {a,b} 选项过多，或紧跟在 $ 之后"}};function Kt({model:e,zh:t}){return{model:`Coordination is off in this DSH process. ${e}`,zh:`此 DSH 进程中的协作功能已关闭。${t}`}}var Mr={"host-unusable":({members:e})=>({model:`Coordination is off, because ${Ue(e).en}.`,zh:`协作功能已关闭，因为${Ue(e).zh}。`}),"second-host":({file:e})=>Kt({model:`Another DSH process holds ${e}, and only one process can coordinate a home's sessions. Use that process, or stop it and restart this one.`,zh:`另一个 DSH 进程正持有 ${e}，而一个主目录的会话只能由一个进程协调。请改用那个进程，或停止它后重启本进程。`}),"ledger-damaged":({path:e,place:t})=>Kt({model:`The ledger ${e} is damaged (${t?`at ${t}`:"it is not a JSON object"}). It was left as it is. Repair it or move it away, then restart DSH.`,zh:`账本 ${e} 已损坏（${t?`位置：${t}`:"不是 JSON 对象"}），文件保持原样。请修复或移走该文件，然后重启 DSH。`}),"ledger-newer":({path:e,format:t})=>Kt({model:`The ledger ${e} has format ${t}, from a newer release of this plugin. It was left as it is. Update the plugin and restart DSH.`,zh:`账本 ${e} 的格式为 ${t}，来自更新版本的插件，文件保持原样。请升级插件，然后重启 DSH。`}),"ledger-unopenable":({path:e,detail:t})=>Kt({model:`The ledger ${e} cannot be opened: ${t}`,zh:`无法打开账本 ${e}：${t}`}),"ledger-unwritable":({path:e,detail:t})=>{let n=`The ledger ${e} cannot be written (${t}). Nothing was changed.`;return{model:n,en:`${n} Check the disk's free space and the folder's permissions.`,zh:`账本 ${e} 无法写入（${t}），未做任何更改。请检查磁盘空间和文件夹权限。`}},"shutting-down":()=>({model:"Coordination is shutting down or restarting. Nothing was changed.",zh:"协作功能正在关闭或重启，未做任何更改。"}),"member-missing":({member:e})=>({model:`This DSH has no usable ${e}. Run /coordination-doctor.`,zh:`此 DSH 没有可用的 ${e}。请运行 /coordination-doctor。`}),"member-changed":({member:e})=>({model:`DSH's ${e} answered in a shape that this plugin does not know. Run /coordination-doctor.`,zh:`DSH 的 ${e} 返回了本插件无法识别的结构。请运行 /coordination-doctor。`}),"feature-off":({feature:e})=>({model:`The ${e} feature is off. Turn it on under Plugins > Coordination.`,zh:`“${Dr[e]}”功能已关闭。可在“插件 > 多会话协作”中开启。`}),"feature-unavailable":({feature:e,members:t})=>({model:`The ${e} feature is off, because ${Ue(t).en}.`,zh:`“${Dr[e]}”功能已关闭，因为${Ue(t).zh}。`}),"no-action":()=>({model:"There is no such action, or its feature is off.",en:"This feature is turned off.",zh:"该功能已关闭。"}),"request-malformed":({place:e})=>({model:`The request is malformed at ${e??"its top level"}.`,zh:`请求格式有误，位置：${e??"顶层"}。`}),"no-session":()=>({model:"There is no such session.",en:"This session no longer exists.",zh:"该会话已不存在。"}),"no-task":()=>({model:"There is no such task.",en:"This task no longer exists.",zh:"该任务已不存在。"}),"session-archived":()=>({model:"This session is archived.",zh:"该会话已归档。"}),"no-working-directory":()=>({model:"This session has no working directory.",zh:"该会话没有工作目录。"}),"handed-off":()=>({model:"This session has handed off. Its work goes on in its successor.",zh:"该会话已交接，工作在后继会话中继续。"}),"not-interrupted":()=>({model:"There is nothing to continue: no restart has cut this session off.",en:"There is nothing to continue: no restart has cut this session off, or it has already gone on.",zh:"无需继续：该会话没有被重启打断，或已经恢复。"}),"already-handed-off":({successor:e})=>({model:`This session has already handed off. Its work goes on in ${e}.`,zh:`该会话已交接，工作在 ${e} 中继续。`}),"handoff-not-due":()=>({model:"No handoff is due in this session.",zh:"该会话目前不需要交接。"}),"handoff-of-nothing":()=>({model:"There is nothing to hand off: this session is empty.",zh:"没有可交接的内容：该会话是空的。"}),"handoff-unread":()=>({model:"This session has not yet read the handoff that made it. Hand off after its next turn.",zh:"该会话还没有读到交给它的交接包。请在它的下一轮之后再交接。"}),"handoff-leaves-team":({names:e})=>({model:`Not handed off yet. ${Bt(e).model} Ask for the handoff again to go on without it.`,zh:`尚未交接。${Bt(e).zh}再次交接即可不带团队继续。`}),"next-too-long":({length:e,limit:t})=>({model:`What to do next is ${e} characters long; the limit is ${t} (handoffMaxChars).`,en:`What to do next is ${e} characters long; the limit is ${t} (handoffMaxChars). Shorten it, or raise the summary's length in the settings.`,zh:`“下一步做什么”有 ${e} 个字符，上限为 ${t}（handoffMaxChars）。请缩短，或在设置中调大摘要长度。`}),"successor-not-made":({cause:e},t)=>({model:`The successor could not be made, so this session goes on as it was: ${t(e).model}`,zh:`无法创建后继会话，本会话保持原样：${t(e).zh}`}),"merge-usage":()=>({model:"Give the id of one task, as in /merge T-1a2b3c. To take in a file that was left out, add --include and its path.",zh:"请给出一个任务的 id，例如 /merge T-1a2b3c。如需纳入被排除的文件，请加上 --include 及其路径。"}),"no-worktree":({task:e})=>({model:`${e} has no worktree: its changes are in the workspace already.`,zh:`${e} 没有 worktree，它的改动已经在工作区中。`}),"task-still-open":({task:e,status:t})=>({model:`${e} is still ${t} in that worktree. Merge once its report has come.`,zh:`${e} 在该 worktree 中尚未结束，请在收到它的报告后再合并。`}),"task-never-started":({task:e})=>({model:`${e} never started, so there is nothing to merge.`,zh:`${e} 从未开始，没有可合并的内容。`}),"not-left-out":({task:e,path:t})=>({model:`${e} has no left-out file ${t} that can be taken in. Give the path as its report does. A cache or another repository cannot be taken in.`,zh:`${e} 没有可以纳入的被排除文件 ${t}。请按报告中的写法给出路径。缓存和其他仓库无法纳入。`}),"merge-refused":({why:e,output:t,log:n},r)=>{let o=(c,l)=>[c,t,n&&l+n].filter(Boolean).join(`
`),{model:s,en:i,zh:a}=r(e);return{model:o(s,"All output: "),en:o(`Not merged. ${i}`,"All output: "),zh:o(`未合并。${a}`,"完整输出：")}},"release-needs-path":()=>({model:"Give a path: /release <path>. /claims lists them.",zh:"请给出路径：/release <路径>。可用 /claims 查看。"}),"nobody-holds":({path:e})=>({model:`Nobody holds ${e}. /claims lists what is held.`,zh:`没有会话持有 ${e}。可用 /claims 查看已认领的文件。`}),"path-unusable":({path:e,flaw:t})=>({model:`"${e}" ${Pr[t].model}. Nothing was changed.`,zh:`“${e}”${Pr[t].zh}。未做任何更改。`}),"path-outside":({path:e,workspace:t})=>({model:`"${e}" is outside the workspace ${t}. Nothing was changed.`,zh:`“${e}”不在工作区 ${t} 内。未做任何更改。`})};var Lr={blocked:"等你处理",interrupted:"已中断",failed:"失败",running:"运行中",queued:"排队中",waiting:"等待中",completed:"已完成",cancelled:"已取消"},Fr={"awaits-task":({task:e,until:t})=>({model:`It starts when ${e} is ${t}.`,zh:`${e} ${t==="merged"?"合并":"完成"}后开始。`}),"worker-busy":({task:e})=>({model:`The worker runs one task at a time, and is on ${e??"another Leader's"}.`,zh:`执行会话一次只做一个任务，当前在做${e?` ${e}`:"另一个 Leader 的任务"}。`}),"leader-archived":()=>({model:"It starts when the person brings its Leader back from the archive.",en:"It starts when you bring its Leader back from the archive.",zh:"你取消归档它的 Leader 之后开始。"}),"leader-halted":()=>({model:"It starts when the person continues its Leader.",en:"It starts when you continue its Leader.",zh:"继续它的 Leader 之后开始。"}),"no-free-slot":({maxWorkers:e})=>({model:`It starts when fewer than ${e} tasks (maxWorkers) are under way.`,zh:`进行中的任务少于 ${e} 个时开始。`}),"claims-unavailable":({members:e})=>({model:`It starts when its paths can be claimed. Claims are off, because ${Ue(e).en}.`,zh:`它的路径可以认领后开始。认领功能已关闭，因为${Ue(e).zh}。`}),"paths-held":({path:e})=>({model:`It starts when its paths are free: another session holds ${e}.`,zh:`路径空出后开始：${e} 正被其他会话持有。`}),"awaits-approval":({tool:e})=>({model:`The worker waits on the person for an approval for ${e}.`,en:`The worker waits on you for an approval for ${e}.`,zh:`执行会话在等你审批 ${e}。`}),"awaits-answer":()=>({model:"The worker waits on the person for an answer to a question.",en:"The worker waits on you for an answer to a question.",zh:"执行会话在等你回答问题。"}),"awaits-file":({path:e})=>({model:`The worker waits for a file that another session holds${e?`: ${e}`:""}.`,zh:`执行会话在等待其他会话持有的文件${e?`：${e}`:""}。`}),"awaits-reminder":({dueAt:e})=>({model:`The worker waits for a reminder that it set, due at ${Un(e)}.`,zh:`执行会话在等待它设置的提醒，时间为 ${Un(e)}。`}),"cut-off-by-restart":()=>({model:"DSH stopped while the worker was at work. It goes on when the person continues that session.",en:"DSH stopped while the worker was at work. It goes on when you continue that session.",zh:"DSH 在任务进行中停止。继续该会话后，任务随之恢复。"}),"empty-reply":()=>({model:"The worker ended with an empty reply.",zh:"执行会话以空回复结束。"}),"stopped-short":({stated:e})=>({model:`The worker stopped short and gives its status as "${e}".`,zh:`执行会话未能完成，自述状态为“${e}”。`}),"output-limit":()=>({model:"The model reached its output token limit, so the worker's reply is cut off.",zh:"模型达到输出 token 上限，回复被截断。"}),"turn-error":({detail:e})=>({model:`The worker's turn ended in an error: ${e}`,zh:`执行会话出错：${e}`}),"turn-unknown":({kind:e})=>({model:`The worker's turn ended as "${e}".`,zh:`执行会话的本轮以“${e}”结束。`}),"worker-not-started":({cause:e},t)=>({model:`The worker could not be started: ${t(e).model}`,zh:`无法启动执行会话：${t(e).zh}`}),"worker-gone":()=>({model:"The worker's session no longer exists.",zh:"执行会话已不存在。"}),"brief-refused":()=>({model:"The worker's session refused to take the brief.",zh:"执行会话拒收了任务说明。"}),"not-committed":({cause:e},t)=>({model:`Its work could not be committed: ${t(e).model}`,zh:`无法提交它的改动：${t(e).zh}`}),"conflict-left":({files:e})=>({model:`Its worker did not resolve the conflict with its target in ${ne(e)}.`,zh:`执行会话没有解决与目标分支的冲突：${ae(e)}。`}),"check-failed":({ended:e,run:t,runsAllowed:n},r)=>({model:`Its check failed (${r(e).model}), in run ${t} of at most ${n}.`,zh:`第 ${t} 次检查未通过（${r(e).zh}），最多检查 ${n} 次。`}),"cancelled-by-leader":()=>({model:"Its Leader cancelled it.",zh:"Leader 取消了该任务。"}),"cancelled-by-person":()=>({model:"The person cancelled it.",en:"You cancelled it.",zh:"你取消了该任务。"}),"worker-stopped":()=>({model:"The person stopped the worker.",en:"You stopped the worker.",zh:"你停止了执行会话。"}),"worker-stopped-waiting":()=>({model:"The person stopped or archived the worker while it waited.",en:"You stopped or archived the worker while it waited.",zh:"执行会话等待期间，你停止或归档了它。"}),"worker-archived":()=>({model:"The person archived the interrupted worker.",en:"You archived the interrupted worker.",zh:"你归档了已中断的执行会话。"}),"turn-aborted":({detail:e})=>({model:`A plugin stopped the worker's turn${e?`: ${e}`:"."}`,zh:`某个插件停止了执行会话。${e??""}`}),"leader-gone":()=>({model:"Its Leader's session no longer exists.",zh:"它的 Leader 会话已不存在。"}),"brief-lost":({why:e},t)=>{let{model:n="",en:r="",zh:o=""}=e?t(e):{};return{model:`The brief never reached the worker. ${n}`.trim(),en:`The brief never reached the worker. ${r}`.trim(),zh:`任务说明未能送达执行会话。${o}`}},"predecessor-ended":({task:e,status:t})=>({model:`It was to start after ${e}, which ended as ${t}.`,zh:`它的前置任务 ${e} ${t==="failed"?"失败了":"已取消"}。`})};var pi={...$r,...Er,...Ir,...Fr,...Or,...Cr,..._r,...zr,...Mr,...Tr};function Jn(e){let t=pi[e.code],n=t("params"in e?e.params:{},Jn);return{en:n.model,...n}}function Xt(e,t){return Jn(e)[t]}function jr(e,t,n){let r=t.map(Jn),o=s=>{let i=r.find(({model:a})=>s.startsWith(a));return i?i[n]+s.slice(i.model.length):s};return e.split(`
`).map(o).join(`
`)}var Wr=e=>e.toLocaleString("en"),qr=e=>new Intl.ListFormat("en").format(e),fi={peers:["Peers","Sessions in one folder message each other, and keep out of each other’s files."],leader:["Leader","One session hands briefs to workers and collects their reports."],resume:["Continue","Offers to carry on work that a crash or a restart cut off."],handoff:["Handoff","Moves work to a fresh session when the context fills up."],autoClaim:["Claim files on write","A session holds what it writes until its turn or task ends."],claimMinutes:["Minutes until a claim ends","Counted while its holder is inactive."],keepChanges:["Keep copies of uncommitted work","Records who changed each file, so that lost work can be restored."],keepMegabytes:["Megabytes of copies","For each repository. The oldest versions go first."],allowedPairs:["Allowed pairs","Empty allows all. Otherwise one pair a line: two session ids, then optionally how many messages they may exchange."],maxWorkers:["Tasks at once","For each Leader. The rest wait."],workerPreset:["Preset of new workers","Never the Leader’s own."],reportMaxChars:["Length of a report","In characters. The middle of a longer one is left out."],checkSeconds:["Time limit of a check","In seconds."],quietMinutes:["Report a silent worker after","In minutes. A command that is still running is no silence."],tokenBudget:["Token budget of a task","For a task that names none. It pauses there. 0 is no budget."],keepDays:["Days to keep leftovers","Copies of uncommitted work, files left out of a merge, check logs and spare checkouts."],workspaceRoots:["Folders for new workspaces","One a line. A Leader can create workspaces only inside these."],allowTools:["Other tools for a Leader","Names with commas between them, such as read, grep."],writeTools:["Leader tools that need approval","A tool that you take out runs without asking you."],fullAccessPresets:["Permission presets that skip approval","A Leader under one of these is never asked."],autoTrigger:["Let the agent hand off","When a handoff is due, the agent wraps up and does it without asking."],triggerRatio:["Due at this share of the context","Such as 0.65 or 65%."],triggerTokens:["Also due at this many tokens","0 turns this off."],minTurns:["Turns before one is due","A younger session is left alone."],cooldownMs:["Pause after a handoff","In milliseconds."],handoffMaxChars:["Length of the summary","In characters."],handoffCarryChars:["Length of what is carried","In characters: your requests, open todos and changed files."],handoffsPerHour:["Handoffs an hour","For one line of work. Your own do not count."],handoffsPerDay:["Handoffs a day","For one line of work. Your own do not count."]},Hr={locale:"en",say:e=>Xt(e,"en"),untitled:"Untitled session",cannotOpen:"This session cannot be opened. It may be archived or gone.",copyId:"Copy session id",copied:"Copied",close:"Close",dismiss:"Dismiss",loading:"Loading…",showAll:"Show all",showLess:"Show less",more:e=>`and ${e} more`,ago(e){return e<60?e<1?"just now":`${e} min ago`:e<1440?`${Math.floor(e/60)} h ago`:`${Math.floor(e/1440)} d ago`},context:{label:"Context in use",tokens:e=>`${e} tokens`,of:(e,t)=>`${e} of ${t} tokens`},lineStatus:{waiting:"Waits for you",interrupted:"Interrupted",failed:"Last turn failed",running:"Running",idle:"Idle",offline:"Not loaded"},taskStatus:{blocked:"Waits for you",interrupted:"Interrupted",failed:"Failed",running:"Running",queued:"Queued",waiting:"Waiting",completed:"Completed",cancelled:"Cancelled"},noAnswer:"DSH is not answering. Check that it is running, then try again.",problems:{offline:"DSH is not answering",offlineHint:"What you see may be out of date. The page reconnects by itself.",retry:"Try now",fault:"The plugin cannot work in this process.",settings:"Check the settings file",wrongValue:e=>`${e} has a wrong value, which is not used.`,unknownKey:e=>`There is no setting “${e}”.`,noMapping:"The plugin’s section must be a mapping, such as “peers: false”.",recent:"The plugin ran into a problem",stoodDown:"Not every feature can run on this DSH",standsDown:(e,t)=>`${e} is off. It needs ${qr(t)}, which this DSH lacks or has changed. Run /coordination-doctor for details.`,pageChanged:"Part of the plugin’s page is off",gaps:e=>`It needs ${qr(e)}, which this DSH’s page lacks or has changed. The rest works.`},settings:{readOnly:"These settings cannot be changed from this page. Edit the settings file on the machine that runs DSH.",count:e=>e===1?"1 setting":`${e} settings`,reset:"Reset",unsaved:"DSH did not save this. Check that its settings file is valid and writable.",defaultPreset:"DSH’s default",fields:fi,expects:{range:(e,t)=>`Enter a whole number from ${Wr(e)} to ${Wr(t)}.`,byKey:{triggerRatio:"Enter a share above 0 and up to 1, such as 0.65 or 65%.",claimMinutes:"Enter a number of minutes above 0 and up to 10,080, which is a week.",writeTools:"Choose from create_workspace, dispatch_task, cancel_task and merge_task."},byKind:{toggle:"The stored value is neither true nor false.",number:"Enter a number.",names:"Enter names with commas between them.",folders:"Each folder must be an absolute path, or start with ~.",pairs:"Each line needs two session ids, and may end with a number from 1 to 100.",preset:"Choose a preset."}}},resume:{title:"A restart cut this session off",continue:"Continue",continuing:"Continuing…",calls:{unknown:"Outcome unknown:",approvals:"Waited for approval:",jobs:"Background job cut off:",questions:"Not answered:",notStarted:"Never started:"},reply:"The agent was working on its next step. No tool was running.",subagents:e=>e===1?"1 subagent was cut off. Continue lets the agent resume it.":`${e} subagents were cut off. Continue lets the agent resume them.`,background:"Work in the background was cut off.",lostMessage:"The last message was cut off before it was recorded.",waiting:e=>`${e} waiting ${e===1?"message":"messages"} will also run.`},handoff:{due:"The context is filling up",explanation:"A fresh session can take over, with a summary and your own requests. This one then stops.",next:"What to do next (optional)",preview:"Preview the package",handOff:"Hand off",notNow:"Not now",movedTo:"Handed off to",movedHint:"The work goes on there. Writing here starts a new line of work.",earlier:"Open the session that handed off to this one",later:"Open the session that took over"},cards:{kinds:{peer:"Peer message",brief:"Task brief",report:"Task report",notice:"Task update",handoff:"Handoff package",check:"Failed check"},from:{peer:"Message from",brief:"Task from",report:"Report from",notice:"Update from",handoff:"Handoff from",check:"Check set by"},notYou:"Another agent, not you",notice:"Notice from the plugin",byPlugin:"The plugin, not you",check:"Check",setup:"Set-up",folder:"Folder",paths:"Claimed for the task",after:"Starts after",worktree:"Worktree",cancelledWithIt:"Cancelled with it",dispatch:"Dispatched task",taskFor:"Task for",taskForNew:"Task for a new session",notDispatched:"Not dispatched",brief:"Brief",package:{requests:"Your own words, carried over",task:"Open task",goal:"Unfinished goal",todos:"Open todos",tasks:"Tasks that report here",stopped:"Stopped by the handoff",reminders:"Reminders that moved here",leftOut:"Not everything fitted. The agent can read the rest with read_handoff.",exact:"Exact text"}},evidence:{title:"Evidence",source:"from the log and git, not from the worker’s words",verdicts:{passed:"Check passed",doubtful:"Doubtful",failed:"Check failed",unchecked:"Unchecked"},check:"Check, run by the plugin",files:"Changed files",leftOut:"Left out of the commit",wholeOutput:"All of the output:",commands:"Commands",lastCommands:(e,t)=>`The last ${e} of ${t} commands`,none:"None"},board:{title:"Board",withCount:e=>`Board: ${e} ${e===1?"needs":"need"} you`,withProblem:"Board: there is a problem",filter:"Filter sessions, tasks and files",empty:"Nothing here yet",emptyHint:"Sessions appear once they have had a turn. Start one with the Leader preset to have work split into tasks.",lines:"Lines of work",noLines:"No session was active in the last day.",earlier:"Earlier:",tasks:"Tasks",noTasks:"No tasks yet. A session with the Leader preset gives them out.",noMatch:"Nothing matches the filter.",showMore:(e,t)=>e<t?`Show ${e} of ${t} more`:`Show ${e} more`},needs:{title:"Needs you",none:"Nothing needs you right now.",approval:"Approval",allow:"Allow once",reject:"Reject",waitsForApproval:"Waiting for approval",notTaken:"DSH did not take the answer. The approval may already be answered or withdrawn.",behindAnother:"Answer this session’s other approval first.",open:"Open session",question:"Question",plan:"A plan waits for your review.",answer:"Answer",failure:"Failed task",details:"Report and evidence",continueAll:e=>`Continue all ${e}`},tasks:{worker:"Worker",report:"Report",latestWords:"The worker’s latest words",noReport:"The worker gave none.",cancel:"Cancel",keep:"Keep it",confirm:"Its Leader is told. Tasks that wait for it are cancelled too. Changed files stay changed.",confirmCancel:"Cancel the task",order:"Order",notDrawn:e=>`${e} more only in the list below`,after:e=>`After ${e.join(", ")}`,merge:{unmerged:"Not merged",refused:"Merge refused",merged:"Merged"},mergeInto:(e,t)=>t?`Merged into ${e} as ${t}.`:`Not merged into ${e} yet.`,staysOnDisk:e=>`It stays on disk: ${e}`},claims:{title:"Claimed files",release:"Release",waiting:"Waiting for it:",kinds:{explicit:"claimed it",task:"holds it for its task",reserved:"is next in the queue",auto:"is editing it"}}};var Vr={locale:"zh-CN",say:e=>Xt(e,"zh"),untitled:"未命名会话",cannotOpen:"无法打开该会话，它可能已归档或不存在。",copyId:"复制会话 ID",copied:"已复制",close:"关闭",dismiss:"忽略",loading:"加载中…",showAll:"展开全部",showLess:"收起",more:e=>`另有 ${e} 个`,ago(e){return e<60?e<1?"刚刚":`${e} 分钟前`:e<1440?`${Math.floor(e/60)} 小时前`:`${Math.floor(e/1440)} 天前`},context:{label:"上下文用量",tokens:e=>`${e} token`,of:(e,t)=>`${e} / ${t} token`},lineStatus:{waiting:"等你处理",interrupted:"已中断",failed:"上一轮失败",running:"运行中",idle:"空闲",offline:"未加载"},taskStatus:Lr,noAnswer:"DSH 没有响应。请确认它仍在运行，然后重试。",problems:{offline:"DSH 没有响应",offlineHint:"当前内容可能已过时。页面会自动重连。",retry:"立即重试",fault:"插件无法在此进程中工作。",settings:"请检查设置文件",wrongValue:e=>`${e} 的值有误，未被采用。`,unknownKey:e=>`没有名为“${e}”的设置。`,noMapping:"本插件的配置必须是键值映射，例如“peers: false”。",recent:"插件遇到了问题",stoodDown:"部分功能无法在当前 DSH 上运行",standsDown:(e,t)=>`“${e}”已停用：它需要 ${t.join("、")}，而当前 DSH 缺少或已更改这些接口。运行 /coordination-doctor 查看详情。`,pageChanged:"插件的部分界面已停用",gaps:e=>`它需要 ${e.join("、")}，而当前 DSH 的页面缺少或已更改这些接口。其余部分不受影响。`},settings:{readOnly:"无法在此页面更改这些设置。请在运行 DSH 的机器上编辑设置文件。",count:e=>`${e} 项设置`,reset:"重置",unsaved:"DSH 未能保存。请确认设置文件格式正确且可写。",defaultPreset:"DSH 默认",fields:{peers:["同伴","同一文件夹中的会话可以互发消息，且不会覆盖彼此的文件。"],leader:["Leader","由一个会话向执行会话派发任务，并汇总报告。"],resume:["继续","崩溃或重启打断工作后，提示你一键继续。"],handoff:["交接","上下文将满时，把工作移交给新会话。"],autoClaim:["写入时自动认领文件","会话写过的文件由它持有，直到本轮或任务结束。"],claimMinutes:["认领的有效分钟数","从持有者停止活动时算起。"],keepChanges:["为未提交的改动保留副本","记录每个文件由谁改动，以便恢复丢失的内容。"],keepMegabytes:["副本的容量上限（MB）","按每个仓库计，最旧的版本先删除。"],allowedPairs:["允许的会话对","留空表示不限制。否则每行一对：两个会话 ID，其后可加消息条数上限。"],maxWorkers:["同时进行的任务数","按每个 Leader 计，其余任务等待。"],workerPreset:["新执行会话的预设","不能是 Leader 预设。"],reportMaxChars:["报告长度","单位为字符，超长时省略中间部分。"],checkSeconds:["检查命令的时限","单位为秒。"],quietMinutes:["执行会话静默多久后报告","单位为分钟。命令仍在运行时不算静默。"],tokenBudget:["任务的 token 预算","用于未指定预算的任务，用完即暂停。0 表示不限。"],keepDays:["遗留内容的保留天数","包括未提交改动的副本、未纳入合并的文件、检查日志和备用的检出目录。"],workspaceRoots:["新工作区所在的文件夹","每行一个。Leader 只能在这些文件夹中创建工作区。"],allowTools:["Leader 可用的其他工具","用逗号分隔，例如 read, grep。"],writeTools:["需要审批的 Leader 工具","从中移除的工具将不经询问直接运行。"],fullAccessPresets:["免审批的权限预设","使用这些预设的 Leader 不会请求审批。"],autoTrigger:["允许智能体自行交接","需要交接时，智能体收尾后直接交接，不再询问。"],triggerRatio:["上下文达到此比例时交接","例如 0.65 或 65%。"],triggerTokens:["达到此 token 数时也交接","0 表示关闭。"],minTurns:["交接前的最少轮数","轮数不足的会话不会提示交接。"],cooldownMs:["两次交接的间隔","单位为毫秒。"],handoffMaxChars:["摘要长度","单位为字符。"],handoffCarryChars:["原样携带内容的长度","单位为字符，包括你的请求、未完成待办和改动的文件。"],handoffsPerHour:["每小时交接次数","按每条工作线计，你发起的不计入。"],handoffsPerDay:["每天交接次数","按每条工作线计，你发起的不计入。"]},expects:{range:(e,t)=>`请输入 ${e} 到 ${t} 之间的整数。`,byKey:{triggerRatio:"请输入大于 0 且不超过 1 的比例，例如 0.65 或 65%。",claimMinutes:"请输入大于 0 且不超过 10080（一周）的分钟数。",writeTools:"只能从 create_workspace、dispatch_task、cancel_task 和 merge_task 中选择。"},byKind:{toggle:"已保存的值既不是 true 也不是 false。",number:"请输入数字。",names:"请输入名称，用逗号分隔。",folders:"每个文件夹必须是绝对路径，或以 ~ 开头。",pairs:"每行需要两个会话 ID，末尾可加一个 1 到 100 的数字。",preset:"请选择一个预设。"}}},resume:{title:"此会话被重启打断",continue:"继续",continuing:"正在继续…",calls:{unknown:"结果未知：",approvals:"当时在等待审批：",jobs:"被打断的后台任务：",questions:"尚未回答：",notStarted:"尚未开始："},reply:"智能体当时正在准备下一步，没有工具在运行。",subagents:e=>`${e} 个子智能体被打断，继续后智能体可以恢复它们。`,background:"后台工作被打断。",lostMessage:"最后一条消息在记录之前被打断。",waiting:e=>`另有 ${e} 条等待中的消息也会执行。`},handoff:{due:"上下文即将用满",explanation:"可以由新会话接手，并带上摘要和你的原话。本会话随后停止。",next:"下一步做什么（可选）",preview:"预览交接包",handOff:"交接",notNow:"暂不",movedTo:"已交接给",movedHint:"工作在那里继续。在此发消息会开始一条新的工作线。",earlier:"打开交接前的会话",later:"打开接手的会话"},cards:{kinds:{peer:"同伴消息",brief:"任务说明",report:"任务报告",notice:"任务动态",handoff:"交接包",check:"检查未通过"},from:{peer:"消息来自",brief:"任务来自",report:"报告来自",notice:"动态来自",handoff:"交接自",check:"检查设定者"},notYou:"其他智能体，不是你",notice:"插件通知",byPlugin:"来自插件，不是你",check:"检查命令",setup:"准备命令",folder:"文件夹",paths:"为任务认领的路径",after:"前置任务",worktree:"工作树",cancelledWithIt:"一并取消",dispatch:"派发的任务",taskFor:"派发给",taskForNew:"派发给新会话",notDispatched:"未派发",brief:"任务说明",package:{requests:"你的原话",task:"未完成的任务",goal:"未完成的目标",todos:"未完成的待办",tasks:"向此会话报告的任务",stopped:"因交接而停止",reminders:"已转到此会话的提醒",leftOut:"部分内容未能放入，智能体可用 read_handoff 读取。",exact:"完整原文"}},evidence:{title:"证据",source:"取自日志和 git，而非执行会话的自述",verdicts:{passed:"检查通过",doubtful:"结果存疑",failed:"检查未通过",unchecked:"未检查"},check:"由插件运行的检查",files:"改动的文件",leftOut:"未纳入提交",wholeOutput:"完整输出：",commands:"命令",lastCommands:(e,t)=>`共 ${t} 条命令，以下是最后 ${e} 条`,none:"无"},board:{title:"看板",withCount:e=>`看板：${e} 项需要你处理`,withProblem:"看板：出现问题",filter:"筛选会话、任务和文件",empty:"这里还没有内容",emptyHint:"会话完成第一轮对话后会出现在这里。用 Leader 预设新建会话，即可把工作拆成任务。",lines:"工作线",noLines:"过去一天没有活动的会话。",earlier:"此前：",tasks:"任务",noTasks:"还没有任务。任务由使用 Leader 预设的会话派发。",noMatch:"没有符合筛选条件的内容。",showMore:(e,t)=>e<t?`再显示 ${e} 项（还有 ${t} 项）`:`再显示 ${e} 项`},needs:{title:"需要你处理",none:"目前没有需要你处理的事项。",approval:"审批",allow:"允许一次",reject:"拒绝",waitsForApproval:"等待审批",notTaken:"DSH 未接受该答复，此审批可能已被处理或撤回。",behindAnother:"请先处理该会话的另一项审批。",open:"打开会话",question:"提问",plan:"有一份计划等你审阅。",answer:"去回答",failure:"任务失败",details:"报告与证据",continueAll:e=>`全部继续（${e}）`},tasks:{worker:"执行会话",report:"报告",latestWords:"执行会话的最新回复",noReport:"执行会话没有给出报告。",cancel:"取消",keep:"保留",confirm:"将通知它的 Leader，等待它的任务一并取消。已修改的文件保持原样。",confirmCancel:"取消任务",order:"依赖顺序",notDrawn:e=>`另有 ${e} 个仅在下方列表中`,after:e=>`前置任务：${e.join("、")}`,merge:{unmerged:"未合并",refused:"合并被拒",merged:"已合并"},mergeInto:(e,t)=>t?`已合并到 ${e}（${t}）。`:`尚未合并到 ${e}。`,staysOnDisk:e=>`工作树仍保留在磁盘上：${e}`},claims:{title:"已认领的文件",release:"释放",waiting:"正在等待：",kinds:{explicit:"已认领",task:"为任务持有",reserved:"排在队首",auto:"正在编辑"}}};var Zn=(0,Pe.createContext)(void 0);function D(){let e=(0,Pe.useContext)(Zn);if(!e)throw new Error("A surface was mounted outside the app");return e}function fe({subscribe:e,get:t}){return(0,Pe.useSyncExternalStore)(e,t)}function f(){return fe(D().page.language)==="zh"?Vr:Hr}function re(e){let{feed:t}=D();return(0,Pe.useSyncExternalStore)(t.subscribe,()=>e(t.get()))}function A(e){return re(({sections:t})=>t[e])}function Ke(e){let{sessions:t}=D().page;return(0,Pe.useSyncExternalStore)(t.subscribe,()=>t.canOpen(e))}function Gr(e){let{sessions:t}=D().page,n=(0,Pe.useSyncExternalStore)(t.subscribe,()=>t.titleOf(e));return re(({sections:o})=>o.lines?.find(s=>s.sessionId===e)?.title)??n}var Qe=class extends Error{constructor(n){super(n.error);this.failure=n}failure};async function Me(e,t,n,r){let o=AbortSignal.timeout(4e4),i=await e.call(t,n,r?AbortSignal.any([r,o]):o);if(!i.ok)throw new Qe(i);return i.value}var et=require("react");var Ce=require("react/jsx-runtime"),di=/[\u202a-\u202e\u2066-\u2069]/g;function J(e){return e.replace(di,t=>`‹U+${t.charCodeAt(0).toString(16).toUpperCase()}›`)}function w({children:e}){return(0,Ce.jsx)("bdi",{children:J(e)})}function de({children:e}){return(0,Ce.jsx)("code",{className:"cs-code",children:J(e)})}function Br({children:e}){let[,t=e,n,r=""]=/^([^`]*)`(.*)`([^`]*)$/.exec(e)??[];return(0,Ce.jsxs)("bdi",{children:[J(t),n&&(0,Ce.jsx)(de,{children:n}),J(r)]})}function Z({children:e,code:t=!1}){return(0,Ce.jsx)("div",{className:t?"cs-text cs-scroll cs-mono":"cs-text cs-scroll",tabIndex:0,children:J(e)})}function Le({children:e}){let t=f(),n=(0,et.useRef)(null),[r,o]=(0,et.useState)(!1),[s,i]=(0,et.useState)(!1);return(0,et.useLayoutEffect)(()=>{let a=n.current;if(!a||r)return;let c=new ResizeObserver(()=>i(a.scrollHeight>a.clientHeight+1));return c.observe(a),()=>c.disconnect()},[r]),(0,Ce.jsxs)("div",{children:[(0,Ce.jsx)("div",{ref:n,className:r?"cs-text":"cs-text cs-clamped",children:J(e)}),s&&(0,Ce.jsx)("button",{type:"button",className:"cs-more","aria-expanded":r,onClick:()=>o(!r),children:r?t.showLess:t.showAll})]})}var Ur=require("react/jsx-runtime");function Yn(e,t){if(!(e instanceof Qe))return t.noAnswer;let{reason:n}=e.failure;return J(n?t.say(n):e.message)}function K({error:e}){let t=f();return e===void 0?null:(0,Ur.jsx)("p",{className:"cs-error",role:"alert",children:Yn(e,t)})}var At=require("react");var Qn="dsh-coordination-suite",oe="coordination-suite",Kr=`plugin:${Qn}`,Xr=`api/${oe}/call`;var tt=["peers","leader","resume","handoff"];function er(e,t){console.error(`[${oe}] ${e} failed.`,t)}function Jt(e,t){try{return t()}catch(n){er(e,n);return}}var Jr=Jt("Loading the components",()=>require("@deepseek-ai/dsh-client-ui-primitives"))??{},St={Button:({variant:e,size:t,...n})=>(0,At.createElement)("button",{type:"button",...n}),Input:({icon:e,...t})=>(0,At.createElement)("input",t),StateDot:({state:e})=>(0,At.createElement)("span",{className:"cs-dot","data-tone":e}),Tooltip:({children:e})=>e,writeClipboard:async()=>!1},{Button:Zr=St.Button,Input:pt=St.Input,StateDot:Yr=St.StateDot,Tooltip:Zt=St.Tooltip,writeClipboard:Qr=St.writeClipboard}=Jr;function he(e){let t=Jr[`Icon${e}Regular`];return n=>t&&(0,At.createElement)(t,{size:14,...n})}var Yt=he("CheckOutline"),eo=he("CloseOutline"),to=he("CopyOutline"),no=he("FolderClose"),Et=he("ShareOutline"),ro=he("InfoOutline"),oo=he("ChevronLeftOutline"),so=he("PaperPlaneOutline"),ft=he("ChevronRightOutline"),io=he("SearchOutline"),Fe=he("ChecklistOutline"),Qt=he("WarningOutline");var en=require("react/jsx-runtime"),Re={blocked:"warning",interrupted:"warning",failed:"error",running:"ongoing",queued:"quiet",waiting:"quiet",completed:"done",cancelled:"quiet"},tn={passed:"done",doubtful:"warning",failed:"error",unchecked:"quiet"},Tt={waiting:"warning",interrupted:"warning",failed:"error",running:"ongoing",idle:"quiet",offline:"quiet"};function Ie({tone:e}){return e==="quiet"||e==="ongoing"?(0,en.jsx)("span",{className:"cs-dot","data-tone":e,"aria-hidden":!0}):(0,en.jsx)(Yr,{state:e})}function F({tone:e="quiet",children:t}){return(0,en.jsx)("span",{className:"cs-tag","data-tone":e,children:t})}var ao=require("react/jsx-runtime");function P({variant:e="outline",onClick:t,...n}){return(0,ao.jsx)(Zr,{size:"sm",variant:e,onClick:r=>r.detail<2&&t(),...n})}var $t=require("react");function Y(){let{page:e}=D(),[t,n]=(0,$t.useState)({busy:!1,error:void 0});function r(s){n({busy:!0,error:void 0}),s().then(()=>n({busy:!1,error:void 0}),i=>n({busy:!1,error:i}))}return{...t,attempt:r,clearError:()=>n(({busy:s})=>({busy:s,error:void 0})),send:(s,i)=>r(()=>Me(e,s,i))}}function dt(e,t,n){let{page:r}=D(),o=JSON.stringify([t,n]),[s,i]=(0,$t.useState)({});return(0,$t.useEffect)(()=>{let a=!0,[c]=JSON.parse(o);return Me(r,e,c).then(l=>a&&i({request:o,value:l}),l=>a&&i({request:o,error:l})),()=>{a=!1}},[r,e,o]),{...s,stale:s.request!==o}}var nt=require("react/jsx-runtime");function nn(e){let t=fe(D().page.language);return e?.reason[t]}function rn(e){let{needs:t}=f(),n=Y(),r=o=>n.attempt(async()=>{if(!await e?.answer(o))throw new Qe({error:t.notTaken})});return{busy:n.busy,error:n.error,answer:r}}function on({busy:e,answer:t}){let{needs:n}=f();return(0,nt.jsxs)(nt.Fragment,{children:[(0,nt.jsx)(P,{disabled:e,onClick:()=>t(!1),children:n.reject}),(0,nt.jsx)(P,{variant:"primary",disabled:e,onClick:()=>t(!0),children:n.allow})]})}var mi=m({command:U(p(),Hn(/[\n\r]/))}),hi=/^(?:dispatch_task|cancel_task|merge_task|create_workspace|handoff_session|send_agent_message)$/;function sn({tool:e,reason:t}){return hi.test(e)&&!!t.en}function an(e,t=""){let n=Object.entries(e??{}),r=n.some(([s])=>s==="command"),o=([s,i])=>(s==="justification"||s==="sandbox_permissions")&&t.includes(String(i));return n.filter(s=>!o(s)&&!(r&&s[0]==="description")).map(([s,i])=>`${s==="command"?"$":`${s}:`} ${typeof i=="string"?i:JSON.stringify(i)}`).join(`
`)}function co({sections:e}){return(e.approvals??[]).filter(({args:t})=>ct(mi,t))}function cn({sessionId:e,tool:t,callId:n},r){return co(r).find(o=>o.sessionId===e&&o.tool===t&&o.callId===n)}function lo(e,t){let n=()=>co(e.get()).map(({id:o})=>o).join(),r=n();return e.subscribe(()=>{n()!==r&&(r=n(),t())})}var ke=require("react/jsx-runtime");function uo({approval:e}){let{needs:t}=f(),n=rn(e),r=nn(e),o=re(i=>cn(e,i));function s(i){let{key:a,target:c,repeat:l,altKey:u,ctrlKey:d,metaKey:E,shiftKey:b}=i,h=a==="Enter"&&!(c instanceof HTMLButtonElement);!h&&a!=="Escape"||u||d||E||b||(i.preventDefault(),i.stopPropagation(),!l&&!n.busy&&n.answer(h))}return(0,ke.jsxs)("section",{className:"cs cs-approval","aria-label":t.waitsForApproval,onKeyDown:s,children:[(0,ke.jsxs)("header",{className:"cs-row","data-tone":"warning",children:[(0,ke.jsx)(Ie,{tone:"warning"}),t.waitsForApproval]}),(0,ke.jsx)(Z,{children:r||e.tool}),o&&(0,ke.jsx)(Z,{code:!0,children:an(o.args,r)}),(0,ke.jsxs)("footer",{className:"cs-row cs-wrap",children:[(0,ke.jsx)(K,{error:n.error}),(0,ke.jsx)("div",{className:"cs-actions",children:(0,ke.jsx)(on,{...n})})]})]})}var po=`/* The card is shaped like DSH's own approval card. */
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
`;var $n=require("react");var Q=require("react/jsx-runtime");function fo({link:e,sections:{health:t,settings:n}}){let r=tt.some(o=>n?.unmet[o]?.length);return e==="offline"||r||!!(t?.fault||t?.recent.length||n?.wrong.length)}function mt({title:e,lines:t,children:n}){return(0,Q.jsxs)("div",{className:"cs-notice",role:"alert",children:[(0,Q.jsx)(Qt,{size:16}),(0,Q.jsxs)("div",{className:"cs-grow",children:[(0,Q.jsx)("strong",{children:e}),t.map(r=>(0,Q.jsx)("p",{children:J(r)},r))]}),n]})}function mo(){let{problems:e,settings:t}=f(),{unmet:n={}}=A("settings")??{},r=tt.flatMap(o=>{let s=n[o]??[];return s.length>0?[e.standsDown(t.fields[o][0],s)]:[]});return r.length>0&&(0,Q.jsx)(mt,{title:e.stoodDown,lines:r})}function ln(){let{feed:e,page:t}=D(),n=fe(t.gaps),{problems:r,say:o,dismiss:s}=f(),i=Y(),a=re(({link:b})=>b==="offline"),{fault:c,recent:l=[]}=A("health")??{},{known:u={},wrong:d=[]}=A("settings")??{},E=b=>b===""?r.noMapping:Object.hasOwn(u,b)?r.wrongValue(b):r.unknownKey(b);return a?(0,Q.jsx)(mt,{title:r.offline,lines:[r.offlineHint],children:(0,Q.jsx)(P,{onClick:e.restart,children:r.retry})}):(0,Q.jsxs)(Q.Fragment,{children:[c&&(0,Q.jsx)(mt,{title:r.fault,lines:[o(c)]}),d.length>0&&(0,Q.jsx)(mt,{title:r.settings,lines:d.map(E)}),n.length>0&&(0,Q.jsx)(mt,{title:r.pageChanged,lines:[r.gaps(n)]}),l.length>0&&(0,Q.jsx)(mt,{title:r.recent,lines:l,children:(0,Q.jsx)(P,{disabled:i.busy,onClick:()=>i.send("clear-problems",{}),children:s})})]})}var He=require("react");var un=require("react");var Ct=require("react/jsx-runtime"),tr=(0,un.createContext)(()=>{});function rt(){let{sessions:e}=D().page,t=(0,un.useContext)(tr);return n=>{e.open(n),t()}}function j({id:e,fallback:t}){let n=f(),r=rt(),o=Gr(e)??t??n.untitled;return Ke(e)?(0,Ct.jsx)("button",{type:"button",className:"cs-name cs-link",title:J(o),onClick:()=>r(e),children:(0,Ct.jsx)(w,{children:o})}):(0,Ct.jsx)("span",{className:"cs-name",title:n.cannotOpen,children:(0,Ct.jsx)(w,{children:o})})}var Rt=require("react/jsx-runtime");function pn({size:e}){return(0,Rt.jsxs)("svg",{width:e,height:e,viewBox:"0 0 16 16",fill:"none",stroke:"currentColor",strokeWidth:"1.3",strokeLinecap:"round","aria-hidden":!0,children:[(0,Rt.jsx)("rect",{x:"1.2",y:"1.2",width:"13.6",height:"13.6",rx:"3.2"}),(0,Rt.jsx)("path",{d:"M4.9 4.9v4.2M8 4.9v6.2M11.1 4.9v2.2"})]})}var yo=require("react");var ot=require("react/jsx-runtime"),ho=50;function je({first:e,children:t}){let{board:n}=f(),[r,o]=(0,yo.useState)(e),s=t.length-r;return(0,ot.jsxs)(ot.Fragment,{children:[(0,ot.jsx)("ul",{className:"cs-rows",children:t.slice(0,r)}),s>0&&(0,ot.jsx)("button",{type:"button",className:"cs-more cs-rows-more",onClick:()=>o(r+ho),children:n.showMore(Math.min(s,ho),s)})]})}var W=require("react/jsx-runtime"),gi=6;function vi({sessionId:e,path:t,name:n,kind:r,purpose:o,waiters:s}){let{claims:i}=f(),a=Y();return(0,W.jsxs)("li",{className:"cs-claim",children:[(0,W.jsxs)("div",{className:"cs-row",children:[(0,W.jsx)("div",{className:"cs-grow",children:(0,W.jsx)(de,{children:n})}),(0,W.jsx)(P,{disabled:a.busy,onClick:()=>a.send("release-claim",{sessionId:e,path:t}),children:i.release})]}),(0,W.jsxs)("div",{className:"cs-row cs-wrap cs-facts",children:[(0,W.jsx)(j,{id:e}),(0,W.jsx)(w,{children:o??i.kinds[r]})]}),s.length>0&&(0,W.jsxs)("div",{className:"cs-row cs-wrap cs-facts",children:[(0,W.jsx)("span",{"data-tone":"warning",children:i.waiting}),[...new Set(s)].map(c=>(0,W.jsx)(j,{id:c},c))]}),(0,W.jsx)(K,{error:a.error})]})}function go({query:e}){let{claims:t}=f(),n=(A("claims")??[]).filter(r=>ut(e,r.name,r.purpose,r.sessionId)).sort((r,o)=>o.waiters.length-r.waiters.length);return n.length===0?null:(0,W.jsxs)("section",{className:"cs-stack","aria-label":t.title,children:[(0,W.jsxs)("header",{className:"cs-row cs-section-head",children:[(0,W.jsx)("h3",{children:t.title}),(0,W.jsx)("span",{className:"cs-faint",children:n.length})]}),(0,W.jsx)("div",{className:"cs-panel",children:(0,W.jsx)(je,{first:gi,children:n.map(r=>(0,W.jsx)(vi,{...r},`${r.sessionId} ${r.path}`))})})]})}var ht=require("react/jsx-runtime"),vo=new Intl.NumberFormat("en",{notation:"compact",maximumSignificantDigits:3});function fn({use:e,spelledOut:t=!1}){let n=f(),r=vo.format(e.tokens);if(!e.window)return(0,ht.jsx)("span",{className:"cs-meter",children:n.context.tokens(r)});let o=Math.min(100,Math.round(100*e.tokens/e.window)),s=n.context.of(r,vo.format(e.window));return(0,ht.jsxs)("span",{className:"cs-meter",title:`${n.context.label}: ${s}`,children:[(0,ht.jsx)("span",{className:"cs-meter-bar",role:"meter","aria-label":n.context.label,"aria-valuenow":o,children:(0,ht.jsx)("span",{style:{width:`${o}%`}})}),o,"%",t&&` · ${s}`]})}var dn=require("react");var yt=require("react/jsx-runtime"),bi=1500;function nr({label:e,children:t,...n}){return(0,yt.jsx)(Zt,{label:e,side:"bottom",children:(0,yt.jsx)("button",{type:"button",className:"cs-icon-button","aria-label":e,...n,children:t})})}function gt({id:e}){let t=f(),[n,r]=(0,dn.useState)(!1);return(0,dn.useEffect)(()=>{let o=n?setTimeout(()=>r(!1),bi):void 0;return()=>clearTimeout(o)},[n]),(0,yt.jsx)(nr,{label:n?t.copied:t.copyId,onClick:()=>{Qr(e).then(r)},children:n?(0,yt.jsx)(Yt,{size:14}):(0,yt.jsx)(to,{size:14})})}var st=require("react/jsx-runtime");function vt({of:e,action:t}){let n=f(),{sessionId:r,cut:o,continuing:s}=e,i=t.busy||s;return(0,st.jsxs)(st.Fragment,{children:[o&&(0,st.jsx)(P,{variant:"ghost",disabled:i,onClick:()=>t.send("dismiss-interruption",{sessionId:r}),children:n.dismiss}),(0,st.jsx)(P,{variant:o?"primary":"outline",disabled:i,onClick:()=>t.send("continue",{sessionId:r}),children:s?n.resume.continuing:n.resume.continue})]})}var mn=require("react");var bo=require("react/jsx-runtime"),wi=2e4;function hn({time:e}){let t=f(),[n,r]=(0,mn.useState)(Date.now);(0,mn.useEffect)(()=>{let s=setInterval(()=>r(Date.now()),wi);return()=>clearInterval(s)},[]);let o=new Date(e);return(0,bo.jsx)("time",{className:"cs-faint cs-fixed",dateTime:o.toISOString(),title:o.toLocaleString(t.locale),children:t.ago(Math.max(0,Math.floor((n-e)/6e4)))})}var k=require("react/jsx-runtime"),ki=8,wo=Object.keys(Tt);function xi({line:e,task:t,dismissed:n}){let r=f(),o=Y(),{sessionId:s,status:i,context:a,earlier:c}=e,l=t?`${t.id} ${t.title}`:e.doing;return(0,k.jsxs)("li",{className:"cs-line",children:[(0,k.jsxs)("div",{className:"cs-row",children:[(0,k.jsx)(Ie,{tone:Tt[i]}),(0,k.jsx)(j,{id:s}),e.leader&&(0,k.jsx)(F,{children:"Leader"}),e.inWorktree&&(0,k.jsx)(F,{children:r.cards.worktree}),(0,k.jsxs)("div",{className:"cs-actions",children:[n&&(0,k.jsx)(vt,{of:n,action:o}),(0,k.jsx)(gt,{id:s})]})]}),l&&!e.title?.startsWith(l)&&(0,k.jsx)("p",{className:"cs-soft cs-one-line",title:J(l),children:(0,k.jsx)(w,{children:l})}),(0,k.jsxs)("div",{className:"cs-row cs-wrap cs-facts",children:[(0,k.jsx)("span",{"data-tone":Tt[i],children:r.lineStatus[i]}),(0,k.jsx)(hn,{time:e.activeAt}),a&&(0,k.jsx)(fn,{use:a})]}),c.length>0&&(0,k.jsxs)("div",{className:"cs-row cs-wrap cs-facts",children:[r.board.earlier,c.map(u=>(0,k.jsx)(j,{id:u},u))]}),(0,k.jsx)(K,{error:o.error})]})}function Ni(e,t){let n=Tt[e.status]==="quiet";return wo.indexOf(e.status)-wo.indexOf(t.status)||(n?t.activeAt-e.activeAt:0)}function ko({query:e}){let{board:t}=f(),n=A("interruptions")?.filter(({cut:i})=>!i),r=A("tasks")?.filter(i=>i.open),o=(A("lines")??[]).filter(i=>ut(e,i.title,i.workspace,i.doing,i.sessionId)).sort(Ni),s=({sessionId:i})=>{let a=r?.filter(c=>c.worker===i);return a?.find(c=>c.status!=="waiting")??a?.[0]};return(0,k.jsxs)("section",{className:"cs-stack","aria-label":t.lines,children:[(0,k.jsx)("header",{className:"cs-row cs-section-head",children:(0,k.jsx)("h3",{children:t.lines})}),o.length===0&&(0,k.jsx)("p",{className:"cs-placeholder",children:e?t.noMatch:t.noLines}),Array.from(Map.groupBy(o,i=>i.folder),([i,a])=>(0,k.jsxs)("section",{className:"cs-panel","aria-label":a[0]?.workspace??i,children:[(0,k.jsxs)("h4",{className:"cs-row",title:i,children:[(0,k.jsx)(no,{size:14}),(0,k.jsx)("span",{className:"cs-name",children:(0,k.jsx)(w,{children:a[0]?.workspace??i})}),(0,k.jsx)("span",{className:"cs-faint",children:a.length})]}),(0,k.jsx)(je,{first:ki,children:a.map(c=>(0,k.jsx)(xi,{line:c,task:s(c),dismissed:n?.find(l=>l.sessionId===c.sessionId)},c.id))})]},i))]})}var xo=require("react");var It=require("react/jsx-runtime");function ye({label:e,startsOpen:t=!1,children:n}){let[r,o]=(0,xo.useState)(t);return(0,It.jsxs)("div",{className:"cs-fold",children:[(0,It.jsxs)("button",{type:"button",className:"cs-more","aria-expanded":r,onClick:()=>o(!r),children:[(0,It.jsx)(ft,{size:12,className:"cs-chevron"}),e]}),r&&n]})}var xe=require("react/jsx-runtime"),Si=["unknown","approvals","jobs","questions","notStarted"];function yn({cut:e,waiting:t}){let{resume:n}=f(),r=Si.flatMap(i=>e[i].map(a=>({kind:i,text:a}))),o=[e.subagents.length>0&&n.subagents(e.subagents.length),e.background&&n.background,e.lostMessage&&n.lostMessage].filter(Boolean),s=[...o,r.length+o.length===0&&n.reply,t&&n.waiting(t)].filter(Boolean);return(0,xe.jsxs)(xe.Fragment,{children:[r.length>0&&(0,xe.jsx)("ul",{className:"cs-list cs-cut-off",children:r.map(({kind:i,text:a},c)=>(0,xe.jsxs)("li",{children:[(0,xe.jsx)("span",{className:"cs-soft",children:n.calls[i]})," ",i==="questions"?(0,xe.jsx)(w,{children:a}):(0,xe.jsx)(de,{children:a})]},c))}),s.length>0&&(0,xe.jsx)("p",{className:"cs-soft",children:s.join(" ")})]})}var Xe=require("react/jsx-runtime");function bt({kind:e,tone:t="warning",subject:n,actions:r,error:o,children:s}){return(0,Xe.jsxs)("li",{className:"cs-need","aria-label":e,children:[(0,Xe.jsxs)("div",{className:"cs-row cs-need-head",children:[(0,Xe.jsx)(F,{tone:t,children:e}),n]}),(0,Xe.jsxs)("div",{className:"cs-stack cs-need-body",children:[s,(0,Xe.jsx)(K,{error:o})]}),(0,Xe.jsx)("div",{className:"cs-actions",children:r})]})}var me=require("react/jsx-runtime");function No({callId:e,sessionId:t,tool:n,args:r}){let{needs:o}=f(),s=rt(),i=Ke(t),a=fe(D().page.approvals).get(t),c=a?.tool===n&&a.callId===e?a:void 0,l=rn(c),u=nn(c),d=c&&sn(c)?"":an(r,u),E=c?(0,me.jsx)(on,{...l}):(0,me.jsx)(P,{disabled:!i,onClick:()=>s(t),children:o.open}),b=(0,me.jsxs)(me.Fragment,{children:[(0,me.jsx)(j,{id:t}),(0,me.jsx)("span",{className:"cs-id",children:n})]});return(0,me.jsxs)(bt,{kind:o.approval,subject:b,actions:E,error:l.error,children:[u&&(0,me.jsx)(Z,{children:u}),d&&(0,me.jsx)(Z,{code:!0,children:d}),a&&!c&&(0,me.jsx)("p",{className:"cs-faint",children:o.behindAnother})]})}var Ot=require("react/jsx-runtime");function gn({items:e}){let{say:t}=f();return e.map((n,r)=>(0,Ot.jsxs)("p",{className:"cs-finding",children:[(0,Ot.jsx)(Qt,{}),(0,Ot.jsx)(Br,{children:t(n)})]},r))}var it=require("react/jsx-runtime");function ue({label:e,children:t}){return(0,it.jsxs)("div",{className:"cs-labelled",role:"group","aria-label":e,children:[(0,it.jsx)("div",{className:"cs-label","aria-hidden":!0,children:e}),t]})}function Oe({label:e,items:t}){return t.length===0?null:(0,it.jsx)(ue,{label:e,children:(0,it.jsx)("ul",{className:"cs-list",children:t.map((n,r)=>(0,it.jsx)("li",{children:n},r))})})}var bn=p(),vn=v(),Ai={"gap-no-git":{},"gap-home":{},"gap-slow":{},"gap-crowded":{limit:vn},"gap-large":{files:se,megabytes:vn},"gap-left-out":{files:vn},"gap-disk":{error:bn},"gap-full":{files:vn}},So={"undo-conflict":{},"undo-committed":{},"undo-no-copy":{},"undo-blocked":{},"undo-moved-on":{},"undo-unwritable":{error:bn}},Ei=H(So),Ao={...Ai,...So,"changes-off":{},"changes-own-checkout":{},"restore-needs-path":{},"nothing-to-restore":{path:bn},"not-restored":{path:bn,why:Ei},"loss-gone":{}};var We=p(),Eo={"checkout-remade":{damage:B(["gone","incomplete","emptied"]),hadUnsavedWork:De(),lost:se}},To={...Eo,"changed-nothing":{},"fails-as-it-was":{files:se,ended:ve},"conflict-untouched":{files:se},"hook-refused":{ended:ve,output:We},"not-reviewed":{cause:we}},rr={"left-out-key":{},"left-out-large":{},"left-out-link":{},"left-out-cache":{},"left-out-repository":{},"left-out-check":{},"left-out-setup":{}},$o={...To,"nothing-ran":{},"unread-powershell":{},"no-test-run":{},"last-run-unknown":{command:We},"last-run-failed":{command:We,ended:ve},"last-run-unfinished":{command:We,ended:ve},"exit-of-later-part":{command:We},"changed-after-run":{files:We},"still-in-background":{command:We},"worked-elsewhere":{folder:We}},Co={"person-steered":{messages:v()},"team-stays":{names:We},"summary-by-agent":{},"summary-from-log":{}},Uu=H(Eo),Ro=H(To),Ku=H(rr);var _t=p(),or={"merge-impossible":{cause:we},"merge-worktree-in-use":{},"merge-cut-off":{cause:we},"merge-doubtful":{task:_t,doubts:U(x(Ro),ze())},"merge-changed-since-card":{},"merge-conflict-sent-back":{target:_t,files:se},"merge-conflict":{target:_t,files:se},"merge-check-failed":{ended:ve,files:se},"merge-checkout-dirty":{files:se},"merge-checkout-busy":{},"merge-checkout-locked":{file:_t},"merge-files-claimed":{files:se},"merge-target-moved":{target:_t},"kept-in-use":{}},Ti={...or,...be},Io=H(Ti);var qe=p(),sr={"notice-continuing":{},"notice-restart":{},"notice-task-cancelled":{task:qe},"notice-task-merged":{task:qe},"notice-files-free":{paths:qe},"notice-claim-ended":{paths:qe},"notice-work-lost":{paths:qe},"notice-work-changed":{paths:qe},"notice-work-undone":{paths:qe},"notice-overwrote":{paths:qe},"notice-others-at-work":{sessions:v()},"notice-wrap-up":{},"notice-handed-off":{successor:qe},verbatim:be.verbatim},rp=H(sr);var $i=B(["stopped","cut-short","background","unknown-call"]),Ci=B(["wait","todo","carry-on","finish"]),Oo={"summary-state":{},"summary-no-reply":{},"summary-open":{items:x($i),todos:v()},"summary-next":{step:g(Ci)},"report-sent-back":{}};var $=p(),zo=U(x($),ze()),_o=B(tt),Ri=B(["empty","unclosed","unsupported","alternatives"]),Ii={"host-unusable":{members:zo},"second-host":{file:$},"ledger-damaged":{path:$,place:g($)},"ledger-newer":{path:$,format:v()},"ledger-unopenable":{path:$,detail:$}},Do={...Ii,"ledger-unwritable":{path:$,detail:$},"shutting-down":{},"member-missing":{member:$},"member-changed":{member:$},"feature-off":{feature:_o},"feature-unavailable":{feature:_o,members:zo},"no-action":{},"request-malformed":{place:g($)},"no-session":{},"no-task":{},"session-archived":{},"no-working-directory":{},"handed-off":{},"not-interrupted":{},"already-handed-off":{successor:$},"handoff-not-due":{},"handoff-of-nothing":{},"handoff-unread":{},"handoff-leaves-team":{names:$},"next-too-long":{length:v(),limit:v()},"successor-not-made":{cause:we},"merge-usage":{},"no-worktree":{task:$},"task-still-open":{task:$,status:$},"task-never-started":{task:$},"not-left-out":{task:$,path:$},"merge-refused":{why:Io,output:$,log:g($)},"release-needs-path":{},"nobody-holds":{path:$},"path-unusable":{path:$,flaw:Ri},"path-outside":{path:$,workspace:$}};var Ne=p(),ir={"awaits-task":{task:Ne,until:B(["complete","merged"])},"worker-busy":{task:g(Ne)},"leader-archived":{},"leader-halted":{},"no-free-slot":{maxWorkers:v()},"claims-unavailable":{members:U(x(Ne),ze())},"paths-held":{path:Ne},"awaits-approval":{tool:Ne},"awaits-answer":{},"awaits-file":{path:g(Ne)},"awaits-reminder":{dueAt:v()},"cut-off-by-restart":{},"empty-reply":{},"stopped-short":{stated:Ne},"output-limit":{},"turn-error":{detail:Ne},"turn-unknown":{kind:Ne},"worker-not-started":{cause:we},"worker-gone":{},"brief-refused":{},"not-committed":{cause:we},"conflict-left":{files:se},"check-failed":{ended:ve,run:v(),runsAllowed:v()},"cancelled-by-leader":{},"cancelled-by-person":{},"worker-stopped":{},"worker-stopped-waiting":{},"worker-archived":{},"turn-aborted":{detail:g(Ne)},"leader-gone":{},"brief-lost":{why:g(Rr)},"predecessor-ended":{task:Ne,status:B(["failed","cancelled"])}},Oi={...ir,...Ut,verbatim:be.verbatim},mp=H(Oi);var _i={...Kn,...be,...Ut,...Xn,...ir,...or,...$o,...rr,...Co,...sr,...Oo,...Do,...Ao},wn=H(_i);var Se=Nt([wn,U(p(),Ye(e=>({code:"verbatim",params:{text:e}})))]);var N=require("react/jsx-runtime"),zi=m({verdict:B(["passed","doubtful","failed","unchecked"]),check:g(m({command:p(),ended:g(Se),output:g(p()),log:g(p())})),findings:x(Se),files_changed:x(p()),files_changed_more:v(),diffstat:g(m({added:v(),removed:v()})),left_out:g(x(m({path:p(),reason:Se})),[]),left_out_more:g(v(),0),commands:x(m({command:p(),ended:Se})),commands_more:v()});function Po(e){return e.code==="exited"?e.params.exitCode===0?"done":"error":["timed-out","timed-out-after","killed"].includes(e.code)?"error":"quiet"}function kn({data:e}){let{evidence:t,say:n,more:r}=f(),o=$e(zi,e);if(!o.success)return null;let{verdict:s,check:i,findings:a,files_changed:c,files_changed_more:l,diffstat:u,left_out:d,left_out_more:E,commands:b,commands_more:h}=o.output;return(0,N.jsxs)("section",{className:"cs-evidence","aria-label":t.title,children:[(0,N.jsxs)("div",{className:"cs-row cs-wrap",children:[(0,N.jsx)("strong",{children:t.title}),(0,N.jsx)(F,{tone:tn[s],children:t.verdicts[s]}),(0,N.jsx)("span",{className:"cs-faint",children:t.source})]}),i&&(0,N.jsxs)(ue,{label:t.check,children:[(0,N.jsxs)("div",{className:"cs-command",children:[(0,N.jsx)(de,{children:i.command}),i.ended&&(0,N.jsx)(F,{tone:Po(i.ended),children:n(i.ended)})]}),i.output&&(0,N.jsx)(Z,{code:!0,children:i.output}),i.log&&(0,N.jsxs)("p",{className:"cs-faint",children:[t.wholeOutput," ",(0,N.jsx)(de,{children:i.log})]})]}),(0,N.jsx)(gn,{items:a}),(0,N.jsx)(ue,{label:t.files,children:(0,N.jsxs)("div",{className:"cs-chips",children:[c.map((S,T)=>(0,N.jsx)(de,{children:S},T)),c.length===0&&(0,N.jsx)("span",{className:"cs-soft",children:t.none}),l>0&&(0,N.jsx)("span",{className:"cs-faint",children:r(l)}),u&&c.length>0&&(0,N.jsx)("span",{className:"cs-faint",children:`+${u.added} −${u.removed}`})]})}),(0,N.jsx)(Oe,{label:E>0?`${t.leftOut} (${r(E)})`:t.leftOut,items:d.map(({path:S,reason:T},z)=>(0,N.jsxs)("div",{className:"cs-command",children:[(0,N.jsx)(de,{children:S}),(0,N.jsx)(F,{children:n(T)})]},z))}),(0,N.jsx)(Oe,{label:h>0?t.lastCommands(b.length,b.length+h):t.commands,items:b.map(({command:S,ended:T},z)=>(0,N.jsxs)("div",{className:"cs-command",children:[(0,N.jsx)(de,{children:S}),(0,N.jsx)(F,{tone:Po(T),children:n(T)})]},z))})]})}var cr=require("react/jsx-runtime");function ar({phrases:e,children:t}){return(0,cr.jsx)(Le,{children:jr(t,e,fe(D().page.language))})}function xn({children:e}){return(0,cr.jsx)(ar,{phrases:[{code:"report-sent-back"}],children:e})}var X=require("react/jsx-runtime");function Nn({task:e}){let{tasks:t,cards:n,loading:r,say:o}=f(),s=re(({sections:c})=>c.lines?.find(l=>e.open&&l.sessionId===e.worker)),{value:i,error:a}=dt("task",{taskId:e.id},[e,s?.activeAt,s?.context]);return i?(0,X.jsxs)("div",{className:"cs-stack cs-task-details",children:[e.worker&&(0,X.jsx)(ue,{label:t.worker,children:(0,X.jsx)("div",{className:"cs-row",children:(0,X.jsx)(j,{id:e.worker})})}),e.merge&&(0,X.jsxs)(ue,{label:n.worktree,children:[(0,X.jsx)("p",{children:(0,X.jsx)(w,{children:t.mergeInto(e.merge.target,e.merge.commit?.slice(0,7))})}),e.merge.reason&&(0,X.jsx)("p",{className:"cs-soft",children:(0,X.jsx)(w,{children:e.merge.commit?t.staysOnDisk(o(e.merge.reason)):o(e.merge.reason)})})]}),i.brief&&(0,X.jsx)(ue,{label:n.brief,children:(0,X.jsx)(Le,{children:i.brief})}),(i.report||!e.open)&&(0,X.jsx)(ue,{label:e.open?t.latestWords:t.report,children:i.report?(0,X.jsx)(xn,{children:i.report}):(0,X.jsx)("p",{className:"cs-soft",children:t.noReport})}),e.worker&&e.status!=="queued"&&(0,X.jsx)(kn,{data:i.evidence})]}):a?(0,X.jsx)(K,{error:a}):(0,X.jsx)("p",{className:"cs-faint",children:r})}var y=require("react/jsx-runtime"),Di=12;function Mo({approvals:e=[],questions:t=[],interruptions:n=[],tasks:r=[]}){return{approvals:e,questions:t,interruptions:n.filter(({cut:o})=>o),failures:r.filter(o=>o.needsPerson).reverse()}}function Sn(e){return Object.values(Mo(e)).flat().length}function Pi({sessionId:e,questions:t}){let{needs:n}=f(),r=rt(),o=(0,y.jsx)(P,{variant:"primary",disabled:!Ke(e),onClick:()=>r(e),children:n.answer});return(0,y.jsx)(bt,{kind:n.question,subject:(0,y.jsx)(j,{id:e}),actions:o,children:(0,y.jsx)(Z,{children:t.join(`
`)||n.plan})})}function Mi(e){let t=f(),n=Y(),{sessionId:r,cut:o,waiting:s}=e;return(0,y.jsx)(bt,{kind:t.lineStatus.interrupted,subject:(0,y.jsx)(j,{id:r}),actions:(0,y.jsx)(vt,{of:e,action:n}),error:n.error,children:o&&(0,y.jsx)(yn,{cut:o,waiting:s})})}function Li({task:e}){let t=f(),n=Y(),r=(0,y.jsxs)(y.Fragment,{children:[(0,y.jsx)("span",{className:"cs-name",children:(0,y.jsx)(w,{children:e.title})}),(0,y.jsx)("span",{className:"cs-id",children:e.id})]}),o=(0,y.jsx)(P,{disabled:n.busy,onClick:()=>n.send("dismiss-task",{taskId:e.id}),children:t.dismiss});return(0,y.jsxs)(bt,{kind:t.needs.failure,tone:"error",subject:r,actions:o,error:n.error,children:[(0,y.jsx)("p",{className:"cs-soft",children:(0,y.jsx)(w,{children:e.note?t.say(e.note):""})}),(0,y.jsx)(ye,{label:t.needs.details,children:(0,y.jsx)(Nn,{task:e})})]})}function Lo(){let{page:e}=D(),{needs:t}=f(),n=Y(),{approvals:r,questions:o,interruptions:s,failures:i}=Mo(re(({sections:l})=>l)),a=[...r.map(l=>(0,y.jsx)(No,{...l},l.id)),...o.map(l=>(0,y.jsx)(Pi,{...l},`${l.sessionId} ${l.id}`)),...s.map(l=>(0,y.jsx)(Mi,{...l},l.sessionId)),...i.map(l=>(0,y.jsx)(Li,{task:l},l.id))];async function c(){let l=[];for(let{sessionId:u}of s)await Me(e,"continue",{sessionId:u}).catch(d=>l.push(d));if(l.length>0)throw l[0]}return(0,y.jsxs)("section",{className:"cs-stack","aria-label":t.title,children:[(0,y.jsxs)("header",{className:"cs-row cs-section-head",children:[(0,y.jsx)("h3",{children:t.title}),a.length>0&&(0,y.jsx)("span",{className:"cs-badge",children:a.length}),(0,y.jsx)("div",{className:"cs-actions",children:s.length>1&&(0,y.jsx)(P,{disabled:n.busy,onClick:()=>n.attempt(c),children:t.continueAll(s.length)})})]}),(0,y.jsx)(K,{error:n.error}),a.length>0?(0,y.jsx)("div",{className:"cs-panel",children:(0,y.jsx)(je,{first:Di,children:a})}):(0,y.jsxs)("p",{className:"cs-row cs-placeholder",children:[(0,y.jsx)(Yt,{size:14}),t.none]})]})}var Tn=require("react");function Fi(e){let t=new Map;for(let{id:n,after:r}of e){let o=new Set(r.flatMap(s=>t.get(s)??[]));if(o.size>0)for(let[s,i]of t)o.has(i)&&t.set(s,n);t.set(n,n)}return[...Map.groupBy(e,n=>t.get(n.id)).values()].filter(n=>n.length>1).reverse()}function Fo(e){let t=Fi(e),n=t.filter(i=>i.some(a=>a.open)),r=n.length>0?n:t.slice(0,1),o=new Map,s=0;for(let i of r){let a=Math.max(0,i.findIndex(u=>u.open)),c=Math.max(0,Math.min(a-1,i.length-30)),l=[];for(let u of i.slice(c,c+30-o.size)){let d=u.after.flatMap(h=>o.get(h)??[]),E=Math.max(0,...d.map(h=>h.column+1)),b=Math.max(l[E]??s,d[0]?.row??s);l[E]=b+1,o.set(u.id,{task:u,column:E,row:b})}s=Math.max(s,...l)}return{nodes:[...o.values()],omitted:r.flat().length-o.size}}var lr=require("react");var q=require("react/jsx-runtime"),ji={unmerged:"quiet",refused:"error",merged:"done"};function An({task:e,startsOpen:t=!1}){let{tasks:n,evidence:r,say:o}=f(),s=Y(),[i,a]=(0,lr.useState)(t),[c,l]=(0,lr.useState)(!1);return(0,q.jsxs)("li",{className:"cs-task",children:[(0,q.jsxs)("div",{className:"cs-row",children:[(0,q.jsxs)("button",{type:"button",className:"cs-row cs-grow cs-task-title","aria-expanded":i,onClick:()=>a(!i),children:[(0,q.jsx)(ft,{size:12,className:"cs-chevron"}),(0,q.jsx)("span",{className:"cs-name",children:(0,q.jsx)(w,{children:e.title})}),(0,q.jsx)("span",{className:"cs-id",children:e.id})]}),(0,q.jsx)(hn,{time:e.at}),e.open&&(0,q.jsx)(P,{variant:"ghost",disabled:s.busy,onClick:()=>l(!c),children:c?n.keep:n.cancel})]}),(e.verdict||e.merge)&&(0,q.jsxs)("div",{className:"cs-chips",children:[e.verdict&&(0,q.jsx)(F,{tone:tn[e.verdict],children:r.verdicts[e.verdict]}),e.merge&&(0,q.jsx)(F,{tone:ji[e.merge.state],children:n.merge[e.merge.state]})]}),e.note&&(0,q.jsx)("p",{className:i?"cs-faint":"cs-faint cs-one-line",children:(0,q.jsx)(w,{children:o(e.note)})}),c&&e.open&&(0,q.jsxs)("div",{className:"cs-row cs-wrap cs-confirm",children:[(0,q.jsx)("p",{className:"cs-lead",children:n.confirm}),(0,q.jsx)(P,{variant:"primary",disabled:s.busy,onClick:()=>s.send("cancel-task",{taskId:e.id}),children:n.confirmCancel})]}),(0,q.jsx)(K,{error:s.error}),i&&(0,q.jsx)(Nn,{task:e})]})}var ie=require("react/jsx-runtime"),En=164,wt=48,zt=40,pr=14;function Dt({column:e,row:t}){return{left:e*(En+zt),top:t*(wt+pr)}}function ur(e,t,n){return`C${e+zt/2} ${t} ${e+zt/2} ${n} ${e+zt-4} ${n}`}function Wi(e,t){let[n,r]=[Dt(e),Dt(t)],[o,s,i,a]=[n.left+En,n.top+wt/2,r.left-zt,r.top+wt/2],c=n.top+wt+pr/2,l=o===i?ur(o,s,a):`${ur(o,s,c)}H${i}${ur(i,c,a)}`;return`M${o} ${s}${l}h3m-4 -3.5l4 3.5l-4 3.5`}function jo({tasks:e}){let t=f(),{nodes:n,omitted:r}=(0,Tn.useMemo)(()=>Fo(e),[e]),[o,s]=(0,Tn.useState)();if(n.length===0)return null;let i=n.find(({task:u})=>u.id===o)?.task,a=({task:u})=>n.filter(d=>u.after.includes(d.task.id)),c=Math.max(...n.map(u=>Dt(u).left))+En,l=Math.max(...n.map(u=>Dt(u).top))+wt+pr;return(0,ie.jsxs)("section",{className:"cs-status-group","aria-label":t.tasks.order,children:[(0,ie.jsxs)("h5",{className:"cs-row",children:[t.tasks.order,r>0&&(0,ie.jsx)("span",{className:"cs-faint",children:t.tasks.notDrawn(r)})]}),(0,ie.jsx)("div",{className:"cs-graph",children:(0,ie.jsxs)("div",{style:{width:c,height:l},children:[(0,ie.jsx)("svg",{width:c,height:l,"aria-hidden":!0,children:n.flatMap(u=>a(u).map(d=>(0,ie.jsx)("path",{d:Wi(d,u)},`${d.task.id} ${u.task.id}`)))}),n.map(u=>{let{id:d,title:E,status:b,merge:h}=u.task,S=a(u).map(({task:T})=>J(T.title));return(0,ie.jsxs)("button",{type:"button",className:"cs-node",style:{...Dt(u),width:En,height:wt},title:S.length>0?t.tasks.after(S):void 0,"aria-pressed":d===o,onClick:()=>s(d===o?void 0:d),children:[(0,ie.jsx)("span",{className:"cs-name",children:(0,ie.jsx)(w,{children:E})}),(0,ie.jsxs)("span",{className:"cs-row cs-faint",children:[(0,ie.jsx)(Ie,{tone:Re[b]}),h&&b==="completed"?t.tasks.merge[h.state]:t.taskStatus[b]]})]},d)})]})}),i&&(0,ie.jsx)("ul",{children:(0,ie.jsx)(An,{task:i,startsOpen:!0},i.id)})]})}var V=require("react/jsx-runtime"),qi=8,Hi=3,Vi=5,Gi=Object.keys(Re);function Bi({leader:e,tasks:t}){let n=f(),r=Map.groupBy(t,o=>o.status);return(0,V.jsxs)("li",{className:"cs-panel",children:[(0,V.jsxs)("h4",{className:"cs-row",children:[(0,V.jsx)(Fe,{size:14}),(0,V.jsx)(j,{id:e}),(0,V.jsx)("span",{className:"cs-faint",children:t.length})]}),(0,V.jsx)(jo,{tasks:t}),Gi.map(o=>{let s=r.get(o);if(!s)return null;let i=s.some(a=>a.open);return(0,V.jsxs)("section",{className:"cs-status-group","aria-label":n.taskStatus[o],children:[(0,V.jsxs)("h5",{className:"cs-row",children:[(0,V.jsx)(Ie,{tone:Re[o]}),n.taskStatus[o],(0,V.jsx)("span",{className:"cs-faint",children:s.length})]}),(0,V.jsx)(je,{first:i?qi:Hi,children:(i?s:s.sort((a,c)=>c.at-a.at)).map(a=>(0,V.jsx)(An,{task:a},a.id))})]},o)})]})}function Wo({query:e}){let{board:t}=f(),n=A("tasks")?.filter(s=>ut(e,s.title,s.id));if(!n)return null;let r=s=>Number(s.some(i=>i.open)),o=[...Map.groupBy(n,s=>s.leader)].reverse().sort(([,s],[,i])=>r(i)-r(s));return(0,V.jsxs)("section",{className:"cs-stack cs-tasks","aria-label":t.tasks,children:[(0,V.jsx)("header",{className:"cs-row cs-section-head",children:(0,V.jsx)("h3",{children:t.tasks})}),n.length===0?(0,V.jsx)("p",{className:"cs-placeholder",children:e?t.noMatch:t.noTasks}):(0,V.jsx)(je,{first:Vi,children:o.map(([s,i])=>(0,V.jsx)(Bi,{leader:s,tasks:i},s))})]})}var C=require("react/jsx-runtime");function Ui({query:e}){let{board:t,loading:n}=f(),r=re(i=>i.link),o=re(({sections:i})=>i.lines!==void 0),s=re(({sections:i})=>!i.lines?.length&&!i.tasks?.length&&!i.claims?.length&&Sn(i)===0);return r==="loading"?(0,C.jsx)("p",{className:"cs-empty",children:n}):!o||s&&r==="offline"?null:s?(0,C.jsxs)("div",{className:"cs-empty",children:[(0,C.jsx)(pn,{size:32}),(0,C.jsx)("strong",{children:t.empty}),(0,C.jsx)("p",{children:t.emptyHint})]}):(0,C.jsxs)("div",{className:"cs-board-content","data-stale":r==="offline",children:[(0,C.jsx)(Lo,{}),(0,C.jsxs)("div",{className:"cs-columns",children:[(0,C.jsxs)("div",{className:"cs-column",children:[(0,C.jsx)(ko,{query:e}),(0,C.jsx)(go,{query:e})]}),(0,C.jsx)(Wo,{query:e})]})]})}function qo({onClosed:e}){let{board:t,close:n}=f(),r=(0,He.useRef)(null),o=(0,He.useRef)(null),[s,i]=(0,He.useState)(""),a=(0,He.useCallback)(()=>{r.current?.close(),e()},[e]);return(0,He.useEffect)(()=>{r.current?.showModal(),o.current?.focus()},[]),(0,C.jsxs)("dialog",{ref:r,className:"cs cs-board","aria-label":t.title,onCancel:a,onClose:e,onMouseDown:c=>c.target===c.currentTarget&&a(),children:[(0,C.jsxs)("header",{className:"cs-board-head",children:[(0,C.jsx)("h2",{children:t.title}),(0,C.jsx)(pt,{className:"cs-input",icon:(0,C.jsx)(io,{size:14}),"aria-label":t.filter,placeholder:t.filter,value:s,onChange:c=>i(c.target.value)}),(0,C.jsx)("button",{type:"button",className:"cs-icon-button","aria-label":n,onClick:a,children:(0,C.jsx)(eo,{size:14})})]}),(0,C.jsx)("div",{ref:o,className:"cs-board-body",tabIndex:-1,children:(0,C.jsxs)(tr.Provider,{value:a,children:[(0,C.jsx)(ln,{}),(0,C.jsx)(mo,{}),(0,C.jsx)(Ui,{query:s})]})})]})}var Ae=require("react/jsx-runtime");function Ho({wide:e}){let{board:t}=f(),[n,r]=(0,$n.useState)(!1),o=(0,$n.useCallback)(()=>r(!1),[]),s=re(({link:c,sections:l})=>c==="online"?Sn(l):0),i=re(fo),a=s>0?t.withCount(s):i?t.withProblem:t.title;return(0,Ae.jsxs)(Ae.Fragment,{children:[(0,Ae.jsx)(Zt,{label:a,disabled:e||n,children:(0,Ae.jsxs)("button",{type:"button",className:"cs cs-board-button","data-wide":e,"aria-label":a,"aria-haspopup":"dialog",onClick:()=>r(!0),children:[(0,Ae.jsx)(pn,{size:e?16:18}),e&&(0,Ae.jsx)("span",{className:"cs-grow",children:t.title}),(s>0||i)&&(0,Ae.jsx)("span",{className:"cs-badge","data-tone":s>0?"warning":"error",children:s>99?"99+":s||"!"})]})}),n&&(0,Ae.jsx)(qo,{onClosed:o})]})}var Vo=`/*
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
`;var Go=`.cs-card {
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
`;var pe=te(p(),""),Je=te(x(p()),[]);var Cn=require("react/jsx-runtime");function ge({label:e,items:t}){let n=t.filter(Boolean);return n.length===0?null:(0,Cn.jsx)(ue,{label:e,children:(0,Cn.jsx)("div",{className:"cs-chips",children:n.map((r,o)=>(0,Cn.jsx)(de,{children:r},o))})})}var M=require("react/jsx-runtime"),Bo=te(Nt([x(p()),U(p(),Ye(e=>[e]))]),[]);function Uo(e,t){let n=$e(U(p(),qn(),m(e)),t);return n.success?n.output:O(m(e),{})}function Ko({args:e,result:t}){let n=f(),r=Uo({title:pe,brief:pe,session_id:pe,check:pe,setup:pe,isolation:pe,paths:Bo,after:Bo},e),o=Uo({task_id:pe,session_id:pe},t?.text??""),s=A("tasks")?.find(({id:c})=>c===o.task_id),i=s?s.worker:o.session_id||r.session_id,a=(0,M.jsxs)("div",{className:"cs-stack",children:[(0,M.jsx)("div",{className:"cs-text",children:J(r.brief)}),(0,M.jsx)(ge,{label:n.cards.setup,items:[r.setup]}),(0,M.jsx)(ge,{label:n.cards.check,items:[r.check]}),(0,M.jsx)(ge,{label:n.cards.paths,items:r.paths}),(0,M.jsx)(ge,{label:n.cards.after,items:r.after})]});return(0,M.jsxs)("article",{className:"cs cs-card","aria-label":n.cards.dispatch,children:[(0,M.jsxs)("header",{className:"cs-row",children:[(0,M.jsx)(Fe,{size:14}),(0,M.jsx)("span",{className:"cs-soft cs-fixed",children:i?n.cards.taskFor:n.cards.taskForNew}),i&&(0,M.jsx)(j,{id:i})]}),(0,M.jsxs)("div",{className:"cs-card-title",children:[(0,M.jsx)("strong",{children:(0,M.jsx)(w,{children:r.title})}),o.task_id&&(0,M.jsx)("span",{className:"cs-id",children:o.task_id}),r.isolation==="worktree"&&(0,M.jsx)(F,{children:n.cards.worktree}),s&&(0,M.jsx)(F,{tone:Re[s.status],children:n.taskStatus[s.status]}),t?.isError&&(0,M.jsx)(F,{tone:"error",children:n.cards.notDispatched})]}),t?.isError&&(0,M.jsx)("p",{className:"cs-soft",children:(0,M.jsx)(w,{children:t.text.replace(/^Error: /,"")})}),(0,M.jsx)(ye,{label:n.cards.brief,children:a})]})}var ss=require("react");function Xo(e){return e.slice(0,e.indexOf("-"))}var Ji=/^(?<headline>[^\n]*)\n<coordination-mail kind="(?<kind>\w+)" from="(?<from>[^"\n]*)"(?: task="(?<task>[^"\n]*)")?>\n[^\n]*\n(?<body>(?:> [^\n]*\n)*)(?<rest>[^]*)<\/coordination-mail>$/,Jo=/^<person-said n="\d+"(?: answering=("(?:[^"\\]|\\.)*"))?>([^]*?)<\/person-said>$/gm,Zi=/"(?:[^"\\]|\\.)*"/g;function Zo(e){return Array.from(e.matchAll(/^> (.*)$/gm),t=>t[1]).join(`
`)}function Rn(e){let t=Ji.exec(e)?.groups;if(!t)return;let{headline:n="",kind:r="",from:o="",task:s,body:i="",rest:a=""}=t,c=a.replace(Jo,"");try{return{kind:r,from:o,task:s,names:(n.match(Zi)??[]).map(l=>JSON.parse(l)),body:Zo(i),requests:Array.from(a.matchAll(Jo),([,l,u=""])=>({text:u,question:l&&JSON.parse(l)})),quoted:Zo(c),data:Object.fromEntries(Array.from(c.matchAll(/^(\w+): ([[{"].*)$/gm),([,l,u=""])=>[l,JSON.parse(u)]))}}catch{return}}var rs=require("react");var Yo=te(xt(p(),x(Be())),{});function Qo(e){let[t,n]=typeof e=="number"?["exited",{exitCode:e}]:[e].flat(),r=$e(wn,{code:t,params:n});return r.success?r.output:void 0}function fr(e,t,n=""){let r=t(e,n);return r!==void 0?r:Array.isArray(e)?e.map(o=>fr(o,t,n)):typeof e!="object"||e===null?e:Object.fromEntries(Object.entries(e).map(([o,s])=>[o,fr(s,t,o)]))}function Pt({codes:e,...t}){let n=new Map(Object.entries(O(Yo,e)).map(([o,s])=>[o,[...s]]));return fr(t,(o,s)=>typeof o=="string"&&n.has(s)?Qo(n.get(s)?.shift()):void 0)}function es(e,{codes:t}){return O(Yo,t)[e]?.flatMap(n=>Qo(n)??[])??[]}var R=require("react/jsx-runtime"),ts=m({open_todos:Je,changed_files:Je,stopped_by_the_handoff:Je,reminders_that_are_now_yours:Je,left_behind:te(x(Se),[]),unfinished_goal:pe,tasks_that_report_to_you:te(x(m({id:p(),title:p()})),[])});function Mt(e){return e.map((t,n)=>(0,R.jsx)(w,{children:t},n))}function dr({mail:e}){return(0,R.jsx)(gn,{items:O(ts,Pt(e?.data??{})).left_behind})}function ns({mail:e,text:t}){let{cards:n,evidence:r,say:o}=f(),s=n.package,i=O(ts,e.data),[a="",...c]=e.body.split(`
`),{heading:l}=Pt({...e.data,heading:a.replace(/:$/,"")});return(0,R.jsxs)(R.Fragment,{children:[(0,R.jsx)(ue,{label:o(O(Se,l)),children:(0,R.jsx)(ar,{phrases:es("phrases",e.data),children:c.join(`
`)})}),(0,R.jsx)(Oe,{label:s.requests,items:e.requests.map(({text:u,question:d},E)=>(0,R.jsxs)("div",{className:"cs-said",children:[d&&(0,R.jsx)("p",{className:"cs-faint",children:(0,R.jsx)(w,{children:d})}),(0,R.jsx)(Le,{children:u})]},E))}),e.quoted&&(0,R.jsx)(ue,{label:s.task,children:(0,R.jsx)(Le,{children:e.quoted})}),(0,R.jsx)(Oe,{label:s.goal,items:Mt(i.unfinished_goal?[i.unfinished_goal]:[])}),(0,R.jsx)(Oe,{label:s.todos,items:Mt(i.open_todos)}),(0,R.jsx)(Oe,{label:s.tasks,items:Mt(i.tasks_that_report_to_you.map(({id:u,title:d})=>`${u} ${d}`))}),(0,R.jsx)(Oe,{label:s.reminders,items:Mt(i.reminders_that_are_now_yours)}),(0,R.jsx)(dr,{mail:e}),(0,R.jsx)(Oe,{label:s.stopped,items:Mt(i.stopped_by_the_handoff)}),(0,R.jsx)(ge,{label:r.files,items:i.changed_files}),"left_out"in e.data&&(0,R.jsx)("p",{className:"cs-faint",children:s.leftOut}),(0,R.jsx)(ye,{label:s.exact,children:(0,R.jsx)(Z,{code:!0,children:t})})]})}var I=require("react/jsx-runtime"),Yi=te(B(["peer","brief","report","notice","handoff","check"]),"notice"),Qi=m({status:B(Object.keys(Re)),note:g(Se),steering:g(Se)}),ea=m({check:pe,folder:pe,paths_claimed_for_you:Je,cancelled_with_it:Je}),ta={peer:so,brief:Fe,report:Fe,notice:Fe,check:Fe,handoff:Et};function os({mail:e,text:t}){let n=f(),r=O(Yi,e.kind),o=ta[r],s=r==="report"?xn:Le,{task:i,evidence:a}=(0,rs.useMemo)(()=>Pt(e.data),[e]),c=O(te(g(Qi),void 0),i),l=O(ea,e.data),u=[c?.note,c?.steering].flatMap(d=>d?[n.say(d)]:[]);return(0,I.jsxs)("article",{className:"cs cs-card","aria-label":n.cards.kinds[r],children:[(0,I.jsxs)("header",{className:"cs-row cs-wrap",children:[(0,I.jsxs)("div",{className:"cs-row cs-lead",children:[(0,I.jsx)(o,{size:14}),(0,I.jsx)("span",{className:"cs-soft cs-fixed",children:n.cards.from[r]}),(0,I.jsx)(j,{id:e.from,fallback:e.names[e.task?1:0]}),(0,I.jsx)(gt,{id:e.from})]}),(0,I.jsx)(F,{children:r==="check"?n.cards.byPlugin:n.cards.notYou})]}),e.task&&(0,I.jsxs)("div",{className:"cs-card-title",children:[(0,I.jsx)("strong",{children:(0,I.jsx)(w,{children:e.names[0]??""})}),(0,I.jsx)("span",{className:"cs-id",children:e.task}),r==="check"&&(0,I.jsx)(F,{tone:"error",children:n.evidence.verdicts.failed}),c&&(0,I.jsx)(F,{tone:Re[c.status],children:n.taskStatus[c.status]})]}),u.length>0&&(0,I.jsx)("p",{className:"cs-soft",children:(0,I.jsx)(w,{children:u.join(" ")})}),r==="handoff"?(0,I.jsx)(ns,{mail:e,text:t}):e.body&&r!=="check"&&(0,I.jsx)(s,{children:e.body}),(0,I.jsx)(ge,{label:n.cards.check,items:[l.check]}),r==="check"&&e.body&&(0,I.jsx)(Z,{code:!0,children:e.body}),(0,I.jsx)(ge,{label:n.cards.folder,items:[l.folder]}),(0,I.jsx)(ge,{label:n.cards.paths,items:l.paths_claimed_for_you}),(0,I.jsx)(ge,{label:n.cards.cancelledWithIt,items:l.cancelled_with_it}),(0,I.jsx)(kn,{data:a})]})}var Ee=require("react/jsx-runtime");function is({id:e}){return Xo(e)!=="presence"}function na({text:e,summary:t}){let{cards:n}=f();return(0,Ee.jsxs)("article",{className:"cs cs-card","aria-label":n.notice,children:[(0,Ee.jsxs)("header",{className:"cs-row cs-wrap",children:[(0,Ee.jsx)(ro,{}),(0,Ee.jsx)("span",{className:"cs-soft cs-fixed",children:n.notice}),t&&(0,Ee.jsx)(w,{children:t})]}),(0,Ee.jsx)(ye,{label:n.package.exact,startsOpen:!t,children:(0,Ee.jsx)(Z,{children:e})})]})}function as(e){let{text:t}=e,n=(0,ss.useMemo)(()=>Rn(t),[t]);return n?(0,Ee.jsx)(os,{mail:n,text:t}):(0,Ee.jsx)(na,{...e})}var Ve=require("react/jsx-runtime");function cs({id:e,label:t,children:n}){let r=rt();return(0,Ve.jsx)(nr,{label:t,disabled:!Ke(e),onClick:()=>r(e),children:n})}function ls({sessionId:e}){let{handoff:t}=f(),n=A("handoffs"),r=n?.find(({to:s})=>s===e)?.from,o=n?.findLast(({from:s})=>s===e)?.to;return(0,Ve.jsxs)("span",{className:"cs cs-session-actions",children:[r&&(0,Ve.jsx)(cs,{id:r,label:t.earlier,children:(0,Ve.jsx)(oo,{})}),o&&(0,Ve.jsx)(cs,{id:o,label:t.later,children:(0,Ve.jsx)(ft,{})}),(0,Ve.jsx)(gt,{id:e})]})}function us({page:{sessions:e},feed:t}){let n,r;function o(){if(!r)return;let{from:a,current:c,to:l}=r;e.current()===a&&!e.canOpen(c??l)||(r=void 0,e.current()===a&&e.open(c??l))}function s(){let{link:a,sections:c}=t.get();if(a!=="online")return;let l=n,{handoffs:u}=c;n=u&&new Set(u.map(({to:d})=>d)),l&&(r=u?.find(({from:d,to:E})=>d===e.current()&&!l.has(E))??r),o()}let i=[t.subscribe(s),e.subscribe(o)];return()=>i.forEach(a=>a())}var Ft=require("react");var at=require("react/jsx-runtime");function Lt({icon:e,title:t,aside:n,actions:r,children:o}){return(0,at.jsxs)("section",{className:"cs cs-strip","aria-label":t,children:[(0,at.jsxs)("div",{className:"cs-row cs-wrap cs-strip-head",children:[(0,at.jsxs)("div",{className:"cs-row cs-lead",children:[e,(0,at.jsx)("strong",{children:t}),n]}),r&&(0,at.jsx)("div",{className:"cs-actions",children:r})]}),o]})}var L=require("react/jsx-runtime"),ra=250;function oa({sessionId:e,use:t,next:n}){let r=f(),[o,s]=(0,Ft.useState)(n);(0,Ft.useEffect)(()=>{let l=setTimeout(()=>s(n),ra);return()=>clearTimeout(l)},[n]);let{value:i,error:a,stale:c}=dt("handoff-preview",{sessionId:e,next:o},t.tokens);return a?(0,L.jsx)(K,{error:a}):(0,L.jsxs)("div",{className:"cs-stack cs-preview","aria-busy":c||o!==n,children:[(0,L.jsx)(dr,{mail:Rn(i??"")}),(0,L.jsx)(Z,{code:!0,children:i??r.loading})]})}function sa({sessionId:e,use:t}){let{handoff:n}=f(),r=Y(),[o,s]=(0,Ft.useState)(""),i=()=>r.send("handoff",{sessionId:e,next:o});return(0,L.jsxs)(Lt,{icon:(0,L.jsx)(Et,{size:14}),title:n.due,actions:(0,L.jsx)(fn,{use:t,spelledOut:!0}),children:[(0,L.jsx)("p",{className:"cs-soft",children:n.explanation}),(0,L.jsxs)("div",{className:"cs-row cs-wrap",children:[(0,L.jsx)(pt,{className:"cs-lead cs-input","aria-label":n.next,placeholder:n.next,value:o,disabled:r.busy,onChange:a=>{s(a.target.value),r.clearError()},onKeyDown:a=>a.key==="Enter"&&!a.nativeEvent.isComposing&&i()}),(0,L.jsxs)("div",{className:"cs-actions",children:[(0,L.jsx)(P,{variant:"ghost",disabled:r.busy,onClick:()=>r.send("handoff-decline",{sessionId:e}),children:n.notNow}),(0,L.jsx)(P,{variant:"primary",disabled:r.busy,onClick:i,children:n.handOff})]})]}),(0,L.jsx)(K,{error:r.error}),(0,L.jsx)(ye,{label:n.preview,children:(0,L.jsx)(oa,{sessionId:e,use:t,next:o})})]})}function ps({sessionId:e}){let{handoff:t}=f(),n=A("offers")?.[e],r=A("handoffs")?.find(({from:o,current:s})=>o===e&&s)?.current;return r?(0,L.jsx)(Lt,{icon:(0,L.jsx)(Et,{size:14}),title:t.movedTo,aside:(0,L.jsx)(j,{id:r}),children:(0,L.jsx)("p",{className:"cs-soft",children:t.movedHint})}):n?(0,L.jsx)(sa,{sessionId:e,use:n}):null}var ia=m({kind:le("approval"),sessionId:g(p()),toolName:p(),callId:g(p()),reason:g(p()),displayReason:te(m({en:g(p()),zh:g(p())}),{}),answer:lt()}),aa=Vt(p(),Be()),ca=Vt(p(),m({pendingInteraction:Be()}));function mr(e){let t=$e(ia,e);if(!t.success)return;let{sessionId:n,toolName:r,callId:o,reason:s,displayReason:i,answer:a}=t.output,c=i.en??s;return{sessionId:n,tool:r,callId:o,reason:{en:c,zh:i.zh??c},async answer(l){try{return await a.call(e,l?"allowed-once":"rejected"),!0}catch{return!1}}}}function fs(e){let t=new Map;for(let[n,r]of e){let o=r?mr(r):void 0;o&&t.set(n,o)}return t}function ds(e){return e.follow("uiSession","uiSession.pendingInteractions",new Map,t=>t.pendingInteractions?{source:t.pendingInteractions,read:n=>fs(O(aa,n))}:{source:t.sessionStatus,read:n=>fs(Array.from(O(ca,n),([r,o])=>[r,o.pendingInteraction]))})}var Ge=class{constructor(t){this.value=t}value;#e=new Set;get=()=>this.value;subscribe=t=>(this.#e.add(t),()=>this.#e.delete(t));set(t){if(t!==this.value){this.value=t;for(let n of this.#e)n()}}};var In=class{constructor(t){this.ctx=t}ctx;gaps=new Ge([]);#e=new Set;mark(t,n){let r=this.gaps.get();r.includes(t)===n&&this.gaps.set(n?r.filter(o=>o!==t):[...r,t])}fail(t,n){this.#e.has(t)||er(`Using ${t}`,n),this.#e.add(t),this.mark(t,!1)}attempt(t,n){try{return n()}catch(r){this.fail(t,r);return}}use(t,n,r){this.mark(n,!1),this.ctx.inject([t],o=>{this.mark(n,!0);let s=this.attempt(n,()=>r(o[t]));o.effect(()=>()=>{this.mark(n,!1),s?.()})})}follow(t,n,r,o){let s=new Ge(r);return this.use(t,n,i=>{let{source:a,read:c}=o(i),l=()=>{let d=this.attempt(n,()=>c(a.getSnapshot()));d!==void 0&&this.mark(n,!0),s.set(d??r)},u=a.subscribe(l);return l(),()=>{s.set(r),u()}}),s}};var la=m({byId:Gn(e=>typeof e=="object"&&e!==null)}),ua=m({title:p()}),pa=m({retainedBy:m({mainView:U(v(),Wn(1))})}),fa=m({archivedSessionIds:x(p())});function da(e){return Object.keys(e).find(t=>ct(pa,e[t]))}function ms(e){let t=e.follow("sessions","sessions.list",{},({list:s})=>({source:s,read:i=>({...O(la,i).byId})})),n=e.follow("workspaces","workspaces.list",[],({list:s})=>({source:s,read:i=>O(fa,i).archivedSessionIds})),r=new Ge(void 0);e.use("uiWorkspace","uiWorkspace.openSession",s=>(r.set(s.openSession.bind(s)),()=>r.set(void 0)));let o=s=>r.get()!==void 0&&Object.hasOwn(t.get(),s)&&!n.get().includes(s);return{subscribe(s){let i=[t,n,r].map(a=>a.subscribe(s));return()=>i.forEach(a=>a())},current:()=>da(t.get()),titleOf(s){let i=t.get()[s];return ct(ua,i)?i.title:void 0},canOpen:o,open:s=>o(s)&&e.attempt("uiWorkspace.openSession",()=>r.get()?.(s))}}var hs=te(xt(p(),Be()),{}),ma=m({status:p(),value:hs,user:hs,writable:De()}),ha=m({set:lt(),unset:lt()}),ya={values:{},changed:[],writable:!1};function ys(e){let t,{get:n,subscribe:r}=e.follow("configForms","configForms.get",ya,o=>(t=o.get(oe),xr(ha,t),{source:t,read(s){let{status:i,value:a,user:c,writable:l}=O(ma,s);return{values:a,changed:Object.keys(c),writable:l&&i==="ready"}}}));return{get:n,subscribe:r,set:async(o,s)=>await(s===void 0?t?.unset(o):t?.set(o,s))===!0}}var ws=U(x(m({text:g(p(),"")})),Ye(e=>e.map(t=>t.text).join(""))),ks=le("append"),ga=m({type:le("user/message"),surfaceOp:ks,data:m({source:m({kind:le(Kr),summary:g(p())}),id:p(),content:ws}),seq:v()}),xs={turn:v(),step:v()},gs=m({type:le("tool/call"),data:m({...xs,callId:p(),name:p(),arguments:p()})}),vs=m({type:le("tool/result"),surfaceOp:ks,data:m({...xs,message:m({source:m({callId:p()}),content:ws,isError:g(De(),!1)})})});function jt(e,t){let n=$e(e,t,{abortEarly:!0});return n.success?n.output:void 0}function Ns(e,t){return({key:n,id:r,state:o,start:s})=>{if(!o||!s)return null;let{event:i,location:a}=s;return{key:n,id:r,kind:e,target:"chat",anchorSeq:i.seq,location:a,visibility:"visible",groupTree:t,data:o}}}function Ss(e,t){function n(r){let o=jt(ga,r);if(!o)return;let{id:s,content:i,source:a}=o.data,c={id:s,text:i,summary:a.summary};return t(c)?{id:String(o.seq),message:c}:void 0}return{kind:e,target:"chat",match(r){let o=n(r);return o?{id:o.id,role:"start",exclusive:!0}:null},start:(r,{event:o})=>n(o)?.message??null,update:({state:r})=>r,buildViewNode:Ns(e,"input")}}function bs({turn:e,step:t},n){return`${e}/${t}/${n}`}function As(e,t){return{kind:e,target:"chat",match(n){let r=jt(gs,n)?.data;if(r)return r.name===t?{id:bs(r,r.callId),role:"start"}:null;let o=jt(vs,n)?.data;return o?{id:bs(o,o.message.source.callId),role:"update"}:null},start:(n,{event:r})=>({args:jt(gs,r)?.data.arguments??"",result:void 0}),update({state:n},{event:r}){let o=jt(vs,r)?.data.message;return n&&o?{...n,result:{text:o.content,isError:o.isError}}:n},buildViewNode:Ns(e,"turn")}}var Es=require("react"),yr=require("react/jsx-runtime"),hr=class extends Es.Component{state={failed:!1};static getDerivedStateFromError(){return{failed:!0}}componentDidCatch(t){this.props.onError(t)}render(){return this.state.failed?null:this.props.children}};function Ts(e,t,n,r,o){function s(l){t.fail(n.name,l),c?.()}let i=l=>(0,yr.jsx)(hr,{onError:s,children:(0,yr.jsx)(r,{...l})});function a(){t.mark(n.name,!0);let l=t.attempt(n.name,()=>e.register(n,i)),u=l&&o?.();return()=>{u?.(),l?.()}}t.mark(n.name,!1);let c=t.attempt(n.name,()=>e.inject(n.name,a));return()=>c?.()}var On=require("react/jsx-runtime"),va=5,$s="uiConversation.events.register",gr="conversation.composer",ba=m({sessionId:p()});function Cs(e){return t=>{let{sessionId:n}=O(ba,t);return(0,On.jsx)(e,{sessionId:n},n)}}function Rs(e,t,n){let{css:r,SettingsCard:o,BoardButton:s,SessionActions:i,strips:a,tools:c,messages:l,approvals:u}=n,d=(h,S,T)=>Ts(e.slots,t,h,S,T);function E(h,S){let T=({node:z})=>(0,On.jsx)(S,{...z.data});t.use("uiConversation",$s,z=>d({name:"conversation.chat.node",key:h.kind},T,()=>t.attempt($s,()=>z.events.register(h))??(()=>{})))}e.effect(()=>{let h=document.head.appendChild(document.createElement("style"));return h.textContent=r,()=>h.remove()}),d({name:"plugins.bundle.config",key:Qn},o),d({name:"sidebar.footer.action",id:oe},s),d({name:"conversation.session.header.utilities",id:oe},Cs(i));for(let[h,S]of Object.entries(a))d({name:"conversation.input.dock",id:`${oe}/${h}`,order:va},Cs(S));E(Ss(`${oe}/message`,l.shows),l.Card);for(let[h,S]of Object.entries(c))E(As(`${oe}/${h}`,h),S);d({name:gr,select({pendingInteraction:h}){let S=mr(h);return S&&u.shows(S)?S:null}},({matched:h})=>(0,On.jsx)(u.Card,{approval:h},h.callId));function b(){if(t.gaps.get().includes(gr))return;d({name:gr,select:()=>null},()=>null)()}e.effect(()=>u.onChange(b))}var wa=m({active:p()});function Is(e,t){e.inject(["slots"],n=>{Jt("Starting",()=>{for(let r of t(ka(n)))n.effect(()=>r)})})}function ka(e){let t=new In(e);return{language:t.follow("locale","locale","en",n=>({source:n,read:r=>O(wa,r).active.startsWith("zh")?"zh":"en"})),sessions:ms(t),settings:ys(t),approvals:ds(t),gaps:t.gaps,call:xa,onReconnect:n=>e.on("connection/reset",n),mount:n=>Rs(e,t,n)}}async function xa(e,t,n){let r=await fetch(new URL(Xr,document.baseURI),{method:"POST",headers:{"content-type":"application/json"},body:JSON.stringify({action:e,payload:t}),signal:n});if(!r.ok)throw new Error(`DSH refused the call ${e} (HTTP ${r.status})`);return r.json()}var Os=`/* Every colour is one of DSH's variables, so the plugin follows the light and the dark theme. */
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
`;var Ze=require("react/jsx-runtime");function Sa({interruption:e,cut:t}){let n=f(),r=Y();return(0,Ze.jsxs)(Lt,{icon:(0,Ze.jsx)(Ie,{tone:"warning"}),title:n.resume.title,actions:(0,Ze.jsx)(vt,{of:e,action:r}),children:[(0,Ze.jsx)(yn,{cut:t,waiting:e.waiting}),(0,Ze.jsx)(K,{error:r.error})]})}function _s({sessionId:e}){let t=A("interruptions")?.find(n=>n.sessionId===e);return t?.cut?(0,Ze.jsx)(Sa,{interruption:t,cut:t.cut}):null}var Ms=require("react");var Wt=require("react");var zn={autoClaim:["peers","toggle"],claimMinutes:["peers","number"],keepChanges:["peers","toggle"],keepMegabytes:["peers","number"],allowedPairs:["peers","pairs"],maxWorkers:["leader","number"],workerPreset:["leader","preset"],reportMaxChars:["leader","number"],checkSeconds:["leader","number"],quietMinutes:["leader","number"],tokenBudget:["leader","number"],keepDays:["leader","number"],workspaceRoots:["leader","folders"],allowTools:["leader","names"],writeTools:["leader","names"],fullAccessPresets:["leader","names"],autoTrigger:["handoff","toggle"],triggerRatio:["handoff","number"],triggerTokens:["handoff","number"],minTurns:["handoff","number"],cooldownMs:["handoff","number"],handoffMaxChars:["handoff","number"],handoffCarryChars:["handoff","number"],handoffsPerHour:["handoff","number"],handoffsPerDay:["handoff","number"]};function _n(e){if(typeof e!="object"||e===null)return String(e??"");if(Array.isArray(e))return e.map(_n).join(" ");let{sessions:t,maxMessages:n}=e;return t?_n([t,n]).trim():JSON.stringify(e)}function zs(e,t){return Array.isArray(t)?t.map(_n).join(e==="names"?", ":`
`):_n(t)}function Aa(e){let t=e.split(/[\s,，]+/);return t.length===3?{sessions:t.slice(0,2),maxMessages:t[2]}:t}function Ds(e,t){if(e!=="folders"&&e!=="pairs")return t;let n=t.split(`
`).flatMap(r=>r.trim()||[]);return e==="pairs"?n.map(Aa):n}function Ps(e,t){let{page:n}=D(),r=f(),{values:o,changed:s,writable:i}=fe(n.settings),{known:a,wrong:c}=A("settings")??{},[l,u]=(0,Wt.useState)(),[d,E]=(0,Wt.useState)(),b=(0,Wt.useRef)(Promise.resolve());function h(z){b.current=b.current.then(async()=>{let _e=await z().catch(qt=>({error:qt}));E(_e),_e||u(qt=>qt===l?void 0:qt)})}let S=async z=>await n.settings.set(e,z)?void 0:"unsaved";function T(){if(typeof d=="object")return Yn(d.error,r);if(d==="unsaved")return r.settings.unsaved;if(!d&&!c?.includes(e))return;let z=a?.[e],{expects:_e}=r.settings;return z?_e.range(...z):_e.byKey[e]??_e.byKind[t]}return{text:l??zs(t,o[e]),changed:s.includes(e)||d==="wrong",disabled:!i,problem:T(),edit:u,save(z=l===void 0?void 0:Ds(t,l)){z!==void 0&&h(async()=>{let _e=await Me(n,"check-setting",{key:e,value:z});return _e.valid?S(t==="folders"?z:_e.value):"wrong"})},reset:()=>h(()=>S(void 0))}}var ce=require("react/jsx-runtime");function Ea({name:e,setting:t,shared:n}){let r=A("settings")?.on.includes(e)??t.text==="true";return(0,ce.jsx)("button",{type:"button",role:"switch",className:"cs-switch","aria-checked":r,onClick:()=>t.save(!r),...n})}function Ta({setting:e,shared:t}){let n=f(),{value:r=[]}=dt("worker-presets",{});return(0,ce.jsx)("select",{className:"cs-select",value:e.text,onChange:o=>e.save(o.target.value),...t,children:[...new Set(["",...r,e.text])].map(o=>(0,ce.jsx)("option",{value:o,children:o||n.settings.defaultPreset},o))})}function Dn({kind:e,setting:t,shared:n}){let r={...n,value:t.text,spellCheck:!1,onChange:s=>t.edit(s.target.value),onBlur:()=>t.save()},o=s=>s.key==="Enter"&&!s.nativeEvent.isComposing&&t.save();return e==="folders"||e==="pairs"?(0,ce.jsx)("textarea",{className:"cs-textarea",rows:2,...r}):(0,ce.jsx)(pt,{className:"cs-input",onKeyDown:o,...r})}var $a={toggle:Ea,preset:Ta,number:Dn,names:Dn,folders:Dn,pairs:Dn};function vr({name:e,kind:t,locked:n=!1}){let{settings:r}=f(),o=Ps(e,t),s=(0,Ms.useId)(),[i,a]=r.fields[e],c=$a[t],l={id:s,disabled:o.disabled||n,"aria-describedby":`${s}-hint ${s}-problem`,"aria-invalid":o.problem!==void 0};return(0,ce.jsxs)("div",{className:"cs-field","data-kind":t,children:[(0,ce.jsxs)("div",{className:"cs-field-words",children:[(0,ce.jsxs)("div",{className:"cs-row",children:[(0,ce.jsx)("label",{htmlFor:s,title:e,children:i}),o.changed&&(0,ce.jsx)("button",{type:"button",className:"cs-more","aria-label":`${r.reset}: ${i}`,disabled:o.disabled,onClick:o.reset,children:r.reset})]}),(0,ce.jsx)("p",{id:`${s}-hint`,className:"cs-faint",children:a})]}),(0,ce.jsx)(c,{name:e,kind:t,setting:o,shared:l}),o.problem&&(0,ce.jsx)("p",{id:`${s}-problem`,className:"cs-error",role:"alert",children:o.problem})]})}var Te=require("react/jsx-runtime");function Ca({feature:e}){let{settings:t,problems:n}=f(),{wrong:r,unmet:o}=A("settings")??{},s=o?.[e]??[],i=Object.keys(zn).filter(a=>zn[a][0]===e);return(0,Te.jsxs)("section",{className:"cs-feature","aria-label":t.fields[e][0],children:[(0,Te.jsx)(vr,{name:e,kind:"toggle",locked:s.length>0}),s.length>0&&(0,Te.jsx)("p",{className:"cs-error",role:"status",children:n.standsDown(t.fields[e][0],s)}),i.length>0&&(0,Te.jsx)(ye,{label:t.count(i.length),startsOpen:i.some(a=>r?.includes(a)),children:i.map(a=>(0,Te.jsx)(vr,{name:a,kind:zn[a][1]},a))})]})}function Ls(){let{settings:e}=f(),{writable:t}=fe(D().page.settings);return(0,Te.jsxs)("div",{className:"cs cs-settings",children:[(0,Te.jsx)(ln,{}),!t&&(0,Te.jsx)("p",{className:"cs-soft",children:e.readOnly}),tt.map(n=>(0,Te.jsx)(Ca,{feature:n},n))]})}var Fs=`.cs-settings > :not(.cs-feature) {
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
`;var js=`${oe}/open`,Ws="joined",Pn=class{#e=new BroadcastChannel(oe);join(t,n){let r=Promise.withResolvers();return this.#e.onmessage=({data:o})=>o===Ws?n():t(o),navigator.locks?.request(js,{mode:"shared"},async()=>{this.#e.postMessage(Ws),await r.promise}),()=>{r.resolve(),this.#e.close()}}tell(t){this.#e.postMessage(t)}async count(){let{held:t=[],pending:n=[]}=await navigator.locks?.query()??{};return[...t,...n].filter(({name:r})=>r===js).length||1}alone(t,n){return navigator.locks?navigator.locks.request(oe,{signal:n},t):t()}};var qs=1e3,Ia=2e4,Oa=3,_a=5e3,za=500,Da=21e3,Pa=["click","keydown"],Mn=class{constructor(t){this.page=t}page;#e=new Ge({link:"loading",digests:{},sections:{}});#t=new Pn;#n=new AbortController;#o=-1/0;get=this.#e.get;subscribe=this.#e.subscribe;start(){let t=new AbortController,n=()=>{this.#o=performance.now()};for(let o of Pa)document.addEventListener(o,n,{capture:!0,signal:t.signal});document.addEventListener("visibilitychange",this.restart,{signal:t.signal});let r=[this.#t.join(o=>this.#r(o),this.restart),this.page.sessions.subscribe(n),this.page.language.subscribe(this.restart),this.page.onReconnect(()=>this.get().link==="offline"&&this.restart())];return this.restart(),()=>{t.abort(),this.#n.abort();for(let o of r)o()}}restart=()=>{this.#n.abort();let{signal:t}=this.#n=new AbortController;document.hidden||this.#a(t).catch(n=>t.aborted||console.error(`[${oe}]`,n))};async#a(t){let n=this.get(),r=await this.#i(!1,t);if(this.get()===n&&this.#r(r),await this.#t.count()>Oa)return this.#s(!1,t);await this.#t.alone(()=>this.#s(!0,t),t)}async#s(t,n){for(let r=qs;;){let{link:o}=this.get();o==="offline"?await Hs(r,n):t||await this.#c(n),r=o==="offline"?Math.min(r*2,Ia):qs,this.#r(await this.#i(t&&o==="online",n)),t&&this.#t.tell(this.get())}}async#c(t){let n=performance.now()+Da;do await Hs(za,t);while(!t.aborted&&performance.now()<n&&performance.now()>this.#o+_a)}async#i(t,n){let{digests:r,sections:o}=this.get(),s=await Me(this.page,"watch",{known:r,hold:t,language:this.page.language.get()},n).catch(()=>{});return n.throwIfAborted(),s?{link:"online",digests:s.digests,sections:{...o,...s.sections}}:{...this.get(),link:"offline"}}#r({link:t,digests:n,sections:r}){let o=this.get(),s=Object.keys(n).map(i=>[i,(n[i]===o.digests[i]?o.sections:r)[i]]);this.#e.set({link:t,digests:n,sections:Object.fromEntries(s)})}};function Hs(e,t){return new Promise(n=>{let r=()=>n(clearTimeout(o)),o=setTimeout(()=>n(t.removeEventListener("abort",r)),e);t.addEventListener("abort",r,{once:!0})})}var br=require("react/jsx-runtime");function Ma(e){Is(e,t=>{let n={page:t,feed:new Mn(t)},r=o=>s=>(0,br.jsx)(Zn.Provider,{value:n,children:(0,br.jsx)(o,{...s})});return t.mount({css:[Os,Fs,Go,po,Vo].join(`
`),SettingsCard:r(Ls),BoardButton:r(Ho),SessionActions:r(ls),strips:{continue:r(_s),handoff:r(ps)},tools:{dispatch_task:r(Ko)},messages:{shows:is,Card:r(as)},approvals:{shows:o=>sn(o)||cn(o,n.feed.get())!==void 0,onChange:o=>lo(n.feed,o),Card:r(uo)}}),[us(n),n.feed.start()]})}
return module.exports;
} });
