// Includes parts of Valibot, copyright (c) Fabian Hiller, under the MIT licence.
window.__ModuleLoader__.load({ id: "dsh-coordination-suite", factory(require) {
const module = { exports: {} };
"use strict";var zr=Object.defineProperty;var Qc=Object.getOwnPropertyDescriptor;var el=Object.getOwnPropertyNames;var tl=Object.prototype.hasOwnProperty;var nl=(e,t)=>{for(var n in t)zr(e,n,{get:t[n],enumerable:!0})},ol=(e,t,n,o)=>{if(t&&typeof t=="object"||typeof t=="function")for(let r of el(t))!tl.call(e,r)&&r!==n&&zr(e,r,{get:()=>t[r],enumerable:!(o=Qc(t,r))||o.enumerable});return e};var rl=e=>ol(zr({},"__esModule",{value:!0}),e);var Ep={};nl(Ep,{apply:()=>$p});module.exports=rl(Ep);var ft=require("react");var go,sl={lang:void 0,message:void 0,abortEarly:void 0,abortPipeEarly:void 0};function Lr(e){return!e&&!go?sl:{lang:e?.lang??go?.lang,message:e?.message,abortEarly:e?.abortEarly??go?.abortEarly,abortPipeEarly:e?.abortPipeEarly??go?.abortPipeEarly}}var il;function al(e){return il?.get(e)}var cl;function ll(e){return cl?.get(e)}var ul;function pl(e,t){return ul?.get(e)?.get(t)}function Mn(e){let t=typeof e;return t==="string"?`"${e}"`:t==="number"||t==="bigint"||t==="boolean"?`${e}`:t==="object"||t==="function"?(e&&Object.getPrototypeOf(e)?.constructor?.name)??"null":t}function Te(e,t,n,o,r){let s=r&&"input"in r?r.input:n.value,i=r?.expected??e.expects??null,c=r?.received??Mn(s),a={kind:e.kind,type:e.type,input:s,expected:i,received:c,message:`Invalid ${t}: ${i?`Expected ${i} but r`:"R"}eceived ${c}`,requirement:e.requirement,path:r?.path,issues:r?.issues,lang:o.lang,abortEarly:o.abortEarly,abortPipeEarly:o.abortPipeEarly},l=e.kind==="schema",p=r?.message??e.message??pl(e.reference,a.lang)??(l?ll(a.lang):null)??o.message??al(a.lang);p!==void 0&&(a.message=typeof p=="function"?p(a):p),l&&(n.typed=!1),n.issues?n.issues.push(a):n.issues=[a]}function dl(e,t){return e===t||Number.isNaN(e)&&Number.isNaN(t)}function fl(e,t){return Object.prototype.hasOwnProperty.call(e,t)&&t!=="__proto__"&&t!=="prototype"&&t!=="constructor"}function Mr(e,t){let n=[...new Set(e)];return n.length>1?`(${n.join(` ${t} `)})`:n[0]??"never"}function Ie(e){return e["~standard"]={version:1,vendor:"valibot",validate:t=>e["~run"]({value:t},Lr())},e}var Ps=class extends Error{constructor(e){super(e[0].message),this.name="ValiError",this.issues=e}};function Fr(e,t){return{kind:"validation",type:"min_value",reference:Fr,async:!1,expects:`>=${e instanceof Date?e.toJSON():Mn(e)}`,requirement:e,message:t,"~run"(n,o){return n.typed&&!(n.value>=this.requirement)&&Te(this,"value",n,o,{received:n.value instanceof Date?n.value.toJSON():Mn(n.value)}),n}}}function Vr(e,t){return{kind:"transformation",type:"parse_json",reference:Vr,config:e,message:t,async:!1,"~run"(n,o){try{n.value=JSON.parse(n.value,this.config?.reviver)}catch(r){if(r instanceof Error)Te(this,"JSON",n,o,{received:`"${r.message}"`}),n.typed=!1;else throw r}return n}}}function zt(){return{kind:"transformation",type:"readonly",reference:zt,async:!1,"~run"(e){return e}}}function Wr(e,t){return{kind:"validation",type:"regex",reference:Wr,async:!1,expects:`${e}`,requirement:e,message:t,"~run"(n,o){return n.typed&&!this.requirement.test(n.value)&&Te(this,"format",n,o),n}}}function Lt(e){return{kind:"transformation",type:"transform",reference:Lt,async:!1,operation:e,"~run"(t){return t.value=this.operation(t.value),t}}}var Br={abortEarly:!0};function zs(e,t){let n=e["~run"]({value:t},Br).issues;if(n)throw new Ps(n)}function Ls(e,t,n){return typeof e.fallback=="function"?e.fallback(t,n):e.fallback}function Q(e,t){return Ie({...e,fallback:t,"~run"(n,o){let r=e["~run"](n,o);return r.issues?{typed:!0,value:Ls(this,r,o)}:r}})}function Ms(e,t,n){return typeof e.default=="function"?e.default(t,n):e.default}function Mt(e,t){return!e["~run"]({value:t},Br).issues}function E(e,t){return Ie({kind:"schema",type:"array",reference:E,expects:"Array",async:!1,item:e,message:t,"~run"(n,o){let r=n.value;if(Array.isArray(r)){n.typed=!0,n.value=[];for(let s=0;s<r.length;s++){let i=r[s],c=this.item["~run"]({value:i},o);if(c.issues){let a={type:"array",origin:"value",input:r,key:s,value:i};for(let l of c.issues)l.path?l.path.unshift(a):l.path=[a],n.issues?.push(l);if(n.issues||(n.issues=c.issues),o.abortEarly){n.typed=!1;break}}c.typed||(n.typed=!1),n.value.push(c.value)}}else Te(this,"type",n,o);return n}})}function Ke(e){return Ie({kind:"schema",type:"boolean",reference:Ke,expects:"boolean",async:!1,message:e,"~run"(t,n){return typeof t.value=="boolean"?t.typed=!0:Te(this,"type",t,n),t}})}function jr(e,t){return Ie({kind:"schema",type:"custom",reference:jr,expects:"unknown",async:!1,check:e,message:t,"~run"(n,o){return this.check(n.value)?n.typed=!0:Te(this,"type",n,o),n}})}function pt(e){return Ie({kind:"schema",type:"function",reference:pt,expects:"Function",async:!1,message:e,"~run"(t,n){return typeof t.value=="function"?t.typed=!0:Te(this,"type",t,n),t}})}function Pe(e,t){return Ie({kind:"schema",type:"literal",reference:Pe,expects:Mn(e),async:!1,literal:e,message:t,"~run"(n,o){return dl(n.value,this.literal)?n.typed=!0:Te(this,"type",n,o),n}})}function vo(e,t,n){return Ie({kind:"schema",type:"map",reference:vo,expects:"Map",async:!1,key:e,value:t,message:n,"~run"(o,r){let s=o.value;if(s instanceof Map){o.typed=!0,o.value=new Map;for(let[i,c]of s){let a=this.key["~run"]({value:i},r);if(a.issues){let p={type:"map",origin:"key",input:s,key:i,value:c};for(let u of a.issues)u.path?u.path.unshift(p):u.path=[p],o.issues?.push(u);if(o.issues||(o.issues=a.issues),r.abortEarly){o.typed=!1;break}}let l=this.value["~run"]({value:c},r);if(l.issues){let p={type:"map",origin:"value",input:s,key:i,value:c};for(let u of l.issues)u.path?u.path.unshift(p):u.path=[p],o.issues?.push(u);if(o.issues||(o.issues=l.issues),r.abortEarly){o.typed=!1;break}}(!a.typed||!l.typed)&&(o.typed=!1),o.value.set(a.value,l.value)}}else Te(this,"type",o,r);return o}})}function A(e){return Ie({kind:"schema",type:"number",reference:A,expects:"number",async:!1,message:e,"~run"(t,n){return typeof t.value=="number"&&!isNaN(t.value)?t.typed=!0:Te(this,"type",t,n),t}})}function b(e,t){return Ie({kind:"schema",type:"object",reference:b,expects:"Object",async:!1,entries:e,message:t,"~run"(n,o){let r=n.value;if(r&&typeof r=="object"){n.typed=!0,n.value={};for(let s in this.entries){let i=this.entries[s],c=s in r;if(c||(i.type==="exact_optional"||i.type==="optional"||i.type==="nullish")&&i.default!==void 0){let a=c?r[s]:Ms(i),l=i["~run"]({value:a},o);if(l.issues){let p={type:"object",origin:"value",input:r,key:s,value:a};for(let u of l.issues)u.path?u.path.unshift(p):u.path=[p],n.issues?.push(u);if(n.issues||(n.issues=l.issues),o.abortEarly){n.typed=!1;break}}l.typed||(n.typed=!1),n.value[s]=l.value}else if(i.fallback!==void 0)n.value[s]=Ls(i);else if(i.type!=="exact_optional"&&i.type!=="optional"&&i.type!=="nullish"&&(Te(this,"key",n,o,{input:void 0,expected:`"${s}"`,path:[{type:"object",origin:"key",input:r,key:s,value:r[s]}]}),o.abortEarly))break}}else Te(this,"type",n,o);return n}})}function T(e,t){return Ie({kind:"schema",type:"optional",reference:T,expects:`(${e.expects} | undefined)`,async:!1,wrapped:e,default:t,"~run"(n,o){return n.value===void 0&&(this.default!==void 0&&(n.value=Ms(this,n,o)),n.value===void 0)?(n.typed=!0,n):this.wrapped["~run"](n,o)}})}function Ae(e,t){return Ie({kind:"schema",type:"picklist",reference:Ae,expects:Mr(e.map(Mn),"|"),async:!1,options:e,message:t,"~run"(n,o){return this.options.includes(n.value)?n.typed=!0:Te(this,"type",n,o),n}})}function Ut(e,t,n){return Ie({kind:"schema",type:"record",reference:Ut,expects:"Object",async:!1,key:e,value:t,message:n,"~run"(o,r){let s=o.value;if(s&&typeof s=="object"){o.typed=!0,o.value={};for(let i in s)if(fl(s,i)){let c=s[i],a=this.key["~run"]({value:i},r);if(a.issues){let p={type:"object",origin:"key",input:s,key:i,value:c};for(let u of a.issues)u.path=[p],o.issues?.push(u);if(o.issues||(o.issues=a.issues),r.abortEarly){o.typed=!1;break}}let l=this.value["~run"]({value:c},r);if(l.issues){let p={type:"object",origin:"value",input:s,key:i,value:c};for(let u of l.issues)u.path?u.path.unshift(p):u.path=[p],o.issues?.push(u);if(o.issues||(o.issues=l.issues),r.abortEarly){o.typed=!1;break}}(!a.typed||!l.typed)&&(o.typed=!1),a.typed&&(o.value[a.value]=l.value)}}else Te(this,"type",o,r);return o}})}function y(e){return Ie({kind:"schema",type:"string",reference:y,expects:"string",async:!1,message:e,"~run"(t,n){return typeof t.value=="string"?t.typed=!0:Te(this,"type",t,n),t}})}function Ds(e){let t;if(e)for(let n of e)if(t)for(let o of n.issues)t.push(o);else t=n.issues;return t}function Fn(e,t){return Ie({kind:"schema",type:"union",reference:Fn,expects:Mr(e.map(n=>n.expects),"|"),async:!1,options:e,message:t,"~run"(n,o){let r,s,i;for(let c of this.options){let a=c["~run"]({value:n.value},o);if(a.typed)if(a.issues)s?s.push(a):s=[a];else{r=a;break}else i?i.push(a):i=[a]}if(r)return r;if(s){if(s.length===1)return s[0];Te(this,"type",n,o,{issues:Ds(s)}),n.typed=!0}else{if(i?.length===1)return i[0];Te(this,"type",n,o,{issues:Ds(i)})}return n}})}function St(){return Ie({kind:"schema",type:"unknown",reference:St,expects:"unknown",async:!1,"~run"(e){return e.typed=!0,e}})}function qr(e,t,n){return Ie({kind:"schema",type:"variant",reference:qr,expects:"Object",async:!1,key:e,options:t,message:n,"~run"(o,r){let s=o.value;if(s&&typeof s=="object"){let i,c=0,a=this.key,l=[],p=(u,f)=>{for(let m of u.options){if(m.type==="variant")p(m,new Set(f).add(m.key));else{let h=!0,g=0;for(let v of f){let w=m.entries[v];if(v in s?w["~run"]({typed:!1,value:s[v]},Br).issues:w.type!=="exact_optional"&&w.type!=="optional"&&w.type!=="nullish"){h=!1,a!==v&&(c<g||c===g&&v in s&&!(a in s))&&(c=g,a=v,l=[]),a===v&&l.push(m.entries[v].expects);break}g++}if(h){let v=m["~run"]({value:s},r);(!i||!i.typed&&v.typed)&&(i=v)}}if(i&&!i.issues)break}};if(p(this,new Set([this.key])),i)return i;Te(this,"type",o,r,{input:s[a],expected:Mr(l,"|"),path:[{type:"object",origin:"value",input:s,key:a,value:s[a]}]})}else Te(this,"type",o,r);return o}})}function M(e,t,n){let o=e["~run"]({value:t},Lr(n));if(o.issues)throw new Ps(o.issues);return o.value}function de(...e){return Ie({...e[0],pipe:e,"~run"(t,n){for(let o of e)if(o.kind!=="metadata"){if(t.issues&&(o.kind==="schema"||o.kind==="transformation")){t.typed=!1;break}(!t.issues||!n.abortEarly&&!n.abortPipeEarly)&&(t=o["~run"](t,n))}return t}})}function ze(e,t,n){let o=e["~run"]({value:t},Lr(n));return{typed:o.typed,success:!o.issues,output:o.value,issues:o.issues}}var _p=b({reason:b({code:Pe("shutting-down")})});function Fs(e){return JSON.stringify(e).replace(/<(?=[/!?\p{L}])|[\u0085\u2028\u2029]/gu,t=>`\\u${t.charCodeAt(0).toString(16).padStart(4,"0")}`)}function Tt(e,...t){let n=e?.trim().toLowerCase();return!n||t.some(o=>o?.toLowerCase().includes(n))}function Hr(e){return new Date(e).toISOString()}function Vn(e){return new Date(e).toLocaleString("sv")}function ce(e){let t=Object.entries(e).map(([n,o])=>Object.keys(o).length>0?b({code:Pe(n),params:b(o)}):b({code:Pe(n)}));return qr("code",t)}var Re=b({names:de(E(y()),zt()),more:A()});var Ur={exited:{exitCode:A()},"timed-out":{},"timed-out-after":{seconds:A()},killed:{},stopped:{},interrupted:{},"in-background":{},"did-not-run":{},unknown:{}},ot=ce(Ur);var hl=Ae(["not-text","pattern","too-large","link"]),dt={verbatim:{text:y()},"git-failed":{command:y(),timedOut:Ke(),output:y()},"repository-gone":{path:y()},"branch-gone":{branch:y()},"branch-changed":{branch:y()},"branch-checked-out":{branch:y(),path:y()},"folder-not-committed":{folder:y(),target:y()},"include-unusable":{flaw:hl,detail:y()},"setup-failed":{command:y(),ended:ot,output:y(),log:T(y())},"name-unreadable":{path:y()},"conflict-unresolved":{files:Re},"no-preset-for-worker":{},"no-preset-for-successor":{},"no-folder-for-successor":{}},Je=ce(dt);function Ce({names:e,more:t}){return e.join(", ")+(t>0?` and ${t} more`:"")}function _e({names:e,more:t}){return e.join("、")+(t>0?` 及另外 ${t} 个`:"")}function Gt(e){return{en:`this DSH has no usable ${new Intl.ListFormat("en",{type:"disjunction"}).format(e)}`,zh:`此 DSH 没有可用的 ${e.join("、")}`}}function Vs(e,t){return{"not-text":{model:"it is not a plain UTF-8 text file of at most 20 kB",zh:"它不是 20 kB 以内的普通 UTF-8 文本文件"},pattern:{model:`the line \`${t}\` is not a .gitignore pattern inside the repository, with forward slashes and no quotes or comment`,zh:`\`${t}\` 这一行不是仓库内的 .gitignore 模式（须用正斜杠，且不带引号或行尾注释）`},"too-large":{model:`it names more than 200 MB or 5,000 files, among them ${t}`,zh:`它指定的内容超过 200 MB 或 5,000 个文件，其中包括 ${t}`},link:{model:`it names ${t}, which is a link out of the repository`,zh:`它指定的 ${t} 是指向仓库之外的链接`}}[e]}var Ws={verbatim:({text:e})=>({model:e,zh:e}),"git-failed":({command:e,timedOut:t,output:n})=>({model:`git ${e} ${t?"timed out":"failed"}: ${n}`,zh:`git ${e} ${t?"超时":"失败"}：${n}`}),"repository-gone":({path:e})=>({model:`${e} is no longer a git repository`,zh:`${e} 已不再是 git 仓库`}),"branch-gone":({branch:e})=>({model:`the target branch ${e} was renamed or deleted, and must be there under that name`,zh:`目标分支 ${e} 已被重命名或删除，需要恢复为该名称`}),"branch-changed":({branch:e})=>({model:`somebody else has committed to the branch ${e}, which must be renamed so that those commits are not lost`,zh:`有人向分支 ${e} 提交过，需要先重命名该分支，以免丢失这些提交`}),"branch-checked-out":({branch:e,path:t})=>({model:`the branch ${e} is checked out in ${t}, which must switch to another branch`,zh:`分支 ${e} 正在 ${t} 中被检出，需要先切换到其他分支`}),"folder-not-committed":({folder:e,target:t})=>({model:`${e} is not a committed folder of ${t}, so a worktree does not have it.`,zh:`${e} 不是 ${t} 中已提交的文件夹，因此 worktree 中没有它。`}),"include-unusable":({flaw:e,detail:t})=>({model:`.worktreeinclude cannot be used: ${Vs(e,t).model}`,zh:`无法使用 .worktreeinclude：${Vs(e,t).zh}`}),"setup-failed":({command:e,ended:t,output:n,log:o},r)=>({model:`the set-up \`${e}\` failed (${r(t).model}), before any worker or check ran. ${o?`All of its output is in ${o}. `:""}It printed:
${n}`,zh:`准备命令 \`${e}\` 失败（${r(t).zh}），执行会话和检查都还没有运行。${o?`完整输出见 ${o}。`:""}它的输出：
${n}`}),"name-unreadable":({path:e})=>({model:`the name of ${e} is not UTF-8, and must be changed`,zh:`${e} 的文件名不是 UTF-8，需要重命名`}),"conflict-unresolved":({files:e})=>({model:`conflict markers are left in ${Ce(e)}`,zh:`${_e(e)} 中仍有冲突标记`}),"no-preset-for-worker":()=>({model:"No permission preset is as narrow as this Leader's, so no worker can be made for it.",zh:"没有哪个权限预设与该 Leader 的权限同样严格，因此无法为它创建执行会话。"}),"no-preset-for-successor":()=>({model:"no permission preset is as narrow as this session's",zh:"没有哪个权限预设与本会话的权限同样严格"}),"no-folder-for-successor":()=>({model:"this session has no working directory",zh:"本会话没有工作目录"})};var wo={en:"Only the files that a call names have copies.",zh:"只有调用中指名的文件才有副本。"},Bs={"gap-no-git":()=>({model:"Git cannot be run in this repository, so no file has a copy.",zh:"无法在此仓库中运行 git，因此所有文件都没有副本。"}),"gap-home":()=>({model:`This repository takes in the whole home folder. ${wo.en}`,zh:`此仓库包含整个主目录。${wo.zh}`}),"gap-slow":()=>({model:`Git takes too long to look at this repository. ${wo.en}`,zh:`git 检查此仓库耗时过长。${wo.zh}`}),"gap-crowded":({limit:e})=>({model:`More than ${e} files are untracked, so of those only the ones that a call names have copies. Add the others to .gitignore.`,zh:`未跟踪的文件超过 ${e} 个，因此其中只有调用中指名的文件才有副本。请将其余文件加入 .gitignore。`}),"gap-large":({files:e,megabytes:t})=>({model:`These files are larger than ${t} MB or cannot be read, and have no copy: ${Ce(e)}.`,zh:`以下文件大于 ${t} MB 或无法读取，没有副本：${_e(e)}。`}),"gap-left-out":({files:e})=>({model:`${e} file(s) have no copy, because too many files are uncommitted or their names are not UTF-8.`,zh:`有 ${e} 个文件没有副本，因为未提交的文件过多，或文件名不是 UTF-8。`}),"gap-disk":({error:e})=>({model:`Copies cannot be written to DSH's home (${e}).`,zh:`无法将副本写入 DSH 的主目录（${e}）。`}),"gap-full":({files:e})=>({model:`${e} file(s) have no copy, because the store has reached keepMegabytes.`,zh:`有 ${e} 个文件没有副本，因为存储已达到 keepMegabytes 的上限。`}),"undo-conflict":()=>({model:"Others have since changed the same lines, or have deleted or replaced the file.",zh:"此后他人改动了相同的行，或删除、替换了该文件。"}),"undo-committed":()=>({model:"The changes are committed.",zh:"这些改动已经提交。"}),"undo-no-copy":()=>({model:"There is no copy of the earlier version, or none can be made of the present one.",zh:"较早的版本没有副本，或无法为当前版本保存副本。"}),"undo-blocked":()=>({model:"The path is now a folder, or leads through a link or a file.",zh:"该路径现在是文件夹，或途经链接或文件。"}),"undo-moved-on":()=>({model:"The file has just changed again.",zh:"该文件刚刚又发生了变化。"}),"undo-unwritable":({error:e})=>({model:`The file cannot be written (${e}).`,zh:`无法写入该文件（${e}）。`}),"changes-off":()=>({model:"No changes are recorded, because the setting keepChanges is off.",zh:"设置 keepChanges 已关闭，因此不记录任何改动。"}),"changes-own-checkout":()=>({model:"This session works in a task's own checkout, whose changes are saved on the task's branch.",zh:"此会话在任务自己的检出目录中工作，其改动保存在任务的分支上。"}),"restore-needs-path":()=>({model:"Name a file: /restore <path>. /changes lists what was lost.",zh:"请指定文件：/restore <路径>。/changes 会列出丢失的内容。"}),"nothing-to-restore":({path:e})=>({model:`No version of ${e} that was overwritten or deleted is on record.`,zh:`记录中没有 ${e} 被覆盖或删除的版本。`}),"version-unknown":({path:e,label:t})=>({model:`No version ${t} of ${e} has a copy. /changes <path> lists those that have.`,zh:`${e} 的版本 ${t} 没有副本。/changes <路径> 会列出有副本的版本。`}),"not-restored":({path:e,why:t},n)=>({model:`${e} was not restored. ${n(t).model}`,zh:`${e} 未恢复。${n(t).zh}`}),"loss-gone":()=>({model:"That version is no longer on record.",zh:"该版本已不在记录中。"})};var js={exited:({exitCode:e})=>({model:`exit ${e}`,zh:`退出码 ${e}`}),"timed-out":()=>({model:"timed out",zh:"超时"}),"timed-out-after":({seconds:e})=>({model:`timed out after ${e} s`,zh:`${e} 秒后超时`}),killed:()=>({model:"killed",zh:"被终止"}),stopped:()=>({model:"stopped",zh:"已停止"}),interrupted:()=>({model:"interrupted",zh:"被重启打断"}),"in-background":()=>({model:"running in the background",zh:"后台运行中"}),"did-not-run":()=>({model:"did not run",zh:"未运行"}),unknown:()=>({model:"unknown",zh:"结果未知"})};function bo(e){return{model:`This session's Agent Teams team (${e}) cannot move: its teammates stop, and its task list stays here.`,zh:`本会话的 Agent Teams 团队（${e}）无法交接：队友会停止，团队的任务列表留在原会话。`}}var gl={gone:"已不存在",incomplete:"不完整",emptied:"已被清空"},qs={"checkout-remade":({damage:e,hadUnsavedWork:t,lost:n})=>{let o=n.names.length>0,[r,s]=t?[`Unsaved deletions were undone, and other unsaved work may be lost${o?`, as that in ${Ce(n)} is`:""}.`,`未保存的删除已撤销，其他未保存的改动可能已丢失${o?`，已知丢失的有 ${_e(n)}`:""}。`]:["Nothing was lost.","没有丢失任何内容。"];return{model:`The worktree was ${e}, and was made again from its saved work and the files that survived. ${r}`,zh:`worktree ${gl[e]}，已根据保存的改动和幸存的文件重建。${s}`}},"task-in-doubt":({task:e,title:t,doubt:n},o)=>{let{model:r,en:s,zh:i}=o(n);return{model:`${e} “${t}”: ${r}`,en:`${e} “${t}”: ${s}`,zh:`${e}“${t}”：${i}`}},"changed-nothing":()=>({model:"The task changed nothing.",zh:"该任务没有任何改动。"}),"fails-as-it-was":({files:e,ended:t},n)=>({model:`The task changed tests or what the check runs: ${Ce(e)}. With those as they were, the check fails (${n(t).model}).`,zh:`该任务改动了测试或检查所运行的内容：${_e(e)}。将它们还原后，检查未通过（${n(t).zh}）。`}),"conflict-untouched":({files:e})=>({model:`The worker left these conflicts as they were, so one side's change to each is dropped: ${Ce(e)}.`,zh:`执行会话没有处理这些冲突，因此其中一方的改动被丢弃：${_e(e)}。`}),"hook-refused":({ended:e,output:t},n)=>({model:`The repository's pre-commit hook refuses the commit (${n(e).model}). ${t}`.trim(),zh:`仓库的 pre-commit 钩子拒绝了该提交（${n(e).zh}）。${t}`}),"not-reviewed":({cause:e},t)=>({model:`The work could not be tried with the earlier tests or the pre-commit hook: ${t(e).model}`,zh:`无法用原有测试或 pre-commit 钩子检验这些改动：${t(e).zh}`}),"left-out-key":()=>({model:"looks like a key",zh:"像是密钥"}),"left-out-large":()=>({model:"over 5 MB",zh:"超过 5 MB"}),"left-out-link":()=>({model:"links out of the tree",zh:"链接到工作树之外"}),"left-out-cache":()=>({model:"a tool's cache",zh:"工具的缓存"}),"left-out-repository":()=>({model:"a submodule or another repository",zh:"子模块或另一个仓库"}),"left-out-check":()=>({model:"written by the check",zh:"由检查写入"}),"left-out-setup":()=>({model:"written by the set-up",zh:"由准备命令写入"}),"checked-apart":()=>({model:"The check ran in a copy of the checkout that lacks other sessions' unfinished changes, so it has not seen the two together.",zh:"检查是在检出目录的副本中运行的，其中不含其他会话未完成的改动，因此未验证两者合在一起的结果。"}),"edits-mixed":({files:e})=>({model:`Another session's edits could not be taken out of these files for the check: ${Ce(e)}.`,zh:`检查时无法从以下文件中分离出其他会话的改动：${_e(e)}。`}),"checked-among-others":({cause:e},t)=>({model:`Other sessions' unfinished changes may have decided the check, since no copy without them could be made: ${t(e).model}`,zh:`无法创建不含其他会话未完成改动的副本，因此这些改动可能影响了检查结果：${t(e).zh}`}),"nothing-ran":()=>({model:"Nothing ran: the worker executed no command, so it ran no test.",zh:"没有运行任何命令，因此也没有运行测试。"}),"unread-powershell":()=>({model:"Some commands are PowerShell that is not read, so what they ran and changed is unknown.",zh:"部分命令是未被解析的 PowerShell，无法得知它们运行和改动了什么。"}),"no-test-run":()=>({model:"None of the worker's commands looks like a test run.",zh:"运行过的命令中，没有一条像是测试。"}),"last-run-unknown":({command:e})=>({model:`The last run of \`${e}\` has no ending that is known, so it does not count as passed.`,zh:`\`${e}\` 的最后一次运行结果未知，不能算作通过。`}),"last-run-failed":({command:e,ended:t},n)=>({model:`The last run of \`${e}\` failed (${n(t).model}).`,zh:`\`${e}\` 的最后一次运行失败（${n(t).zh}）。`}),"last-run-unfinished":({command:e,ended:t},n)=>({model:`The last run of \`${e}\` did not get to its end (${n(t).model}).`,zh:`\`${e}\` 的最后一次运行没有跑完（${n(t).zh}）。`}),"exit-of-later-part":({command:e})=>({model:`The exit 0 of \`${e}\` is that of a later part of the line, not of the tests.`,zh:`\`${e}\` 的退出码 0 来自命令行的后续部分，而非测试本身。`}),"changed-after-run":({files:e})=>({model:`Files changed after the last run: ${e}.`,zh:`最后一次运行之后又改动了：${e}。`}),"still-in-background":({command:e})=>({model:`\`${e}\` is still running in the background, as far as the log shows.`,zh:`据日志所示，\`${e}\` 仍在后台运行。`}),"worked-elsewhere":({folder:e})=>({model:`The worker also worked in ${e}, which is no part of the task's folder.`,zh:`执行会话还在 ${e} 中工作过，该位置不属于任务的文件夹。`}),"person-steered":({messages:e})=>({model:`The person sent the worker ${e} message(s) during this task.`,en:`You sent the worker ${e} ${e===1?"message":"messages"} during this task.`,zh:`任务期间，你向执行会话发送了 ${e} 条消息。`}),"team-stays":({names:e})=>bo(e),"summary-by-agent":()=>({model:"Summary, written by the previous agent",zh:"摘要（由上一个智能体撰写）"}),"summary-from-log":()=>({model:"Summary, built from the log",zh:"摘要（根据日志生成）"})};var ko={"held-moving":{},"held-interrupted":{},"held-stopped":{},"held-refused":{},"held-archived":{},"held-offline":{},"held-idle":{},"held-elsewhere":{},"held-budget":{}},Gr={"target-gone":{},"target-archived":{},"removed-from-queue":{},verbatim:dt.verbatim},Hs=ce(Gr);var Us={"held-moving":()=>({model:"The session is handing off. This goes to its successor.",zh:"该会话正在交接，任务将交给接手的会话。"}),"held-interrupted":()=>({model:"The session was interrupted by a restart. This waits until the person continues it or writes there.",en:"The session was interrupted by a restart. This waits until you continue it or write there.",zh:"该会话被重启打断。你继续它或在其中发消息后，任务才会开始。"}),"held-stopped":()=>({model:"The person stopped the session. This waits until they write there.",en:"You stopped the session. This waits until you write there.",zh:"你停止了该会话。你在其中发消息后，任务才会开始。"}),"held-refused":()=>({model:"The session twice started a turn and did not take this. It waits until the person writes there.",en:"The session twice started a turn and did not take this. It waits until you write there.",zh:"该会话两次都没有接收任务。你在其中发消息后，任务才会开始。"}),"held-archived":()=>({model:"The session is archived. This waits until the person brings it back.",en:"The session is archived. This waits until you bring it back.",zh:"该会话已归档。你取消归档后，任务才会开始。"}),"held-offline":()=>({model:"The session is not loaded. This waits until the person opens it.",en:"The session is not loaded. This waits until you open it.",zh:"该会话未加载。你打开它后，任务才会开始。"}),"held-idle":()=>({model:"The session is idle, and inject does not wake it. This waits for its next turn.",zh:"该会话空闲，这条消息不会唤醒它，将在它的下一轮送达。"}),"held-elsewhere":()=>({model:"Another DSH process has the session open. This waits until the person stops that process.",en:"Another DSH process has the session open. This waits until you stop that process.",zh:"该会话正被另一个 DSH 进程占用。你停止那个进程后，消息才会送达。"}),"held-budget":()=>({model:"The task's token budget is spent. This waits until it is raised.",zh:"任务的 token 预算已用完，调高预算后消息才会送达。"}),"target-gone":()=>({model:"The session no longer exists.",zh:"该会话已不存在。"}),"target-archived":()=>({model:"The session was archived.",zh:"该会话已归档。"}),"removed-from-queue":()=>({model:"The person removed it from the queue.",en:"You removed it from the queue.",zh:"你从队列中移除了它。"})};var Gs={"merge-impossible":({cause:e},t)=>({model:`It cannot be merged now: ${t(e).model}.`,zh:`现在无法合并：${t(e).zh}。`}),"merge-worktree-in-use":()=>({model:"A session is at work in its worktree. Merge when it has finished.",zh:"有会话正在它的 worktree 中工作，请等其结束后再合并。"}),"merge-cut-off":({cause:e},t)=>({model:`The merge stopped while the main checkout's files were being replaced: ${t(e).model}. Merging again finishes it.`,zh:`替换主检出目录的文件时合并中断：${t(e).zh}。再次合并即可完成。`}),"merge-doubtful":({task:e,doubts:t},n)=>{let o=r=>t.map(s=>n(s)[r]).join(" ");return{model:`It is doubtful. ${o("model")} Only the person can merge it, by typing /merge ${e}.`,en:`It is doubtful. ${o("en")} To merge it anyway, type /merge ${e}.`,zh:`结果存疑。${o("zh")}如仍要合并，请输入 /merge ${e}。`}},"merge-changed-since-card":()=>({model:"Its work or the doubts about it are not what the approval card showed. Call merge_task again, for a new card.",en:"Its work or the doubts about it are not what the approval card showed, so it needs a new approval.",zh:"它的改动或存疑之处与审批卡片所示不同，需要重新审批。"}),"merge-conflict-sent-back":({target:e,files:t})=>({model:`It conflicts with ${e} in ${Ce(t)}. Its worker is resolving that now. Merge again when its next report has come.`,zh:`与 ${e} 存在冲突：${_e(t)}。执行会话正在解决，请在收到它的下一份报告后再次合并。`}),"merge-conflict":({target:e,files:t})=>({model:`It conflicts with ${e} in ${Ce(t)}. Its worker cannot take the conflict now. Put the task right with amend_task, or dispatch the change anew.`,zh:`与 ${e} 存在冲突：${_e(t)}。目标分支未改动。`}),"merge-check-failed":({ended:e,files:t},n)=>({model:`The check failed on the merged result (${n(e).model}). The task changed ${Ce(t)}.`,zh:`合并结果未通过检查（${n(e).zh}）。目标分支未改动。`}),"merge-checkout-dirty":({files:e})=>({model:`The main checkout has uncommitted changes in ${Ce(e)}. The person must commit them or put them aside.`,en:`The main checkout has uncommitted changes in ${Ce(e)}. You must commit them or put them aside.`,zh:`${_e(e)} 有未提交的改动，请先提交或暂存。目标分支未改动。`}),"merge-checkout-busy":()=>({model:"A merge, a cherry-pick or a revert is unfinished in the main checkout.",zh:"主检出目录中有未完成的 merge、cherry-pick 或 revert。"}),"merge-checkout-locked":({file:e})=>({model:`Another git is at work in the main checkout, or has left its lock there: ${e}.`,zh:`另一个 git 进程正在主检出目录中运行，或遗留了锁文件：${e}。`}),"merge-files-claimed":({files:e})=>({model:`Another session has claimed ${Ce(e)}. Merge when it has finished.`,zh:`${_e(e)} 已被其他会话认领。目标分支未改动。`}),"merge-target-moved":({target:e})=>({model:`${e} moved while the merge was checked. Call merge_task again.`,zh:`检查期间 ${e} 有了新提交，需要重新合并。目标分支未改动。`}),"plan-unfinished":({tasks:e})=>({model:`The plan still has ${Ce(e)} to finish. Wait for its report, or cancel what is not needed.`,zh:`计划中的 ${_e(e)} 尚未完成。请等待计划的报告，或取消不需要的任务。`}),"plan-conflict":({target:e})=>({model:`The plan conflicts with what ${e} has gained. Its workers are resolving that now. Merge again when its next report has come.`,zh:`计划与 ${e} 的新提交存在冲突。执行会话正在解决，请在收到计划的下一份报告后再次合并。`}),"plan-check-failed":({ended:e,output:t},n)=>({model:`Its check keeps failing in a fresh checkout of the plan's work (${n(e).model}):
${t}`,zh:`在计划改动的全新检出目录中，它的检查始终未通过（${n(e).zh}）：
${t}`}),"plan-stuck":({cause:e},t)=>({model:`Finished tasks cannot land on the plan's branch: ${t(e).model}.`,zh:`已完成的任务无法并入计划分支：${t(e).zh}。`}),"kept-in-use":()=>({model:"a session is still at work in it",zh:"仍有会话在其中工作"})};var Ks={"notice-continuing":()=>({model:"Continuing after a restart",zh:"重启后继续"}),"notice-restart":()=>({model:"A restart cut this session off",zh:"重启打断了此会话"}),"notice-task-cancelled":({task:e})=>({model:`Task ${e} was cancelled`,zh:`任务 ${e} 已取消`}),"notice-task-merged":({task:e})=>({model:`The person merged task ${e}`,en:`You merged task ${e}`,zh:`你合并了任务 ${e}`}),"notice-task-discarded":({task:e})=>({model:`The person discarded task ${e}`,en:`You discarded task ${e}`,zh:`你丢弃了任务 ${e}`}),"notice-task-amended":({task:e})=>({model:`The person amended task ${e}`,en:`You amended task ${e}`,zh:`你修改了任务 ${e}`}),"notice-retry":()=>({model:"Trying again after the provider's failure",zh:"模型提供方故障后重试"}),"notice-budget-raised":()=>({model:"The budget was raised",zh:"预算已调高"}),"notice-task-goes-on":({task:e})=>({model:`Task ${e} goes on`,zh:`任务 ${e} 继续`}),"notice-files-free":({paths:e})=>({model:`Free now: ${e}`,zh:`已空出：${e}`}),"notice-claim-ended":({paths:e})=>({model:`Claim ended: ${e}`,zh:`认领已结束：${e}`}),"notice-work-lost":({paths:e})=>({model:`Overwritten or deleted: ${e}`,zh:`已被覆盖或删除：${e}`}),"notice-work-changed":({paths:e})=>({model:`Changed by more than one session: ${e}`,zh:`多个会话都改动了：${e}`}),"notice-work-undone":({paths:e})=>({model:`Changes undone: ${e}`,zh:`改动已撤销：${e}`}),"notice-overwrote":({paths:e})=>({model:`Overwrote or deleted another's work: ${e}`,zh:`覆盖或删除了他人的改动：${e}`}),"notice-others-at-work":({sessions:e})=>({model:`${e} other session(s) at work here`,zh:`另有 ${e} 个会话在此工作`}),"notice-wrap-up":()=>({model:"The context is filling up: wrap up and hand off",zh:"上下文即将用满：请收尾并交接"}),"notice-handed-off":({successor:e})=>({model:`Handed off to ${e}`,zh:`已交接给 ${e}`})};var vl={stopped:{model:"the person stopped the work",en:"you stopped the work",zh:"你停止了这项工作"},"cut-short":{model:"the last turn was cut short",zh:"上一轮没有做完"},background:{model:"a restart cut off background work, which will not report",zh:"重启打断了后台工作，它不会再汇报"},"unknown-call":{model:"a restart or the handoff cut off a call whose outcome is unknown, so check before repeating anything",zh:"重启或交接打断了一个调用，结果未知，重做之前需先核实"}},wl={wait:{model:"Say briefly where things stand, and wait for the person.",en:"The agent says briefly where things stand, and waits for you.",zh:"简要说明现状，然后等你指示。"},todo:{model:"Take up the first open todo.",zh:"处理第一项未完成的待办。"},"carry-on":{model:"Carry on with the latest request or task, which was not finished.",zh:"继续最近那项尚未完成的请求或任务。"},finish:{model:"Finish any open task. Otherwise say briefly where things stand, and wait for the person.",en:"The agent finishes any open task. Otherwise it says briefly where things stand, and waits for you.",zh:"完成尚未结束的任务；如果没有，就简要说明现状，然后等你指示。"}},Js={"summary-state":()=>({model:"State, as the agent last put it: ",zh:"现状（智能体最后的说法）："}),"summary-no-reply":()=>({model:"State: no reply yet.",zh:"现状：还没有回复。"}),"summary-open":({items:e,todos:t})=>{let n=e.map(o=>vl[o]);return t>0&&n.push({model:`${t} todo(s)`,zh:`${t} 项待办`}),n.length===0&&n.push({model:"nothing that the log shows",zh:"日志中没有"}),{model:`Open: ${n.map(({model:o})=>o).join("; ")}.`,en:`Open: ${n.map(({model:o,en:r=o})=>r).join("; ")}.`,zh:`未完成的事项：${n.map(({zh:o})=>o).join("；")}。`}},"summary-next":({step:e})=>{let{model:t="",en:n=t,zh:o=""}=e?wl[e]:{};return{model:`Next step: ${t}`,en:`Next step: ${n}`,zh:`下一步：${o}`}},"report-sent-back":()=>({model:"[The check failed after this, and the task went back to the worker.]",zh:"[此后检查未通过，任务退回给了执行会话。]"})};var Ys={peers:"同伴",leader:"Leader",resume:"继续",handoff:"交接"},Xs={empty:{model:"is empty, or has a control character in it",zh:"为空，或含有控制字符"},unclosed:{model:"is a malformed glob: a brace or a bracket is not closed",zh:"不是有效的 glob：括号没有闭合"},unsupported:{model:'is a malformed glob: there are *, ?, ** and {a,b}, with no negation and no ".." after them',zh:"不是有效的 glob：只支持 *、?、** 和 {a,b}，不支持取反，其后也不能有“..”"},alternatives:{model:"has too many {a,b} alternatives, or has them after a $",zh:"的 {a,b} 选项过多，或紧跟在 $ 之后"}};function xo({model:e,zh:t}){return{model:`Coordination is off in this DSH process. ${e}`,zh:`此 DSH 进程中的协作功能已关闭。${t}`}}var Zs={"host-unusable":({members:e})=>({model:`Coordination is off, because ${Gt(e).en}.`,zh:`协作功能已关闭，因为${Gt(e).zh}。`}),"second-host":({file:e})=>xo({model:`Another DSH process holds ${e}, and only one process can coordinate a home's sessions. Use that process, or stop it and restart this one.`,zh:`另一个 DSH 进程正持有 ${e}，而一个主目录的会话只能由一个进程协调。请改用那个进程，或停止它后重启本进程。`}),"ledger-damaged":({path:e,place:t})=>xo({model:`The ledger ${e} is damaged (${t?`at ${t}`:"it is not a JSON object"}). It was left as it is. Repair it or move it away, then restart DSH.`,zh:`账本 ${e} 已损坏（${t?`位置：${t}`:"不是 JSON 对象"}），文件保持原样。请修复或移走该文件，然后重启 DSH。`}),"ledger-newer":({path:e,format:t})=>xo({model:`The ledger ${e} has format ${t}, from a newer release of this plugin. It was left as it is. Update the plugin and restart DSH.`,zh:`账本 ${e} 的格式为 ${t}，来自更新版本的插件，文件保持原样。请升级插件，然后重启 DSH。`}),"ledger-unopenable":({path:e,detail:t})=>xo({model:`The ledger ${e} cannot be opened: ${t}`,zh:`无法打开账本 ${e}：${t}`}),"ledger-unwritable":({path:e,detail:t})=>{let n=`The ledger ${e} cannot be written (${t}). Nothing was changed.`;return{model:n,en:`${n} Check the disk's free space and the folder's permissions.`,zh:`账本 ${e} 无法写入（${t}），未做任何更改。请检查磁盘空间和文件夹权限。`}},"shutting-down":()=>({model:"Coordination is shutting down or restarting. Nothing was changed.",zh:"协作功能正在关闭或重启，未做任何更改。"}),"member-missing":({member:e})=>({model:`This DSH has no usable ${e}. Run /coordination-doctor.`,zh:`此 DSH 没有可用的 ${e}。请运行 /coordination-doctor。`}),"member-changed":({member:e})=>({model:`DSH's ${e} answered in a shape that this plugin does not know. Run /coordination-doctor.`,zh:`DSH 的 ${e} 返回了本插件无法识别的结构。请运行 /coordination-doctor。`}),"feature-off":({feature:e})=>({model:`The ${e} feature is off. Turn it on under Plugins > Coordination.`,zh:`“${Ys[e]}”功能已关闭。可在“插件 > 多会话协作”中开启。`}),"feature-unavailable":({feature:e,members:t})=>({model:`The ${e} feature is off, because ${Gt(t).en}.`,zh:`“${Ys[e]}”功能已关闭，因为${Gt(t).zh}。`}),"no-action":()=>({model:"There is no such action, or its feature is off.",en:"This feature is turned off.",zh:"该功能已关闭。"}),"request-malformed":({place:e})=>({model:`The request is malformed at ${e??"its top level"}.`,zh:`请求格式有误，位置：${e??"顶层"}。`}),"no-session":()=>({model:"There is no such session.",en:"This session no longer exists.",zh:"该会话已不存在。"}),"no-task":()=>({model:"There is no such task.",en:"This task no longer exists.",zh:"该任务已不存在。"}),"changed-since-shown":()=>({model:"This has changed since it was shown, so nothing was done. Look at it again.",zh:"内容在显示之后已有变化，因此未执行任何操作。请重新查看。"}),"not-in-diff":()=>({model:"That file is not among these changes.",zh:"该文件不在这些改动之中。"}),"undo-while-at-work":()=>({model:"This work is still under way, and could write the files again. Stop it first.",zh:"这项工作仍在进行，可能再次写入这些文件。请先停止它。"}),"session-archived":()=>({model:"This session is archived.",zh:"该会话已归档。"}),"no-working-directory":()=>({model:"This session has no working directory.",zh:"该会话没有工作目录。"}),"handed-off":()=>({model:"This session has handed off. Its work goes on in its successor.",zh:"该会话已交接，工作在后继会话中继续。"}),"not-interrupted":()=>({model:"There is nothing to continue: no restart has cut this session off.",en:"There is nothing to continue: no restart has cut this session off, or it has already gone on.",zh:"无需继续：该会话没有被重启打断，或已经恢复。"}),"already-handed-off":({successor:e})=>({model:`This session has already handed off. Its work goes on in ${e}.`,zh:`该会话已交接，工作在 ${e} 中继续。`}),"handoff-not-due":()=>({model:"No handoff is due in this session.",zh:"该会话目前不需要交接。"}),"handoff-of-nothing":()=>({model:"There is nothing to hand off: this session is empty.",zh:"没有可交接的内容：该会话是空的。"}),"handoff-unread":()=>({model:"This session has not yet read the handoff that made it. Hand off after its next turn.",zh:"该会话还没有读到交给它的交接包。请在它的下一轮之后再交接。"}),"handoff-leaves-team":({names:e})=>({model:`Not handed off yet. ${bo(e).model} Ask for the handoff again to go on without it.`,zh:`尚未交接。${bo(e).zh}再次交接即可不带团队继续。`}),"next-too-long":({length:e,limit:t})=>({model:`What to do next is ${e} characters long; the limit is ${t} (handoffMaxChars).`,en:`What to do next is ${e} characters long; the limit is ${t} (handoffMaxChars). Shorten it, or raise the summary's length in the settings.`,zh:`“下一步做什么”有 ${e} 个字符，上限为 ${t}（handoffMaxChars）。请缩短，或在设置中调大摘要长度。`}),"successor-not-made":({cause:e},t)=>({model:`The successor could not be made, so this session goes on as it was: ${t(e).model}`,zh:`无法创建后继会话，本会话保持原样：${t(e).zh}`}),"merge-usage":()=>({model:"Give the id of one task or plan, as in /merge T-1a2b3c. To take in a file that was left out, add --include and its path.",zh:"请给出一个任务或计划的 id，例如 /merge T-1a2b3c。如需纳入被排除的文件，请加上 --include 及其路径。"}),"no-worktree":({task:e})=>({model:`${e} has no worktree: its changes are in the workspace already.`,zh:`${e} 没有 worktree，它的改动已经在工作区中。`}),"task-still-open":({task:e,status:t})=>({model:`${e} is still ${t} in that worktree. Merge once its report has come.`,zh:`${e} 在该 worktree 中尚未结束，请在收到它的报告后再合并。`}),"task-never-started":({task:e})=>({model:`${e} never started, so there is nothing to merge.`,zh:`${e} 从未开始，没有可合并的内容。`}),"task-in-plan":({task:e,plan:t})=>({model:`${e} lands on its plan's branch by itself. Merge the plan, ${t}.`,zh:`${e} 会自动并入所属计划的分支。请合并计划 ${t}。`}),"task-discarded":({task:e})=>({model:`${e} was cancelled or discarded, and has no work to merge. An amendment brings a task back.`,zh:`${e} 已被取消或丢弃，没有可合并的改动。修改任务即可将其恢复。`}),"amend-merged":({task:e})=>({model:`${e} is merged, so it can no longer be changed. Further work needs a new task.`,zh:`${e} 已合并，无法再修改。后续工作请新建任务。`}),"amend-not-kept":({task:e})=>({model:`The work or the brief of ${e} is no longer kept, so it has to be dispatched anew.`,zh:`${e} 的改动或任务说明已不再保留，需要重新派发。`}),"amend-archived":({task:e})=>({model:`The worker of ${e} is archived. The person must bring it back first.`,en:`The worker of ${e} is archived. Bring it back first.`,zh:`${e} 的执行会话已归档，请先取消归档。`}),"amend-owner-first":({task:e})=>({model:`Its worktree was discarded with ${e}. Take that task up again first.`,zh:`它的 worktree 已随 ${e} 一起丢弃，请先恢复那个任务。`}),"discard-merged":({task:e})=>({model:`${e} is merged, so it cannot be discarded. A new task can revert it.`,zh:`${e} 已合并，无法丢弃。可以新建任务来撤销它。`}),"not-left-out":({task:e,path:t})=>({model:`${e} has no left-out file ${t} that can be taken in. Give the path as its report does. A cache or another repository cannot be taken in.`,zh:`${e} 没有可以纳入的被排除文件 ${t}。请按报告中的写法给出路径。缓存和其他仓库无法纳入。`}),"merge-refused":({why:e,output:t,log:n},o)=>{let r=(a,l)=>[a,t,n&&l+n].filter(Boolean).join(`
`),{model:s,en:i,zh:c}=o(e);return{model:r(s,"All output: "),en:r(`Not merged. ${i}`,"All output: "),zh:r(`未合并。${c}`,"完整输出：")}},"release-needs-path":()=>({model:"Give a path: /release <path>. /claims lists them.",zh:"请给出路径：/release <路径>。可用 /claims 查看。"}),"nobody-holds":({path:e})=>({model:`Nobody holds ${e}. /claims lists what is held.`,zh:`没有会话持有 ${e}。可用 /claims 查看已认领的文件。`}),"path-unusable":({path:e,flaw:t})=>({model:`"${e}" ${Xs[t].model}. Nothing was changed.`,zh:`“${e}”${Xs[t].zh}。未做任何更改。`}),"path-outside":({path:e,workspace:t})=>({model:`"${e}" is outside the workspace ${t}. Nothing was changed.`,zh:`“${e}”不在工作区 ${t} 内。未做任何更改。`})};var Qs={blocked:"等你处理",interrupted:"已中断",paused:"已暂停",failed:"失败",running:"运行中",queued:"排队中",waiting:"等待中",completed:"已完成",cancelled:"已取消"},ei={"awaits-task":({task:e,until:t})=>{let[n,o]=e.includes(",")?["are","have"]:["is","has"];return{model:`It starts when ${e} ${t==="landed"?`${o} landed on the plan's branch`:`${n} ${t}`}.`,zh:`${e} ${{complete:"完成",merged:"合并",landed:"并入计划分支"}[t]}后开始。`}},"awaits-repair":({task:e})=>({model:`It waits for ${e}, which did not complete. amend_task puts that right, and cancel_task ends both.`,en:`It waits for ${e}, which did not complete, and goes on when that is put right.`,zh:`前置任务 ${e} 未完成，修复后本任务继续。`}),"provider-down":({name:e})=>({model:`It starts when the provider ${e} answers again.`,zh:`模型提供方 ${e} 恢复响应后开始。`}),"worker-awaits-decision":({task:e})=>({model:`Its worker is still on ${e}, which waits for a decision. Give that with amend_task, or cancel ${e}.`,en:`Its worker is still on ${e}, which waits for a decision.`,zh:`执行会话仍在做 ${e}，该任务在等待决定。`}),"worker-busy":({task:e})=>({model:`The worker runs one task at a time, and is on ${e??"another Leader's"}.`,zh:`执行会话一次只做一个任务，当前在做${e?` ${e}`:"另一个 Leader 的任务"}。`}),"leader-archived":()=>({model:"It starts when the person brings its Leader back from the archive.",en:"It starts when you bring its Leader back from the archive.",zh:"你取消归档它的 Leader 之后开始。"}),"leader-halted":()=>({model:"It starts when the person continues its Leader.",en:"It starts when you continue its Leader.",zh:"继续它的 Leader 之后开始。"}),"no-free-slot":({maxWorkers:e})=>({model:`It starts when fewer than ${e} tasks (maxWorkers) are under way.`,zh:`进行中的任务少于 ${e} 个时开始。`}),"claims-unavailable":({members:e})=>({model:`It starts when its paths can be claimed. Claims are off, because ${Gt(e).en}.`,zh:`它的路径可以认领后开始。认领功能已关闭，因为${Gt(e).zh}。`}),"paths-held":({path:e})=>({model:`It starts when its paths are free: another session holds ${e}.`,zh:`路径空出后开始：${e} 正被其他会话持有。`}),"awaits-approval":({tool:e})=>({model:`The worker waits on the person for an approval for ${e}.`,en:`The worker waits on you for an approval for ${e}.`,zh:`执行会话在等你审批 ${e}。`}),"awaits-answer":()=>({model:"The worker waits on the person for an answer to a question.",en:"The worker waits on you for an answer to a question.",zh:"执行会话在等你回答问题。"}),"awaits-file":({path:e})=>({model:`The worker waits for a file that another session holds${e?`: ${e}`:""}.`,zh:`执行会话在等待其他会话持有的文件${e?`：${e}`:""}。`}),"awaits-reminder":({dueAt:e})=>({model:`The worker waits for a reminder that it set, due at ${Hr(e)}.`,en:`The worker waits for a reminder that it set, due at ${Vn(e)}.`,zh:`执行会话在等待它设置的提醒，时间为 ${Vn(e)}。`}),"cut-off-by-restart":()=>({model:"DSH stopped while the worker was at work. It goes on when the person continues that session.",en:"DSH stopped while the worker was at work. It goes on when you continue that session.",zh:"DSH 在任务进行中停止。继续该会话后，任务随之恢复。"}),"awaits-decision":({stated:e})=>({model:`The worker needs a decision, and gives its status as "${e}".`,en:`The worker needs a decision, and gives its status as "${e}". Answer in its session, or tell its Leader.`,zh:`执行会话需要一个决定，自述状态为“${e}”。请在它的会话中回答，或告诉它的 Leader。`}),"stopped-in-plan":()=>({model:"The person stopped the worker. The task goes on when they write to it.",en:"You stopped the worker. The task goes on when you write to it.",zh:"你停止了执行会话。在其中发消息后，任务继续。"}),"provider-failed":({provider:e,detail:t})=>({model:`The provider ${e} has an outage (${t}). The plugin tries again by itself, for up to an hour.`,zh:`模型提供方 ${e} 出现故障（${t}）。插件会自动重试，最长一小时。`}),"provider-given-up":({provider:e,detail:t})=>({model:`The outage of the provider ${e} lasts over an hour (${t}). The task goes on when the person writes to any session that gets an answer.`,en:`The outage of the provider ${e} lasts over an hour (${t}). Write to the Leader or the worker to try again.`,zh:`模型提供方 ${e} 的故障超过一小时（${t}）。给 Leader 或执行会话发消息即可重试。`}),"provider-refused":({provider:e,detail:t})=>({model:`The provider ${e} refuses the key or the account (${t}). The person must put that right, and then write to you or to the worker.`,en:`The provider ${e} refuses the key or the account (${t}). Check your key and your balance, and then write to the Leader or the worker.`,zh:`模型提供方 ${e} 拒绝了密钥或账户（${t}）。请检查密钥和余额，然后给 Leader 或执行会话发消息。`}),"going-in-circles":({call:e,rounds:t})=>({model:`The worker went round in a circle: ${t} times the same calls and results, with no change on disk. The last was \`${e}\`.`,zh:`执行会话在原地打转：相同的调用和结果重复了 ${t} 次，磁盘上没有任何变化。最后一次是 \`${e}\`。`}),"budget-spent":({of:e,budget:t})=>({model:`${e} has spent its budget of ${t.toLocaleString("en")} tokens. It goes on when that is raised.`,zh:`${e} 已用完 ${t.toLocaleString("en")} 个 token 的预算，调高预算后继续。`}),silent:({since:e})=>({model:`The worker has been silent since ${Hr(e)}, with no command running.`,en:`The worker has been silent since ${Vn(e)}, with no command running.`,zh:`执行会话自 ${Vn(e)} 起没有动静，也没有命令在运行。`}),"empty-reply":()=>({model:"The worker ended with an empty reply.",zh:"执行会话以空回复结束。"}),"stopped-short":({stated:e})=>({model:`The worker stopped short and gives its status as "${e}".`,zh:`执行会话未能完成，自述状态为“${e}”。`}),"output-limit":()=>({model:"The model reached its output token limit, so the worker's reply is cut off.",zh:"模型达到输出 token 上限，回复被截断。"}),"turn-error":({detail:e})=>({model:`The worker's turn ended in an error: ${e}`,zh:`执行会话出错：${e}`}),"turn-unknown":({kind:e})=>({model:`The worker's turn ended as "${e}".`,zh:`执行会话的本轮以“${e}”结束。`}),"worker-not-started":({cause:e},t)=>({model:`The worker could not be started: ${t(e).model}`,zh:`无法启动执行会话：${t(e).zh}`}),"worker-gone":()=>({model:"The worker's session no longer exists.",zh:"执行会话已不存在。"}),"brief-refused":()=>({model:"The worker's session refused to take the brief.",zh:"执行会话拒收了任务说明。"}),"not-committed":({cause:e},t)=>({model:`Its work could not be committed: ${t(e).model}`,zh:`无法提交它的改动：${t(e).zh}`}),"conflict-left":({files:e})=>({model:`Its worker did not resolve the conflict with its target in ${Ce(e)}.`,zh:`执行会话没有解决与目标分支的冲突：${_e(e)}。`}),"check-failed":({ended:e,run:t,runsAllowed:n},o)=>({model:`Its check failed (${o(e).model}), in run ${t} of at most ${n}.`,zh:`第 ${t} 次检查未通过（${o(e).zh}），最多检查 ${n} 次。`}),"not-landed":({why:e},t)=>({model:`It could not land on the plan's branch. ${t(e).model}`,en:`It could not land on the plan's branch. ${t(e).en}`,zh:`无法并入计划分支。${t(e).zh}`}),discarded:()=>({model:"Its work was discarded.",zh:"它的改动已被丢弃。"}),"cancelled-by-leader":()=>({model:"Its Leader cancelled it.",zh:"Leader 取消了该任务。"}),"cancelled-by-person":()=>({model:"The person cancelled it.",en:"You cancelled it.",zh:"你取消了该任务。"}),"worker-stopped":()=>({model:"The person stopped the worker.",en:"You stopped the worker.",zh:"你停止了执行会话。"}),"worker-stopped-waiting":()=>({model:"The person stopped or archived the worker while it waited.",en:"You stopped or archived the worker while it waited.",zh:"执行会话等待期间，你停止或归档了它。"}),"worker-archived":()=>({model:"The person archived the interrupted worker.",en:"You archived the interrupted worker.",zh:"你归档了已中断的执行会话。"}),"turn-aborted":({detail:e})=>({model:`A plugin stopped the worker's turn${e?`: ${e}`:"."}`,zh:`某个插件停止了执行会话。${e??""}`}),"leader-gone":()=>({model:"Its Leader's session no longer exists.",zh:"它的 Leader 会话已不存在。"}),"brief-lost":({why:e},t)=>{let{model:n="",en:o="",zh:r=""}=e?t(e):{};return{model:`The brief never reached the worker. ${n}`.trim(),en:`The brief never reached the worker. ${o}`.trim(),zh:`任务说明未能送达执行会话。${r}`}},"predecessor-ended":({task:e,status:t})=>({model:`It was to start after ${e}, which ended as ${t}.`,zh:`它的前置任务 ${e} ${t==="failed"?"失败了":"已取消"}。`})};var bl={...js,...Ws,...Us,...ei,...Gs,...qs,...Ks,...Js,...Zs,...Bs};function Kr(e){let t=bl[e.code],n=t("params"in e?e.params:{},Kr);return{en:n.model,...n}}function No(e,t){return Kr(e)[t]}function ti(e,t,n){let o=t.map(Kr),r=s=>{let i=o.find(({model:c})=>s.startsWith(c));return i?i[n]+s.slice(i.model.length):s};return e.split(`
`).map(r).join(`
`)}var Kt=e=>e.toLocaleString("en"),Ft=(e,t)=>`${Kt(e)} ${t}${e===1?"":"s"}`,ni=e=>Jr(e.map(t=>`“${t}”`)),Jr=e=>new Intl.ListFormat("en").format(e),kl={peers:["Peers","Sessions in one folder message each other, and keep out of each other’s files."],leader:["Leader","One session hands briefs to workers and collects their reports."],resume:["Continue","Offers to carry on work that a crash or a restart cut off."],handoff:["Handoff","Moves work to a fresh session when the context fills up."],notify:["Browser notifications","One for each new thing that needs you, and for each finished plan. It holds no conversation text."],autoClaim:["Claim files on write","A session holds what it writes until its turn or task ends."],claimMinutes:["Minutes until a claim ends","Counted while its holder is inactive."],keepChanges:["Keep copies of uncommitted work","Records who changed each file, so that lost work can be restored."],keepMegabytes:["Megabytes of copies","For each repository. The oldest versions go first."],allowedPairs:["Allowed pairs","With no pair here, all sessions in a folder may write to each other."],maxWorkers:["Tasks at once","For each Leader. The rest wait."],workerPreset:["Preset of new workers","Never the Leader’s own."],reportMaxChars:["Length of a report","In characters. The middle of a longer one is left out."],checkSeconds:["Time limit of a check","In seconds."],quietMinutes:["Report a silent worker after","In minutes. A command that is still running is no silence."],tokenBudget:["Token budget of a task","For a task that names none. It pauses there. 0 is no budget."],keepDays:["Days to keep leftovers","Copies of uncommitted work, files left out of a merge, check logs and spare checkouts."],workspaceRoots:["Folders for new workspaces","One a line. A Leader can create workspaces only inside these."],allowTools:["Other tools for a Leader","A Leader only gives out work, unless it has one of these."],writeTools:["Leader tools that need approval","A tool without a tick runs without asking you."],fullAccessPresets:["Permission presets that skip approval","A Leader under one of these is never asked."],autoTrigger:["Let the agent hand off","When a handoff is due, the agent wraps up and does it without asking."],triggerRatio:["Due at this share of the context","Such as 0.65 or 65%."],triggerTokens:["Also due at this many tokens","0 turns this off."],minTurns:["Turns before one is due","A younger session is left alone."],cooldownMs:["Pause after a handoff","In milliseconds."],handoffMaxChars:["Length of the summary","In characters."],handoffCarryChars:["Length of what is carried","In characters: your requests, open todos and changed files."],handoffsPerHour:["Handoffs an hour","For one line of work. Your own do not count."],handoffsPerDay:["Handoffs a day","For one line of work. Your own do not count."]},oi={locale:"en",say:e=>No(e,"en"),untitled:"Untitled session",cannotOpen:"This session cannot be opened. It may be archived or gone.",copyId:"Copy session id",copied:"Copied",close:"Close",dismiss:"Dismiss",loading:"Loading…",showAll:"Show all",showLess:"Show less",more:e=>`and ${e} more`,ago(e){return e<60?e<1?"just now":`${e} min ago`:e<1440?`${Math.floor(e/60)} h ago`:`${Math.floor(e/1440)} d ago`},duration(e){let t=Math.max(0,Math.round(e/1e3)),n=Math.floor(t/60);return n<60?n<1?`${t} s`:`${n} min`:`${Math.floor(n/60)} h ${n%60} min`},context:{label:"Context in use",tokens:e=>`${e} tokens`,of:(e,t)=>`${e} of ${t} tokens`},lineStatus:{waiting:"Waits for you",interrupted:"Interrupted",failed:"Last turn failed",running:"Running",idle:"Idle",offline:"Not loaded"},taskStatus:{blocked:"Waits for you",paused:"Paused",interrupted:"Interrupted",failed:"Failed",running:"Running",queued:"Queued",waiting:"Waiting",completed:"Completed",cancelled:"Cancelled"},noAnswer:"DSH is not answering. Check that it is running, then try again.",problems:{offline:"DSH is not answering",offlineHint:"What you see may be out of date. The page reconnects by itself.",retry:"Try now",fault:"The plugin cannot work in this process.",settings:"Check the settings file",wrongValue:e=>`${e} has a wrong value, which is not used.`,unknownKey:e=>`There is no setting “${e}”.`,noMapping:"The plugin’s section must be a mapping, such as “peers: false”.",recent:"The plugin ran into a problem",notDone:"That did not work",stoodDown:"Not every feature can run on this DSH",standsDown:(e,t)=>`${e} is off. It needs ${Jr(t)}, which this DSH lacks or has changed. Run /coordination-doctor for details.`,pageChanged:"Part of the plugin’s page is off",gaps:e=>`It needs ${Jr(e)}, which this DSH’s page lacks or has changed. The rest works.`},settings:{readOnly:"These settings cannot be changed from this page. Edit the settings file on the machine that runs DSH.",count:e=>e===1?"1 setting":`${e} settings`,reset:"Reset",unsaved:"DSH did not save this. Check that its settings file is valid and writable.",add:"Add",unknownName:"not found",otherTool:"A tool of another plugin",noSuchTool:e=>`No plugin offers a tool named “${e}” at present.`,firstSession:"One session",secondSession:"The other",mostMessages:"Most messages",messages:e=>`up to ${Ft(e,"message")}`,removePair:"Remove this pair",defaultPreset:"DSH’s default",fields:kl,expects:{range:(e,t)=>`Enter a whole number from ${Kt(e)} to ${Kt(t)}.`,byKey:{quietMinutes:"Enter a number of minutes above 0 and up to 10,080, which is a week.",claimMinutes:"Enter a number of minutes above 0 and up to 10,080, which is a week."},byKind:{toggle:"The stored value is neither true nor false.",number:"Enter a number.",share:"Enter a share above 0 and up to 1, such as 0.65 or 65%.",names:"The stored value is not a list of these names. Tick the ones that you want.",folders:"Each folder must be an absolute path, or start with ~.",pairs:"A pair needs two sessions, and a number of messages from 1 to 100.",preset:"Choose a preset."}}},resume:{title:"A restart cut this session off",continue:"Continue",continuing:"Continuing…",calls:{unknown:"Outcome unknown:",approvals:"Waited for approval:",jobs:"Background job cut off:",questions:"Not answered:",notStarted:"Never started:"},reply:"The agent was working on its next step. No tool was running.",subagents:e=>e===1?"1 subagent was cut off. Continue lets the agent resume it.":`${e} subagents were cut off. Continue lets the agent resume them.`,background:"Work in the background was cut off.",queued:"You had queued this. It runs before anything that you write now.",attachmentOnly:"An attachment",drop:"Drop",lostMessage:"The last message was cut off before it was recorded.",waiting:e=>`${e} waiting ${e===1?"message":"messages"} will also run.`},handoff:{due:"The context is filling up",explanation:"A fresh session can take over, with a summary and your own requests. This one then stops.",next:"What to do next (optional)",preview:"Preview the package",handOff:"Hand off",notNow:"Not now",movedTo:"Handed off to",moveDraft:"Take my draft there",movedHint:"The work goes on there. Writing here starts a new line of work.",earlier:"Open the session that handed off to this one",later:"Open the session that took over"},cards:{kinds:{peer:"Peer message",brief:"Task brief",report:"Task report",notice:"Task update",handoff:"Handoff package",check:"Failed check"},from:{peer:"Message from",brief:"Task from",report:"Report from",notice:"Update from",handoff:"Handoff from",check:"Check set by"},notYou:"Another agent, not you",notice:"Notice from the plugin",byPlugin:"The plugin, not you",check:"Check",setup:"Set-up",folder:"Folder",paths:"Claimed for the task",after:"Starts after",worktree:"Worktree",cancelledWithIt:"Cancelled with it",dispatch:"Dispatched task",taskFor:"Task for",taskForNew:"Task for a new session",cutOff:"Cut off by a restart",fromYou:"From you, on the board",yourWords:"Your own words",notDispatched:"Not dispatched",brief:"Brief",package:{requests:"Your own words, carried over",task:"Open task",plan:"The plan that you approved",goal:"Unfinished goal",todos:"Open todos",tasks:"Tasks that report here",stopped:"Stopped by the handoff",reminders:"Reminders that moved here",leftOut:"Not everything fitted. The agent can read the rest with read_handoff.",exact:"Exact text"}},evidence:{title:"Evidence",source:"from the log and git, not from the worker’s words",verdicts:{passed:"Check passed",doubtful:"Doubtful",failed:"Check failed",unchecked:"Unchecked"},check:"Check, run by the plugin",files:"Changed files",leftOut:"Left out of the commit",checkOfMerge:"Check, run on the merged result",usage:(e,t,n,o)=>`${Ft(e,"request")}. Tokens: ${t} in, ${n} cached, ${o} out.`,wholeOutput:"All of the output:",commands:"Commands",lastCommands:(e,t)=>`The last ${e} of ${t} commands`,none:"None"},board:{title:"Board",withCount:e=>`Board: ${e} ${e===1?"needs":"need"} you`,withProblem:"Board: there is a problem",filter:"Filter sessions, tasks and files",empty:"Nothing here yet",emptyHint:"Sessions appear once they have had a turn. Start one with the Leader preset to have work split into tasks.",lines:"Lines of work",noLines:"No session was active in the last day.",earlier:"Earlier:",tasks:"Tasks",noTasks:"No tasks yet. A session with the Leader preset gives them out.",moreLines:e=>`${Kt(e)} more were active in the last day. The filter finds them.`,waitsForFile:e=>`Waits for ${e}`,changes:e=>e>0?Ft(e,"uncommitted file"):"Changes",tryAgain:"Try again",noMatch:"Nothing matches the filter.",showMore:(e,t)=>e<t?`Show ${e} of ${t} more`:`Show ${e} more`},needs:{title:"Needs you",none:"Nothing needs you right now.",approval:"Approval",allow:"Allow once",reject:"Reject",waitsForApproval:"Waiting for approval",notTaken:"DSH did not take the answer. The approval may already be answered or withdrawn.",behindAnother:"Answer this session’s other approval first.",open:"Open session",question:"Question",plan:"A plan waits for your review.",answer:"Answer",yourAnswer:"Your answer",otherAnswer:"Or in your own words",answerNotTaken:"DSH did not take the answer. The question may already be answered or withdrawn.",decision:"Decision",paused:"Paused",silent:"Silent worker",stuck:"Stuck plan",review:"To review",budget:"Budget spent",hint:"A hint for the worker (optional)",carryOn:"Carry on with the task.",retry:"Retry",newBudget:"New budget in tokens, or 0 for none",raise:"Raise the budget",wrongBudget:e=>`Enter a whole number above ${Kt(e)}, such as 1,500,000 or 1.5M, or 0 for no budget.`,failure:"Failed task",details:"Report and evidence",continueAll:e=>`Continue all ${e}`},tasks:{worker:"Worker",report:"Report",latestWords:"The worker’s latest words",noReport:"The worker gave none.",cancel:"Cancel",keep:"Keep it",confirm:"Its Leader is told. Changed files stay changed.",endsToo:e=>`This also ends ${ni(e)}.`,checking:"Check is running",budget:e=>`It pauses at ${e} tokens.`,confirmCancel:"Cancel the task",order:"Order",notDrawn:e=>`${e} more only in the list below`,after:e=>`After ${e.join(", ")}`,merge:{unmerged:"Not merged",landed:"Landed",merging:"Merging…",refused:"Merge refused",merged:"Merged",discarded:"Discarded"},mergeInto:(e,t)=>t?`Merged into ${e} as ${t}.`:`Not merged into ${e} yet.`,staysOnDisk:e=>`It stays on disk: ${e}`},plans:{title:"Plans",one:"Plan",report:"Plan report",update:"Plan update",briefs:"Briefs",taskNumber:e=>`Task ${e}`,progress:(e,t)=>`${e} of ${t} done`,timeline:"Timeline",phases:{waiting:"Waiting",preparing:"Setting up",working:"Working",checking:"Being checked",stalled:"Stopped",landing:"In the merge queue"}},since:{title:"Since you last looked",failed:e=>`${e} failed`,finished:e=>`${e} finished`,merged:e=>`${e} merged`},review:{title:"Review",open:"Review",toBoard:"Back to the board",back:"Back",files:e=>Ft(e,"file"),fileList:"Changed files",filter:"Filter files",range:(e,t,n)=>`${Kt(e)}–${Kt(t)} of ${Kt(n)}`,previous:"Previous",next:"Next",noChanges:"No file has changed.",unrecorded:"Changes in a shared checkout are shown only while Peers and “Keep copies of uncommitted work” are on.",shared:"These changes are already in your checkout. Those of other sessions are left out.",savedSoFar:"This is the work as it was last saved, which happens when the worker finishes.",landedSoFar:"This is the work of the tasks that have landed so far.",includeHint:e=>`To merge one of these too, run \`/merge ${e} --include <path>\` in a conversation.`,outdated:"This work has changed since you opened it.",refresh:"Show it as it is now",kinds:{added:"New",deleted:"Deleted",renamed:"Renamed"},roles:{test:"Test",check:"Check script"},doubts:{person:"May be yours",line:"May be another session’s"},notes:{binary:"This is a binary file.","too-large":"This file is over 10 MB, which is too large to show.","no-copy":"This file is binary, is over 500 kB or has no copy, so its lines cannot be shown.",mixed:"Edits by others lie between these, and show here too.",crlf:"These lines end in CRLF.","not-utf8":"Each � stands for bytes that are not UTF-8.","long-lines":"Lines of over 5,000 characters are cut.",executable:"The file is now executable.","not-executable":"The file is no longer executable.",link:"This is a symbolic link, and its text is where it points.",submodule:"This is a submodule, and its text is the commit that it is at."},onlyRenamed:"Its content is the same.",emptyFile:"There are no lines to show.",noNewline:"No line break at the end of the file",moreRows:e=>`Show more (${Ft(e,"line")} left)`,commentOn:(e,t)=>`Comment on ${t?"removed ":""}line ${e}`,comment:"What should change here?",removeComment:"Remove the comment",commentHint:"Click a line’s number to comment on it.",requestChanges:"Request changes",toWorker:"The worker gets this as your own words, and takes the task up again.",toWorkers:"Each comment goes, as your own words, to the worker that wrote its line.",toSession:"This is put into the session’s input, for you to send.",note:"A note on the whole",noteFor:"The note is for",chooseTask:"Choose a task",send:"Send",putInInput:"Put it in the input",sent:e=>`Sent to the ${e.length===1?"worker":"workers"} of ${ni(e)}.`,merge:"Merge",mergeAnyway:"Merge despite the doubts",mergeHint:(e,t,n)=>`Merge puts ${e} on ${t}${n?", if the check passes there":", with no check"}. Click a line’s number to comment on it.`,merging:"Merging. You can close this while the check runs.",discard:"Discard",discardHint:"The work and its checkout go, and your own checkout is not touched. It can be brought back for some days.",confirmDiscard:"Discard the work",bringBack:"Bring it back"},undo:{title:"Undo",open:"Undo…",explanation:"Only the ticked files change, and what others did to them stays. You can take the undo back.",nothing:"There is nothing left to undo.",sure:"Changed by this work",mayBeYours:"These changes may be yours",mayBeOthers:"These changes may be another session’s",impossible:"These cannot be undone",effects:{revert:"Will be reverted",merge:"Will be reverted, keeping later edits",delete:"Will be deleted","bring-back":"Will come back"},confirm:e=>`Undo ${Ft(e,"file")}`,done:e=>`Undone in ${Ft(e,"file")}.`,stays:"It stays as it is.",takeBack:"Take it back",takenBack:"That is taken back.",partlyTakenBack:"These files could not be taken back:"},losses:{title:"Lost work",you:"You",by:"Caused by",byOneOf:"Caused by one of",mayBeYours:"It may also have been you, while that command ran.",deleted:"Deleted",overwritten:"Overwritten",noCopy:"There is no copy of it.",restore:"Restore",restoreAll:e=>`Restore all ${e}`,restored:e=>`${Ft(e,"file")} restored.`,more:e=>`${Ft(e,"more lost file")} will show as you deal with these.`,gaps:e=>`Not covered by the copies (${e})`},notifications:{allow:"Turn on notifications",denied:"This browser does not allow notifications for this page.",body:"Click to open the board in DSH.",titles:{approval:"An approval waits for you",question:"An agent has a question",interrupted:"A restart cut a session off",loss:"Uncommitted work was overwritten",decision:"A task needs your decision",paused:"A task is paused",silent:"A worker has gone silent",failure:"A task has failed",review:"A task is ready for your review",budget:"A token budget is spent",stuck:"A plan is stuck",plan:"A plan has finished"}},claims:{title:"Claimed files",release:"Release",waiting:"Waiting for it:",kinds:{explicit:"claimed it",task:"holds it for its task",reserved:"is next in the queue",auto:"is editing it"}}};var ri={locale:"zh-CN",say:e=>No(e,"zh"),untitled:"未命名会话",cannotOpen:"无法打开该会话，它可能已归档或不存在。",copyId:"复制会话 ID",copied:"已复制",close:"关闭",dismiss:"忽略",loading:"加载中…",showAll:"展开全部",showLess:"收起",more:e=>`另有 ${e} 个`,ago(e){return e<60?e<1?"刚刚":`${e} 分钟前`:e<1440?`${Math.floor(e/60)} 小时前`:`${Math.floor(e/1440)} 天前`},duration(e){let t=Math.max(0,Math.round(e/1e3)),n=Math.floor(t/60);return n<60?n<1?`${t} 秒`:`${n} 分钟`:`${Math.floor(n/60)} 小时 ${n%60} 分钟`},context:{label:"上下文用量",tokens:e=>`${e} token`,of:(e,t)=>`${e} / ${t} token`},lineStatus:{waiting:"等你处理",interrupted:"已中断",failed:"上一轮失败",running:"运行中",idle:"空闲",offline:"未加载"},taskStatus:Qs,noAnswer:"DSH 没有响应。请确认它仍在运行，然后重试。",problems:{offline:"DSH 没有响应",offlineHint:"当前内容可能已过时。页面会自动重连。",retry:"立即重试",fault:"插件无法在此进程中工作。",settings:"请检查设置文件",wrongValue:e=>`${e} 的值有误，未被采用。`,unknownKey:e=>`没有名为“${e}”的设置。`,noMapping:"本插件的配置必须是键值映射，例如“peers: false”。",recent:"插件遇到了问题",notDone:"操作未成功",stoodDown:"部分功能无法在当前 DSH 上运行",standsDown:(e,t)=>`“${e}”已停用：它需要 ${t.join("、")}，而当前 DSH 缺少或已更改这些接口。运行 /coordination-doctor 查看详情。`,pageChanged:"插件的部分界面已停用",gaps:e=>`它需要 ${e.join("、")}，而当前 DSH 的页面缺少或已更改这些接口。其余部分不受影响。`},settings:{readOnly:"无法在此页面更改这些设置。请在运行 DSH 的机器上编辑设置文件。",count:e=>`${e} 项设置`,reset:"重置",unsaved:"DSH 未能保存。请确认设置文件格式正确且可写。",add:"添加",unknownName:"未找到",otherTool:"其他插件提供的工具",noSuchTool:e=>`目前没有插件提供名为“${e}”的工具。`,firstSession:"选择会话",secondSession:"另一个会话",mostMessages:"消息条数上限",messages:e=>`最多 ${e} 条消息`,removePair:"移除这一对",defaultPreset:"DSH 默认",fields:{peers:["同伴","同一文件夹中的会话可以互发消息，且不会覆盖彼此的文件。"],leader:["Leader","由一个会话向执行会话派发任务，并汇总报告。"],resume:["继续","崩溃或重启打断工作后，提示你一键继续。"],handoff:["交接","上下文将满时，把工作移交给新会话。"],notify:["浏览器通知","每有一项新的待处理事项或计划完成时通知一次，通知中不含对话内容。"],autoClaim:["写入时自动认领文件","会话写过的文件由它持有，直到本轮或任务结束。"],claimMinutes:["认领的有效分钟数","从持有者停止活动时算起。"],keepChanges:["为未提交的改动保留副本","记录每个文件由谁改动，以便恢复丢失的内容。"],keepMegabytes:["副本的容量上限（MB）","按每个仓库计，最旧的版本先删除。"],allowedPairs:["允许的会话对","未添加任何会话对时，同一文件夹中的会话都可以互发消息。"],maxWorkers:["同时进行的任务数","按每个 Leader 计，其余任务等待。"],workerPreset:["新执行会话的预设","不能是 Leader 预设。"],reportMaxChars:["报告长度","单位为字符，超长时省略中间部分。"],checkSeconds:["检查命令的时限","单位为秒。"],quietMinutes:["执行会话静默多久后报告","单位为分钟。命令仍在运行时不算静默。"],tokenBudget:["任务的 token 预算","用于未指定预算的任务，用完即暂停。0 表示不限。"],keepDays:["遗留内容的保留天数","包括未提交改动的副本、未纳入合并的文件、检查日志和备用的检出目录。"],workspaceRoots:["新工作区所在的文件夹","每行一个。Leader 只能在这些文件夹中创建工作区。"],allowTools:["Leader 可用的其他工具","未勾选时，Leader 只派发任务。"],writeTools:["需要审批的 Leader 工具","未勾选的工具将不经询问直接运行。"],fullAccessPresets:["免审批的权限预设","使用这些预设的 Leader 不会请求审批。"],autoTrigger:["允许智能体自行交接","需要交接时，智能体收尾后直接交接，不再询问。"],triggerRatio:["上下文达到此比例时交接","例如 0.65 或 65%。"],triggerTokens:["达到此 token 数时也交接","0 表示关闭。"],minTurns:["交接前的最少轮数","轮数不足的会话不会提示交接。"],cooldownMs:["两次交接的间隔","单位为毫秒。"],handoffMaxChars:["摘要长度","单位为字符。"],handoffCarryChars:["原样携带内容的长度","单位为字符，包括你的请求、未完成待办和改动的文件。"],handoffsPerHour:["每小时交接次数","按每条工作线计，你发起的不计入。"],handoffsPerDay:["每天交接次数","按每条工作线计，你发起的不计入。"]},expects:{range:(e,t)=>`请输入 ${e} 到 ${t} 之间的整数。`,byKey:{quietMinutes:"请输入大于 0 且不超过 10080（一周）的分钟数。",claimMinutes:"请输入大于 0 且不超过 10080（一周）的分钟数。"},byKind:{toggle:"已保存的值既不是 true 也不是 false。",number:"请输入数字。",share:"请输入大于 0 且不超过 1 的比例，例如 0.65 或 65%。",names:"已保存的值不是由这些名称组成的列表，请重新勾选。",folders:"每个文件夹必须是绝对路径，或以 ~ 开头。",pairs:"每一对需要两个会话，消息条数须在 1 到 100 之间。",preset:"请选择一个预设。"}}},resume:{title:"此会话被重启打断",continue:"继续",continuing:"正在继续…",calls:{unknown:"结果未知：",approvals:"当时在等待审批：",jobs:"被打断的后台任务：",questions:"尚未回答：",notStarted:"尚未开始："},reply:"智能体当时正在准备下一步，没有工具在运行。",subagents:e=>`${e} 个子智能体被打断，继续后智能体可以恢复它们。`,background:"后台工作被打断。",queued:"你之前排队的消息，会先于你现在发送的内容执行。",attachmentOnly:"一个附件",drop:"撤回",lostMessage:"最后一条消息在记录之前被打断。",waiting:e=>`另有 ${e} 条等待中的消息也会执行。`},handoff:{due:"上下文即将用满",explanation:"可以由新会话接手，并带上摘要和你的原话。本会话随后停止。",next:"下一步做什么（可选）",preview:"预览交接包",handOff:"交接",notNow:"暂不",movedTo:"已交接给",moveDraft:"带着草稿过去",movedHint:"工作在那里继续。在此发消息会开始一条新的工作线。",earlier:"打开交接前的会话",later:"打开接手的会话"},cards:{kinds:{peer:"同伴消息",brief:"任务说明",report:"任务报告",notice:"任务动态",handoff:"交接包",check:"检查未通过"},from:{peer:"消息来自",brief:"任务来自",report:"报告来自",notice:"动态来自",handoff:"交接自",check:"检查设定者"},notYou:"其他智能体，不是你",notice:"插件通知",byPlugin:"来自插件，不是你",check:"检查命令",setup:"准备命令",folder:"文件夹",paths:"为任务认领的路径",after:"前置任务",worktree:"工作树",cancelledWithIt:"一并取消",dispatch:"派发的任务",taskFor:"派发给",taskForNew:"派发给新会话",cutOff:"被重启打断",fromYou:"你在看板上写的内容",yourWords:"你的原话",notDispatched:"未派发",brief:"任务说明",package:{requests:"你的原话",task:"未完成的任务",plan:"你批准的计划",goal:"未完成的目标",todos:"未完成的待办",tasks:"向此会话报告的任务",stopped:"因交接而停止",reminders:"已转到此会话的提醒",leftOut:"部分内容未能放入，智能体可用 read_handoff 读取。",exact:"完整原文"}},evidence:{title:"证据",source:"取自日志和 git，而非执行会话的自述",verdicts:{passed:"检查通过",doubtful:"结果存疑",failed:"检查未通过",unchecked:"未检查"},check:"由插件运行的检查",files:"改动的文件",leftOut:"未纳入提交",checkOfMerge:"在合并结果上运行的检查",usage:(e,t,n,o)=>`${e} 次请求。token：输入 ${t}，缓存 ${n}，输出 ${o}。`,wholeOutput:"完整输出：",commands:"命令",lastCommands:(e,t)=>`共 ${t} 条命令，以下是最后 ${e} 条`,none:"无"},board:{title:"看板",withCount:e=>`看板：${e} 项需要你处理`,withProblem:"看板：出现问题",filter:"筛选会话、任务和文件",empty:"这里还没有内容",emptyHint:"会话完成第一轮对话后会出现在这里。用 Leader 预设新建会话，即可把工作拆成任务。",lines:"工作线",noLines:"过去一天没有活动的会话。",earlier:"此前：",tasks:"任务",noTasks:"还没有任务。任务由使用 Leader 预设的会话派发。",moreLines:e=>`过去一天另有 ${e} 条工作线有活动，可用筛选查找。`,waitsForFile:e=>`等待 ${e}`,changes:e=>e>0?`${e} 个未提交的文件`:"改动",tryAgain:"重试",noMatch:"没有符合筛选条件的内容。",showMore:(e,t)=>e<t?`再显示 ${e} 项（还有 ${t} 项）`:`再显示 ${e} 项`},needs:{title:"需要你处理",none:"目前没有需要你处理的事项。",approval:"审批",allow:"允许一次",reject:"拒绝",waitsForApproval:"等待审批",notTaken:"DSH 未接受该答复，此审批可能已被处理或撤回。",behindAnother:"请先处理该会话的另一项审批。",open:"打开会话",question:"提问",plan:"有一份计划等你审阅。",answer:"回答",yourAnswer:"你的回答",otherAnswer:"或者用你自己的话回答",answerNotTaken:"DSH 未接受该回答，此问题可能已被回答或撤回。",decision:"待决定",paused:"已暂停",silent:"执行会话无响应",stuck:"计划受阻",review:"待审阅",budget:"预算用完",hint:"给执行会话的提示（可选）",carryOn:"请继续这项任务。",retry:"重试",newBudget:"新的 token 预算，0 表示不限",raise:"调高预算",wrongBudget:e=>`请输入大于 ${e} 的整数，例如 1500000 或 150万；输入 0 表示不限。`,failure:"任务失败",details:"报告与证据",continueAll:e=>`全部继续（${e}）`},tasks:{worker:"执行会话",report:"报告",latestWords:"执行会话的最新回复",noReport:"执行会话没有给出报告。",cancel:"取消",keep:"保留",confirm:"将通知它的 Leader。已修改的文件保持原样。",endsToo:e=>`以下任务将一并结束：“${e.join("”、“")}”。`,checking:"正在运行检查",budget:e=>`用到 ${e} 个 token 时暂停。`,confirmCancel:"取消任务",order:"依赖顺序",notDrawn:e=>`另有 ${e} 个仅在下方列表中`,after:e=>`前置任务：${e.join("、")}`,merge:{unmerged:"未合并",landed:"已并入计划",merging:"正在合并…",refused:"合并被拒",merged:"已合并",discarded:"已丢弃"},mergeInto:(e,t)=>t?`已合并到 ${e}（${t}）。`:`尚未合并到 ${e}。`,staysOnDisk:e=>`工作树仍保留在磁盘上：${e}`},plans:{title:"计划",one:"计划",report:"计划报告",update:"计划动态",briefs:"任务说明",taskNumber:e=>`任务 ${e}`,progress:(e,t)=>`已完成 ${e}/${t}`,timeline:"时间线",phases:{waiting:"等待",preparing:"准备",working:"工作",checking:"检查",stalled:"停滞",landing:"合并队列"}},since:{title:"自你上次查看以来",failed:e=>`${e} 项失败`,finished:e=>`${e} 项完成`,merged:e=>`${e} 项已合并`},review:{title:"审阅",open:"审阅",toBoard:"返回看板",back:"返回",files:e=>`${e} 个文件`,fileList:"改动的文件",filter:"筛选文件",range:(e,t,n)=>`${e}–${t}，共 ${n} 个`,previous:"上一页",next:"下一页",noChanges:"没有文件改动。",unrecorded:"只有开启“同伴”和“为未提交的改动保留副本”，才能显示共享检出目录中的改动。",shared:"这些改动已在你的检出目录中。其他会话的改动不在此列。",savedSoFar:"这里显示最近一次保存的内容。执行会话结束时才会保存。",landedSoFar:"这里显示目前已并入计划的任务的改动。",includeHint:e=>`如需一并合并其中某个文件，请在对话中运行 \`/merge ${e} --include <路径>\`。`,outdated:"打开之后，这项工作又有了变化。",refresh:"查看最新内容",kinds:{added:"新增",deleted:"删除",renamed:"重命名"},roles:{test:"测试",check:"检查脚本"},doubts:{person:"可能是你改的",line:"可能是其他会话改的"},notes:{binary:"这是二进制文件。","too-large":"文件超过 10 MB，无法显示。","no-copy":"该文件是二进制文件、超过 500 kB 或没有副本，无法逐行显示。",mixed:"其间夹有他人的修改，也一并显示在这里。",crlf:"这些行以 CRLF 结尾。","not-utf8":"� 表示不是 UTF-8 的字节。","long-lines":"超过 5000 个字符的行已被截断。",executable:"文件现在可执行。","not-executable":"文件不再可执行。",link:"这是符号链接，内容是它指向的位置。",submodule:"这是子模块，内容是它所在的提交。"},onlyRenamed:"内容没有变化。",emptyFile:"没有可显示的行。",noNewline:"文件末尾没有换行符",moreRows:e=>`显示更多（还有 ${e} 行）`,commentOn:(e,t)=>`评论${t?"已删除的":""}第 ${e} 行`,comment:"这里需要怎么改？",removeComment:"删除评论",commentHint:"点击行号即可评论。",requestChanges:"要求修改",toWorker:"这些内容将作为你的原话发给执行会话，任务随即继续。",toWorkers:"每条评论都将作为你的原话，发给写下该行的执行会话。",toSession:"这些内容将填入该会话的输入框，由你发送。",note:"整体意见",noteFor:"整体意见发给",chooseTask:"选择任务",send:"发送",putInInput:"填入输入框",sent:e=>`已发给“${e.join("”、“")}”的执行会话。`,merge:"合并",mergeAnyway:"虽有疑点，仍然合并",mergeHint:(e,t,n)=>`${n?"合并结果通过检查后":"不经检查"}，${e} 将合并到 ${t}。点击行号即可评论。`,merging:"正在合并。检查运行期间可以关闭此窗口。",discard:"丢弃",discardHint:"这些改动及其检出目录将被移除，你自己的检出目录不受影响。保留期内仍可恢复。",confirmDiscard:"确认丢弃",bringBack:"恢复任务"},undo:{title:"撤销",open:"撤销…",explanation:"只会改动勾选的文件，其中他人的修改会保留。撤销之后还可以还原。",nothing:"没有可撤销的改动。",sure:"这项工作改动的文件",mayBeYours:"这些改动可能是你做的",mayBeOthers:"这些改动可能来自其他会话",impossible:"无法撤销的文件",effects:{revert:"将恢复原样",merge:"将撤销，保留后来的修改",delete:"将被删除","bring-back":"将被找回"},confirm:e=>`撤销 ${e} 个文件`,done:e=>`已撤销 ${e} 个文件的改动。`,stays:"保持原样。",takeBack:"还原",takenBack:"已还原。",partlyTakenBack:"以下文件未能还原："},losses:{title:"改动丢失",you:"你",by:"造成丢失的会话：",byOneOf:"由以下会话之一造成：",mayBeYours:"也可能是你在该命令运行期间所为。",deleted:"被删除",overwritten:"被覆盖",noCopy:"没有它的副本。",restore:"恢复",restoreAll:e=>`全部恢复（${e}）`,restored:e=>`已恢复 ${e} 个文件。`,more:e=>`处理完这些后，还会显示另外 ${e} 个丢失的文件。`,gaps:e=>`副本未覆盖的内容（${e}）`},notifications:{allow:"开启通知",denied:"此浏览器不允许本页面发送通知。",body:"点击以在 DSH 中打开看板。",titles:{approval:"有一项审批在等你",question:"智能体有问题要问你",interrupted:"有会话被重启打断",loss:"未提交的改动被覆盖",decision:"有任务需要你决定",paused:"有任务已暂停",silent:"有执行会话没有响应",failure:"有任务失败了",review:"有任务等你审阅",budget:"token 预算已用完",stuck:"有计划受阻",plan:"有计划已结束"}},claims:{title:"已认领的文件",release:"释放",waiting:"正在等待：",kinds:{explicit:"已认领",task:"为任务持有",reserved:"排在队首",auto:"正在编辑"}}};var Yr=(0,ft.createContext)(void 0);function S(){let e=(0,ft.useContext)(Yr);if(!e)throw new Error("A surface was mounted outside the app");return e}function oe({subscribe:e,get:t}){return(0,ft.useSyncExternalStore)(e,t)}var Xr={en:oi,zh:ri};function d(){return Xr[oe(S().page.language)]}function De(e,t){let n=S().memory.cell(e,t);return[oe(n),o=>n.set(o)]}function U(e){let{feed:t}=S();return(0,ft.useSyncExternalStore)(t.subscribe,()=>e(t.get()))}function C(e){return U(({sections:t})=>t[e])}function rt(e){let{sessions:t}=S().page;return(0,ft.useSyncExternalStore)(t.subscribe,()=>t.canOpen(e))}function So(e){let{sessions:t}=S().page,n=(0,ft.useSyncExternalStore)(t.subscribe,()=>t.titleOf(e));return U(({sections:r})=>r.lines?.find(s=>s.sessionId===e)?.title)??n}function Jt(){let{sessions:e}=S().page,t=C("lines"),n=(0,ft.useMemo)(()=>new Map(t?.map(o=>[o.sessionId,o.title])),[t]);return o=>o&&(n.get(o)??e.titleOf(o))}function Yt(e){let t=n=>n.id.toLowerCase()===e?.toLowerCase();return U(({sections:n})=>e?n.plans?.find(t)??n.tasks?.find(t):void 0)}var Ye=class extends Error{constructor(n){super(n.error);this.failure=n}failure};async function J(e,t,n,o){let r=AbortSignal.timeout(4e4),i=await e.call(t,n,o?AbortSignal.any([o,r]):r);if(!i.ok)throw new Ye(i);return i.value}async function rn(e,t){let n=[];for(let o of e)await t(o).catch(r=>n.push(r));if(n.length>0)throw n[0]}var sn=require("react");var At=require("react/jsx-runtime"),xl=/[\u202a-\u202e\u2066-\u2069]/g;function si(e){return`‹U+${e.charCodeAt(0).toString(16).toUpperCase().padStart(4,"0")}›`}function D(e){return e.replace(xl,si)}var Nl=/(?!\t)[\p{Cc}\u200b\u2028\u2029\u2060\ufeff]/gu,Sl={"\r":"‹CR›","\n":"‹LF›"};function mt(e){return D(e).replace(Nl,t=>Sl[t]??si(t))}function N({children:e}){return(0,At.jsx)("bdi",{children:D(e)})}function te({children:e}){return(0,At.jsx)("code",{className:"cs-code",children:D(e).replaceAll(" ⏎ ",`
`)})}function Xt({children:e}){let[,t=e,n,o=""]=/^([^`]*)`(.*)`([^`]*)$/.exec(e)??[];return(0,At.jsxs)("bdi",{children:[D(t),n&&(0,At.jsx)(te,{children:n}),D(o)]})}function fe({children:e,code:t=!1}){return(0,At.jsx)("div",{className:t?"cs-text cs-scroll cs-mono":"cs-text cs-scroll",tabIndex:0,children:D(e)})}function ht({children:e}){let t=d(),n=(0,sn.useRef)(null),[o,r]=(0,sn.useState)(!1),[s,i]=(0,sn.useState)(!1);return(0,sn.useLayoutEffect)(()=>{let c=n.current;if(!c||o)return;let a=new ResizeObserver(()=>i(c.scrollHeight>c.clientHeight+1));return a.observe(c),()=>a.disconnect()},[o]),(0,At.jsxs)("div",{children:[(0,At.jsx)("div",{ref:n,className:o?"cs-text":"cs-text cs-clamped",children:D(e)}),s&&(0,At.jsx)("button",{type:"button",className:"cs-more","aria-expanded":o,onClick:()=>r(!o),children:o?t.showLess:t.showAll})]})}var ii=require("react/jsx-runtime");function Wn(e,t){if(!(e instanceof Ye))return t.noAnswer;let{reason:n}=e.failure;return D(n?t.say(n):e.message)}function L({error:e}){let t=d();return e===void 0?null:(0,ii.jsx)("p",{className:"cs-error",role:"alert",children:Wn(e,t)})}var qn=require("react");var Zr="dsh-coordination-suite",ne="coordination-suite",ai=`plugin:${Zr}`,ci=`api/${ne}/call`;var an=["peers","leader","resume","handoff"];function Bn(e,t){console.error(`[${ne}] ${e} failed.`,t)}function Ct(e,t){try{return t()}catch(n){Bn(e,n);return}}var li=Ct("Loading the components",()=>require("@deepseek-ai/dsh-client-ui-primitives"))??{},jn={Button:({variant:e,size:t,...n})=>(0,qn.createElement)("button",{type:"button",...n}),Input:({icon:e,...t})=>(0,qn.createElement)("input",t),StateDot:({state:e})=>(0,qn.createElement)("span",{className:"cs-dot","data-tone":e}),Tooltip:({children:e})=>e,writeClipboard:async()=>!1},{Button:ui=jn.Button,Input:Xe=jn.Input,StateDot:pi=jn.StateDot,Tooltip:To=jn.Tooltip,writeClipboard:di=jn.writeClipboard}=li;function st(e){let t=li[`Icon${e}Regular`];return n=>t&&(0,qn.createElement)(t,{size:14,...n})}var bn=st("CheckOutline"),Rt=st("CloseOutline"),fi=st("CopyOutline"),mi=st("FolderClose"),Hn=st("ShareOutline"),hi=st("InfoOutline"),Ao=st("ChevronLeftOutline"),yi=st("PaperPlaneOutline"),$t=st("ChevronRightOutline"),Co=st("SearchOutline"),yt=st("ChecklistOutline"),Ro=st("WarningOutline");var $o=require("react/jsx-runtime"),be={blocked:"warning",interrupted:"warning",paused:"warning",failed:"error",running:"ongoing",queued:"quiet",waiting:"quiet",completed:"done",cancelled:"quiet"},Eo={passed:"done",doubtful:"warning",failed:"error",unchecked:"quiet"},gi={unmerged:"quiet",landed:"done",merging:"ongoing",refused:"error",merged:"done",discarded:"quiet"},Un={waiting:"warning",interrupted:"warning",failed:"error",running:"ongoing",idle:"quiet",offline:"quiet"};function it({tone:e}){return e==="quiet"||e==="ongoing"?(0,$o.jsx)("span",{className:"cs-dot","data-tone":e,"aria-hidden":!0}):(0,$o.jsx)(pi,{state:e})}function $({tone:e="quiet",children:t}){return(0,$o.jsx)("span",{className:"cs-tag","data-tone":e,children:t})}var vi=require("react/jsx-runtime");function x({variant:e="outline",onClick:t,...n}){return(0,vi.jsx)(ui,{size:"sm",variant:e,onClick:o=>o.detail<2&&t(),...n})}var Io=require("react"),Oo=require("react/jsx-runtime"),Tl=new Intl.NumberFormat("en",{notation:"compact",maximumSignificantDigits:3});function Ve(e){return Tl.format(e)}function kn(e){let[t,n]=(0,Io.useState)(Date.now);return(0,Io.useEffect)(()=>{let o=e&&setInterval(()=>n(Date.now()),e);return()=>clearInterval(o)},[e]),t}function xn({added:e,removed:t}){return(0,Oo.jsxs)("span",{className:"cs-counts",children:[!!e&&(0,Oo.jsxs)("span",{"data-tone":"done",children:["+",e?.toLocaleString("en")]}),!!t&&(0,Oo.jsxs)("span",{"data-tone":"error",children:["−",t?.toLocaleString("en")]})]})}var We=require("react/jsx-runtime");function _o(e,t){let{status:n,merge:o}=e;if("isChecking"in e&&e.isChecking)return t.tasks.checking;let r=n==="completed"||o?.state==="discarded";return o&&r?t.tasks.merge[o.state]:t.taskStatus[n]}function Vt({title:e,id:t}){return(0,We.jsxs)(We.Fragment,{children:[(0,We.jsx)("span",{className:"cs-name",title:D(e),children:(0,We.jsx)(N,{children:e})}),(0,We.jsx)("span",{className:"cs-id",children:t})]})}function Do({files:e,...t}){return(0,We.jsxs)("span",{className:"cs-row cs-faint cs-fixed",children:[d().review.files(e),(0,We.jsx)(xn,{...t})]})}function Et({work:{verdict:e,merge:t,open:n}}){let{tasks:o,evidence:r}=d();return(0,We.jsxs)(We.Fragment,{children:[e&&(0,We.jsx)($,{tone:Eo[e],children:r.verdicts[e]}),t&&!n&&(0,We.jsx)($,{tone:gi[t.state],children:o.merge[t.state]})]})}function Gn(){let{page:e,memory:t}=S();if(!oe(e.gaps).includes("sidebar.footer.action"))return n=>t.board.set({review:n,isReviewOnly:t.board.get()===void 0})}function Le({id:e,variant:t="outline"}){let{review:n}=d(),o=Gn();return o&&(0,We.jsx)(x,{variant:t,onClick:()=>o({kind:"work",id:e}),children:n.open})}var Al=b({task_id:y()});function Kn({tool:e,args:t}){return e==="merge_task"&&Mt(Al,t)?t.task_id.trim():void 0}function Qr(e,t){return Kn(e)?.toLowerCase()===t.toLowerCase()}function Po({id:e,at:t}){return`${e} ended ${t}`}function Cl(e){let{id:t,status:n,note:o,since:r}=e;if(!e.open)return{key:Po(e),kind:n==="failed"?"failure":"review",view:e};let s=`${t} ${JSON.stringify(o)} ${r}`;return o?.code==="budget-spent"?{key:s,kind:"budget",view:e}:{key:s,kind:n==="blocked"?"decision":n==="paused"?"paused":"silent",view:e}}function Rl(e){let{id:t,note:n}=e;return e.open?{key:`${t} ${JSON.stringify(n)}`,kind:n?.code==="budget-spent"?"budget":"stuck",view:e}:{key:Po(e),kind:"review",view:e}}function Ot(e){let{approvals:t=[],questions:n=[],interruptions:o=[],tasks:r=[],plans:s=[],changes:i}=e,c=[...s.filter(u=>u.needsPerson).map(Rl).reverse(),...r.filter(u=>u.needsPerson).map(Cl).reverse()],a=u=>c.find(f=>f.kind==="review"&&Qr(u,f.view.id)),l=new Set(t.map(a)),p=Map.groupBy(i?.losses??[],({root:u,by:f,owners:m,at:h})=>JSON.stringify([u,f,m,h]));return[...t.map(u=>({key:a(u)?.key??u.id,kind:"approval",view:u})),...n.map(u=>({key:`${u.sessionId} ${u.id}`,kind:"question",view:u})),...o.filter(({cut:u})=>u).map(u=>({key:`${u.sessionId} interrupted ${u.turns}`,kind:"interrupted",view:u})),...Array.from(p,([u,f])=>({key:u,kind:"loss",view:f})),...c.filter(u=>u.kind!=="review"),...c.filter(u=>u.kind==="review"&&!l.has(u))]}var Zt=require("react");function _(){let{page:e,memory:t}=S(),n=(0,Zt.useRef)(!1);(0,Zt.useEffect)(()=>(n.current=!0,()=>{n.current=!1}),[]);let[o,r]=(0,Zt.useState)({busy:!1,error:void 0});function s(c){r({busy:!0,error:void 0}),c().then(()=>r({busy:!1,error:void 0}),a=>n.current?r({busy:!1,error:a}):t.strayError.set(a))}return{...o,attempt:s,clearError:()=>r(({busy:c})=>({busy:c,error:void 0})),send:(c,a)=>s(()=>J(e,c,a))}}function $e(e,t,n){let{page:o}=S(),r=JSON.stringify([t,n]),[s,i]=(0,Zt.useState)({});return(0,Zt.useEffect)(()=>{let c=!0,[a]=JSON.parse(r);if(a)return J(o,e,a).then(l=>c&&i({request:r,value:l}),l=>c&&i({request:r,error:l})),()=>{c=!1}},[o,e,r]),{...s,stale:s.request!==r}}var cn=require("react/jsx-runtime");function zo(e){let t=oe(S().page.language);return e?.reason[t]}function Lo(e){let{needs:t}=d(),n=_(),o=r=>n.attempt(async()=>{if(!await e?.answer(r))throw new Ye({error:t.notTaken})});return{busy:n.busy,error:n.error,answer:o}}function Mo({busy:e,answer:t}){let{needs:n}=d();return(0,cn.jsxs)(cn.Fragment,{children:[(0,cn.jsx)(x,{disabled:e,onClick:()=>t(!1),children:n.reject}),(0,cn.jsx)(x,{variant:"primary",disabled:e,onClick:()=>t(!0),children:n.allow})]})}var ki=require("react");function Fo(e){let t=new Map(e.map(o=>[o.id,o]));function n(o){let r=t.get(o);return t.delete(o),r?[...r.after.flatMap(n),r]:[]}return e.flatMap(({id:o})=>n(o))}function wi(e,t){let n=Math.max(0,...Array.from(e.values(),({row:r})=>r+1)),o=[];for(let r of t){let s=r.after.flatMap(a=>e.get(a)??[]),i=Math.max(0,...s.map(a=>a.column+1)),c=Math.max(o[i]??n,s[0]?.row??n);o[i]=c+1,e.set(r.id,{task:r,column:i,row:c})}}function Vo(e){let t=new Map;return wi(t,Fo(e).slice(0,30)),{nodes:[...t.values()],omitted:e.length-t.size}}function $l(e){let t=new Map;for(let{id:n,after:o}of e){let r=new Set(o.flatMap(s=>t.get(s)??[]));if(r.size>0)for(let[s,i]of t)r.has(i)&&t.set(s,n);t.set(n,n)}return[...Map.groupBy(e,n=>t.get(n.id)).values()].filter(n=>n.length>1).reverse()}function bi(e){let t=$l(Fo(e)),n=t.filter(s=>s.some(i=>i.open)),o=n.length>0?n:t.slice(0,1),r=new Map;for(let s of o){let i=Math.max(0,s.findIndex(a=>a.open)),c=Math.max(0,Math.min(i-1,s.length-30));wi(r,s.slice(c,c+30-r.size))}return{nodes:[...r.values()],omitted:o.flat().length-r.size}}var It=require("react/jsx-runtime"),Wo=184,Nn=66,Jn=36,ts=10;function Yn({column:e,row:t}){return{left:e*(Wo+Jn),top:t*(Nn+ts)}}function es(e,t,n){return`C${e+Jn/2} ${t} ${e+Jn/2} ${n} ${e+Jn-4} ${n}`}function El(e,t){let[n,o]=[Yn(e),Yn(t)],[r,s,i,c]=[n.left+Wo,n.top+Nn/2,o.left-Jn,o.top+Nn/2],a=n.top+Nn+ts/2,l=r===i?es(r,s,c):`${es(r,s,a)}H${i}${es(i,a,c)}`;return`M${r} ${s}${l}h3m-4 -3.5l4 3.5l-4 3.5`}function Bo({nodes:e,caption:t,chosen:n,onChoose:o}){let r=d(),s=({task:a})=>e.filter(l=>a.after.includes(l.task.id)),i=Math.max(0,...e.map(a=>Yn(a).left))+Wo,c=Math.max(0,...e.map(a=>Yn(a).top))+Nn+ts;return(0,It.jsx)("div",{className:"cs-graph",children:(0,It.jsxs)("div",{style:{width:i,height:c},children:[(0,It.jsx)("svg",{width:i,height:c,"aria-hidden":!0,children:e.flatMap(a=>s(a).map(l=>(0,It.jsx)("path",{d:El(l,a)},`${l.task.id} ${a.task.id}`)))}),e.map(a=>{let{id:l,title:p}=a.task,u=s(a).map(({task:f})=>f.title);return(0,It.jsxs)("button",{type:"button",className:"cs-node",style:{...Yn(a),width:Wo,height:Nn},title:D(u.length>0?`${p}
${r.tasks.after(u)}`:p),"aria-pressed":l===n,onClick:()=>o(l),children:[(0,It.jsx)("span",{className:"cs-node-title",children:(0,It.jsx)(N,{children:p})}),(0,It.jsx)("span",{className:"cs-row cs-faint",children:t(a.task)})]},l)})]})})}var re=Q(y(),""),Ze=Q(Fn([E(y()),de(y(),Lt(e=>[e]))]),[]);function Sn(e,t){let n=ze(de(y(),Vr(),b(e)),t);return n.success?n.output:M(b(e),{})}var ln=require("react/jsx-runtime"),Ol=de(b({key:re,title:re,brief:re,after:Ze}),Lt(({key:e,after:t,...n})=>({...n,id:e.trim(),after:t.map(o=>o.trim()),open:!0}))),jo=Q(E(Ol),[]);function qo({tasks:e,...t}){return e.length>0&&(0,ln.jsx)(Bo,{nodes:Vo(e).nodes,...t})}function Xn({heading:e,task:t}){return(0,ln.jsxs)("section",{className:"cs-stack cs-brief",children:[(0,ln.jsx)("strong",{children:(0,ln.jsx)(Xt,{children:e})}),(0,ln.jsx)("div",{className:"cs-text",children:D(t.brief)})]})}var _t=require("react/jsx-runtime"),Il=b({tasks:jo});function Ho({reason:e,call:t}){let{plans:n}=d(),o=(0,ki.useRef)(null),r=t?.tool==="dispatch_plan"?ze(Il,t.args):void 0,s=r?.success?r.output.tasks:[],[i="",c=""]=e.split(`

`,2),a=c.split(`
`).slice(1),l=/\n│ [^\n]*$/.test(e);if(s.length===0||a.length!==s.length||!l)return(0,_t.jsx)(fe,{children:e});let p=u=>s.findIndex(({id:f})=>f===u);return(0,_t.jsxs)("div",{className:"cs-stack cs-plan-request",tabIndex:0,children:[(0,_t.jsx)("div",{children:i.split(`
`).map((u,f)=>(0,_t.jsx)("p",{children:(0,_t.jsx)(Xt,{children:u})},f))}),(0,_t.jsx)(qo,{tasks:s,caption:({id:u})=>n.taskNumber(p(u)+1),onChoose:u=>o.current?.children[p(u)]?.scrollIntoView({block:"nearest"})}),(0,_t.jsx)("div",{ref:o,className:"cs-stack",children:s.map((u,f)=>(0,_t.jsx)(Xn,{heading:a[f]??"",task:u},u.id))})]})}var xi=b({command:de(y(),Wr(/[\n\r]/))}),_l=/^(?:(?:dispatch|amend|cancel|discard|merge)_task|dispatch_plan|create_workspace|handoff_session|send_agent_message)$/;function Uo({tool:e,reason:t}){return _l.test(e)&&!!t.en}function Go(e,t=""){let n=Object.entries(e??{}),o=n.some(([s])=>s==="command"),r=([s,i])=>(s==="justification"||s==="sandbox_permissions")&&t.includes(String(i));return n.filter(s=>!r(s)&&!(o&&s[0]==="description")).map(([s,i])=>`${s==="command"?"$":`${s}:`} ${typeof i=="string"?i:JSON.stringify(i)}`).join(`
`)}function Dl({sections:e}){return(e.approvals??[]).filter(({args:t})=>Mt(xi,t))}function ns({sessionId:e,tool:t,callId:n},{sections:o}){return o.approvals?.find(r=>r.sessionId===e&&r.tool===t&&r.callId===n)}function Ko(e,t){let n=ns(e,t);return Mt(xi,n?.args)?n:void 0}function Ni(e,t){let n=()=>Dl(e.get()).map(({id:r})=>r).join(),o=n();return e.subscribe(()=>{n()!==o&&(o=n(),t())})}var at=require("react/jsx-runtime");function Si({approval:e}){let{needs:t}=d(),n=Lo(e),o=zo(e),r=U(a=>ns(e,a)),s=U(a=>Ko(e,a)),i=Yt(r&&Kn(r));function c(a){let{key:l,target:p,repeat:u,altKey:f,ctrlKey:m,metaKey:h,shiftKey:g}=a,v=l==="Enter"&&!(p instanceof HTMLButtonElement);!v&&l!=="Escape"||f||m||h||g||(a.preventDefault(),a.stopPropagation(),!u&&!n.busy&&n.answer(v))}return(0,at.jsxs)("section",{className:"cs cs-approval","aria-label":t.waitsForApproval,onKeyDown:c,children:[(0,at.jsxs)("header",{className:"cs-row","data-tone":"warning",children:[(0,at.jsx)(it,{tone:"warning"}),t.waitsForApproval]}),(0,at.jsx)(Ho,{reason:o||e.tool,call:r}),s&&(0,at.jsx)(fe,{code:!0,children:Go(s.args,o)}),(0,at.jsxs)("footer",{className:"cs-row cs-wrap",children:[i&&(0,at.jsx)(Le,{id:i.id}),(0,at.jsx)(L,{error:n.error}),(0,at.jsx)("div",{className:"cs-actions",children:(0,at.jsx)(Mo,{...n})})]})]})}var Ti=`/* The card is shaped like DSH's own approval card. */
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
`;function Zn({page:e,feed:t},n,o){for(let r of t.get().sections.approvals?.filter(s=>Qr(s,n))??[]){let s=e.approvals.get().get(r.sessionId);s?.tool===r.tool&&s.callId===r.callId&&s.answer(o)}}function Ai(e){let t=new Set;return e.feed.subscribe(()=>{let{tasks:n=[],plans:o=[]}=e.feed.get().sections,[r,s]=[t,[...n,...o]];t=new Set(s.filter(({merge:i})=>i?.state==="merging").map(({id:i})=>i));for(let{id:i,merge:c}of s)r.has(i)&&c?.state==="merged"&&Zn(e,i,!0)})}var Be=class{constructor(t){this.value=t}value;#e=new Set;get=()=>this.value;subscribe=t=>(this.#e.add(t),()=>this.#e.delete(t));set(t){if(t!==this.value){this.value=t;for(let n of this.#e)n()}}};var Jo=class{board=new Be(void 0);strayError=new Be(void 0);#e=new Map;cell(t,n){return this.#e.has(t)||this.#e.set(t,new Be(n)),this.#e.get(t)}};function Yo(e){try{return JSON.parse(localStorage.getItem(`${ne}/${e}`)??"null")}catch{return null}}function Xo(e,t){try{localStorage.setItem(`${ne}/${e}`,JSON.stringify(t))}catch{}}var os="notified",zl=500,Ll=Q(E(y()),[]);function rs(){return typeof Notification>"u"?"denied":Notification.permission}function Ml(e){let t=e.plans?.filter(({open:n,status:o})=>!n&&o!=="cancelled")??[];return new Map([...Ot(e).map(({key:n,kind:o})=>[n,o]),...t.map(n=>[Po(n),"plan"])])}function Ci({page:e,feed:t,memory:n}){let o;function r(i,c){let{notifications:a}=Xr[e.language.get()],l=new Notification(a.titles[c],{body:a.body,tag:`${ne} ${i}`});l.addEventListener("click",()=>{window.focus(),n.board.set(n.board.get()??{}),l.close()})}function s(i){let c=M(Ll,Yo(os)),a=i.filter(([l])=>!c.includes(l));Xo(os,[...c,...a.map(([l])=>l)].slice(-zl));for(let[l,p]of a)Ct("Notifying",()=>r(l,p))}return t.subscribe(()=>{let{link:i,sections:c}=t.get();if(i!=="online")return;let a=[...Ml(c)],l=a.filter(([p])=>o?.has(p)===!1);o??=new Set;for(let[p]of a)o.add(p);for(let{id:p}of c.approvals??[])o.add(p);l.length===0||!c.settings?.on.includes("notify")||rs()!=="granted"||navigator.locks.request(`${ne}/${os}`,()=>s(l)).catch(p=>Bn("Notifying",p))})}function Ri({feed:e}){let t=document.title,n=t;function o(c){document.title!==n&&(t=document.title);let a=c>0?`(${c}) ${t}`:t;document.title!==a&&(document.title=a),n=document.title}function r(){let{link:c,sections:a}=e.get();o(c==="online"?Ot(a).length:0)}let s=new MutationObserver(()=>document.title===n||r());s.observe(document.head,{childList:!0,characterData:!0,subtree:!0});let i=e.subscribe(r);return()=>{s.disconnect(),i(),o(0)}}var ke=require("react/jsx-runtime");function $i({link:e,sections:{health:t,settings:n}}){let o=an.some(r=>n?.unmet[r]?.length);return e==="offline"||o||!!(t?.fault||t?.recent.length||n?.wrong.length)}function un({title:e,lines:t,children:n}){return(0,ke.jsxs)("div",{className:"cs-notice",role:"alert",children:[(0,ke.jsx)(Ro,{size:16}),(0,ke.jsxs)("div",{className:"cs-grow",children:[(0,ke.jsx)("strong",{children:e}),t.map(o=>(0,ke.jsx)("p",{children:D(o)},o))]}),n]})}function Ei(){let{problems:e,settings:t}=d(),{unmet:n={}}=C("settings")??{},o=an.flatMap(r=>{let s=n[r]??[];return s.length>0?[e.standsDown(t.fields[r][0],s)]:[]});return o.length>0&&(0,ke.jsx)(un,{title:e.stoodDown,lines:o})}function Zo(){let{feed:e,page:t,memory:n}=S(),o=oe(n.strayError),r=d(),s=oe(t.gaps),{problems:i,say:c,dismiss:a}=r,l=_(),p=U(({link:v})=>v==="offline"),{fault:u,recent:f=[]}=C("health")??{},{known:m={},wrong:h=[]}=C("settings")??{},g=v=>v===""?i.noMapping:Object.hasOwn(m,v)?i.wrongValue(v):i.unknownKey(v);return p?(0,ke.jsx)(un,{title:i.offline,lines:[i.offlineHint],children:(0,ke.jsx)(x,{onClick:e.restart,children:i.retry})}):(0,ke.jsxs)(ke.Fragment,{children:[o!==void 0&&(0,ke.jsx)(un,{title:i.notDone,lines:[Wn(o,r)],children:(0,ke.jsx)(x,{onClick:()=>n.strayError.set(void 0),children:a})}),u&&(0,ke.jsx)(un,{title:i.fault,lines:[c(u)]}),h.length>0&&(0,ke.jsx)(un,{title:i.settings,lines:h.map(g)}),s.length>0&&(0,ke.jsx)(un,{title:i.pageChanged,lines:[i.gaps(s)]}),f.length>0&&(0,ke.jsx)(un,{title:i.recent,lines:f,children:(0,ke.jsx)(x,{disabled:l.busy,onClick:()=>l.send("clear-problems",{}),children:a})})]})}var bt=require("react");var Qo=require("react");var Qn=require("react/jsx-runtime"),eo=(0,Qo.createContext)(()=>{});function pn(){let{sessions:e}=S().page,t=(0,Qo.useContext)(eo);return n=>{e.open(n),t()}}function V({id:e,fallback:t}){let n=d(),o=pn(),r=So(e)??t??n.untitled;return rt(e)?(0,Qn.jsx)("button",{type:"button",className:"cs-name cs-link",title:D(r),onClick:()=>o(e),children:(0,Qn.jsx)(N,{children:r})}):(0,Qn.jsx)("span",{className:"cs-name",title:n.cannotOpen,children:(0,Qn.jsx)(N,{children:r})})}var Oi=require("react");var ss=require("react/jsx-runtime");function er({explains:e=!1}){let{notifications:t}=d(),[n,o]=(0,Oi.useState)(rs);return!C("settings")?.on.includes("notify")||n==="granted"?null:n==="denied"?e&&(0,ss.jsx)("p",{className:"cs-faint",children:t.denied}):(0,ss.jsx)("button",{type:"button",className:"cs-more",onClick:()=>{Notification.requestPermission().then(o)},children:t.allow})}var _i=require("react");var dn=require("react/jsx-runtime"),Ii=50;function je({first:e,children:t}){let{board:n}=d(),[o,r]=(0,_i.useState)(0),s=e+o,i=t.length-s;return(0,dn.jsxs)(dn.Fragment,{children:[(0,dn.jsx)("ul",{className:"cs-rows",children:t.slice(0,s)}),i>0&&(0,dn.jsx)("button",{type:"button",className:"cs-more cs-rows-more",onClick:()=>r(o+Ii),children:n.showMore(Math.min(i,Ii),i)})]})}var fn=require("react/jsx-runtime");function Tn({of:e,action:t}){let n=d(),{sessionId:o,cut:r,continuing:s}=e,i=t.busy||s;return(0,fn.jsxs)(fn.Fragment,{children:[r&&(0,fn.jsx)(x,{variant:"ghost",disabled:i,onClick:()=>t.send("dismiss-interruption",{sessionId:o}),children:n.dismiss}),(0,fn.jsx)(x,{variant:r?"primary":"outline",disabled:i,onClick:()=>t.send("continue",{sessionId:o}),children:s?n.resume.continuing:n.resume.continue})]})}var gt=require("react/jsx-runtime"),Fl=["unknown","approvals","jobs","questions","notStarted"];function tr({cut:e,waiting:t}){let{resume:n}=d(),o=Fl.flatMap(i=>e[i].map(c=>({kind:i,text:c}))),r=[e.subagents.length>0&&n.subagents(e.subagents.length),e.background&&n.background,e.lostMessage&&n.lostMessage].filter(Boolean),s=[...r,o.length+r.length===0&&n.reply,t&&n.waiting(t)].filter(Boolean);return(0,gt.jsxs)(gt.Fragment,{children:[o.length>0&&(0,gt.jsx)("ul",{className:"cs-list cs-cut-off",children:o.map(({kind:i,text:c},a)=>(0,gt.jsxs)("li",{children:[(0,gt.jsx)("span",{className:"cs-soft",children:n.calls[i]})," ",i==="questions"?(0,gt.jsx)(N,{children:c}):(0,gt.jsx)(te,{children:c})]},a))}),s.length>0&&(0,gt.jsx)("p",{className:"cs-soft",children:s.join(" ")})]})}var mn=require("react/jsx-runtime");function me({label:e,children:t}){return(0,mn.jsxs)("div",{className:"cs-labelled",role:"group","aria-label":e,children:[(0,mn.jsx)("div",{className:"cs-label","aria-hidden":!0,children:e}),t]})}function Qe({label:e,items:t}){return t.length===0?null:(0,mn.jsx)(me,{label:e,children:(0,mn.jsx)("ul",{className:"cs-list",children:t.map((n,o)=>(0,mn.jsx)("li",{children:n},o))})})}var hn=require("react/jsx-runtime");function nr({of:{sessionId:e,prompts:t},action:n}){let{resume:o}=d();return t.length===0?null:(0,hn.jsx)(me,{label:o.queued,children:(0,hn.jsx)("ul",{className:"cs-list cs-cut-off",children:t.map(({id:r,text:s})=>(0,hn.jsxs)("li",{className:"cs-row",children:[(0,hn.jsx)("span",{className:"cs-grow cs-said cs-text",children:D(s)||o.attachmentOnly}),(0,hn.jsx)(x,{disabled:n.busy,onClick:()=>n.send("drop-prompt",{sessionId:e,promptId:r}),children:o.drop})]},r))})})}var Qt=require("react/jsx-runtime");function He({kind:e,tone:t="warning",subject:n,actions:o,error:r,children:s}){return(0,Qt.jsxs)("li",{className:"cs-need","aria-label":e,children:[(0,Qt.jsxs)("div",{className:"cs-row cs-need-head",children:[(0,Qt.jsx)($,{tone:t,children:e}),n]}),(0,Qt.jsxs)("div",{className:"cs-stack cs-need-body",children:[s,(0,Qt.jsx)(L,{error:r})]}),(0,Qt.jsx)("div",{className:"cs-actions",children:o})]})}var Me=require("react/jsx-runtime");function Di(e){let{callId:t,sessionId:n,tool:o,args:r}=e,s=Yt(Kn(e)),{needs:i}=d(),c=pn(),a=rt(n),l=oe(S().page.approvals).get(n),p=l?.tool===o&&l.callId===t?l:void 0,u=Lo(p),f=zo(p),m=p&&Uo(p)?"":Go(r,f),h=p?(0,Me.jsx)(Mo,{...u}):(0,Me.jsx)(x,{disabled:!a,onClick:()=>c(n),children:i.open}),g=(0,Me.jsxs)(Me.Fragment,{children:[(0,Me.jsx)(V,{id:n}),(0,Me.jsx)("span",{className:"cs-id",children:o})]});return(0,Me.jsxs)(He,{kind:i.approval,subject:g,actions:(0,Me.jsxs)(Me.Fragment,{children:[s&&(0,Me.jsx)(Le,{id:s.id}),h]}),error:u.error,children:[f&&(0,Me.jsx)(Ho,{reason:f,call:e}),m&&(0,Me.jsx)(fe,{code:!0,children:m}),l&&!p&&(0,Me.jsx)("p",{className:"cs-faint",children:i.behindAnother})]})}var Pi=require("react/jsx-runtime"),Vl=2e4;function en({time:e}){let t=d(),n=kn(Vl),o=new Date(e);return(0,Pi.jsx)("time",{className:"cs-faint cs-fixed",dateTime:o.toISOString(),title:o.toLocaleString(t.locale),children:t.ago(Math.max(0,Math.floor((n-e)/6e4)))})}var zi=require("react");var Ue=require("react/jsx-runtime");function to({files:e}){let{say:t,undo:n}=d();return e.map(({path:o,obstacle:r})=>(0,Ue.jsxs)("p",{className:"cs-soft",children:[(0,Ue.jsx)(te,{children:o})," ",(0,Ue.jsx)(N,{children:r?t(r):n.stays})]},o))}function or({actions:e,onTakenBack:t,onClose:n,children:o}){let{page:r}=S(),{undo:s,close:i}=d(),c=_(),[a,l]=(0,zi.useState)();async function p(){let u=[];await rn(e,async f=>u.push(...(await J(r,"take-back",{action:f})).left)),l(u),t?.()}return(0,Ue.jsxs)("div",{className:"cs-stack cs-confirm",role:"status",children:[(0,Ue.jsxs)("div",{className:"cs-row",children:[(0,Ue.jsx)(bn,{size:14}),(0,Ue.jsx)("p",{className:"cs-grow",children:a?a.length>0?s.partlyTakenBack:s.takenBack:o}),!a&&(0,Ue.jsx)(x,{disabled:c.busy,onClick:()=>c.attempt(p),children:s.takeBack}),(0,Ue.jsx)("button",{type:"button",className:"cs-icon-button","aria-label":`${i}: ${o}`,onClick:n,children:(0,Ue.jsx)(Rt,{size:12})})]}),(0,Ue.jsx)(to,{files:a??[]}),(0,Ue.jsx)(L,{error:c.error})]})}var se=require("react/jsx-runtime"),Wl=5;function Mi(){return De("restored",[])}function Fi(){let{losses:e}=d(),[t,n]=Mi();return t.length>0&&(0,se.jsx)(or,{actions:t,onClose:()=>n([]),children:e.restored(t.length)},t.join())}function Li({ids:e}){let{losses:t}=d();return e.map(n=>n?(0,se.jsx)(V,{id:n},n):(0,se.jsx)("span",{children:t.you},"person"))}function Vi({losses:e}){let{page:t}=S(),{losses:n,dismiss:o}=d(),r=_(),[,s]=Mi(),[i]=e;if(!i)return null;function c(u){let f=[],m=rn(u,async({root:h,id:g})=>f.push((await J(t,"restore",{root:h,id:g})).action));r.attempt(()=>m.finally(()=>s(f)))}let a=e.filter(({canRestore:u})=>u),l=()=>r.attempt(()=>rn(e,({root:u,id:f})=>J(t,"dismiss-loss",{root:u,id:f}))),p=(0,se.jsxs)(se.Fragment,{children:[(0,se.jsx)(x,{variant:"ghost",disabled:r.busy,onClick:l,children:o}),(0,se.jsx)(x,{variant:"primary",disabled:r.busy||a.length===0,onClick:()=>c(a),children:a.length>1?n.restoreAll(a.length):n.restore})]});return(0,se.jsxs)(He,{kind:n.title,tone:"error",subject:(0,se.jsx)(Li,{ids:i.owners}),actions:p,error:r.error,children:[(0,se.jsxs)("div",{className:"cs-row cs-wrap cs-facts",children:[(0,se.jsxs)("span",{className:"cs-row cs-wrap",children:[i.by.length>1?n.byOneOf:n.by,(0,se.jsx)(Li,{ids:i.by})]}),(0,se.jsx)(en,{time:i.at}),e.some(({mayBePersons:u})=>u)&&(0,se.jsx)("span",{children:n.mayBeYours})]}),(0,se.jsx)(je,{first:Wl,children:e.map(u=>(0,se.jsxs)("li",{className:"cs-row cs-wrap cs-loss",title:u.root,children:[(0,se.jsx)(te,{children:u.path}),(0,se.jsx)($,{children:u.wasDeleted?n.deleted:n.overwritten}),!u.canRestore&&(0,se.jsx)("span",{className:"cs-faint",children:n.noCopy}),u.canRestore&&a.length>1&&(0,se.jsx)("button",{type:"button",className:"cs-more cs-link",disabled:r.busy,onClick:()=>c([u]),children:n.restore})]},u.id))})]})}var Wi=require("react/jsx-runtime");function tn({label:e,onChange:t,onSubmit:n,...o}){return(0,Wi.jsx)("textarea",{className:"cs-textarea cs-text-box",rows:1,"aria-label":e,placeholder:e,onChange:r=>t(r.target.value),onKeyDown:({key:r,ctrlKey:s,metaKey:i})=>r==="Enter"&&(s||i)&&n?.(),...o})}var Ee=require("react/jsx-runtime");function Bl({item:{question:e,detail:t,options:n,multiSelect:o},reply:r,onChange:s,onSubmit:i}){let{needs:c}=d(),{id:a,selected:l,custom:p=""}=r;function u(f){let m=l.filter(h=>h!==f);s(o?{...r,selected:l.includes(f)?m:[...m,f]}:{id:a,selected:[f]})}return(0,Ee.jsxs)("div",{className:"cs-labelled",role:"group","aria-label":e,children:[(0,Ee.jsx)(fe,{children:[e,t].filter(Boolean).join(`
`)}),n.map(({label:f,description:m})=>(0,Ee.jsxs)("label",{className:"cs-choice",children:[(0,Ee.jsx)("input",{type:o?"checkbox":"radio",checked:l.includes(f),onChange:()=>u(f)}),(0,Ee.jsxs)("span",{className:"cs-row cs-wrap",children:[(0,Ee.jsx)(N,{children:f}),(0,Ee.jsx)("span",{className:"cs-faint",children:m&&(0,Ee.jsx)(N,{children:m})})]})]},f)),(0,Ee.jsx)(tn,{label:n.length>0?c.otherAnswer:c.yourAnswer,value:p,onChange:f=>s({id:a,selected:o?l:[],custom:f}),onSubmit:i})]})}function Bi({id:e,sessionId:t,questions:n}){let{needs:o}=d(),r=pn(),s=rt(t),i=_(),c=oe(S().page.questions).get(t),[a,l]=De(`replies ${t} ${e}`,[]),p=c?.items.map(({question:k})=>k).join(`
`)===n.join(`
`)?c:void 0,u=(0,Ee.jsx)(V,{id:t});if(!p){let k=(0,Ee.jsx)(x,{variant:"primary",disabled:!s,onClick:()=>r(t),children:o.open});return(0,Ee.jsx)(He,{kind:o.question,subject:u,actions:k,children:(0,Ee.jsx)(fe,{children:n.join(`
`)||o.plan})})}let f=k=>a.find(R=>R.id===k.id)??{id:k.id,selected:[]},m=p.items.map(f).map(({custom:k,...R})=>k?.trim()?{...R,custom:k.trim()}:R),h=m.every(({selected:k,custom:R})=>k.length>0||R);function g(){!h||i.busy||i.attempt(async()=>{if(!await p?.answer(m))throw new Ye({error:o.answerNotTaken});l([])})}function v(k){p?.engage(),l([...a.filter(R=>R.id!==k.id),k])}let w=(0,Ee.jsx)(x,{variant:"primary",disabled:!h||i.busy,onClick:g,children:o.answer});return(0,Ee.jsx)(He,{kind:o.question,subject:u,actions:w,error:i.error,children:p.items.map(k=>(0,Ee.jsx)(Bl,{item:k,reply:f(k),onChange:v,onSubmit:g},k.id))})}var no=require("react/jsx-runtime");function An({items:e}){let{say:t}=d();return e.map((n,o)=>(0,no.jsxs)("p",{className:"cs-finding",children:[(0,no.jsx)(Ro,{}),(0,no.jsx)(Xt,{children:t(n)})]},o))}var et=require("react/jsx-runtime");function is(e){return e.code==="exited"?e.params.exitCode===0?"done":"error":["timed-out","timed-out-after","killed"].includes(e.code)?"error":"quiet"}function rr({command:e,ended:t,output:n,log:o,isOfMerge:r}){let{evidence:s,say:i}=d();return(0,et.jsxs)(me,{label:r?s.checkOfMerge:s.check,children:[(0,et.jsxs)("div",{className:"cs-command",children:[(0,et.jsx)(te,{children:e}),t&&(0,et.jsx)($,{tone:is(t),children:i(t)})]}),n&&(0,et.jsx)(fe,{code:!0,children:n}),o&&(0,et.jsxs)("p",{className:"cs-faint",children:[s.wholeOutput," ",(0,et.jsx)(te,{children:o})]})]})}function sr({files:e,more:t}){let n=d(),{leftOut:o}=n.evidence;return(0,et.jsx)(Qe,{label:t>0?`${o} (${n.more(t)})`:o,items:e.map(({path:r,reason:s},i)=>(0,et.jsxs)("div",{className:"cs-command",children:[(0,et.jsx)(te,{children:r}),(0,et.jsx)($,{children:n.say(s)})]},i))})}var Cn=y(),ir=A(),jl={"gap-no-git":{},"gap-home":{},"gap-slow":{},"gap-crowded":{limit:ir},"gap-large":{files:Re,megabytes:ir},"gap-left-out":{files:ir},"gap-disk":{error:Cn},"gap-full":{files:ir}},ji={"undo-conflict":{},"undo-committed":{},"undo-no-copy":{},"undo-blocked":{},"undo-moved-on":{},"undo-unwritable":{error:Cn}},ql=ce(ji),qi={...jl,...ji,"changes-off":{},"changes-own-checkout":{},"restore-needs-path":{},"nothing-to-restore":{path:Cn},"version-unknown":{path:Cn,label:Cn},"not-restored":{path:Cn,why:ql},"loss-gone":{}};var vt=y(),Ui={"checkout-remade":{damage:Ae(["gone","incomplete","emptied"]),hadUnsavedWork:Ke(),lost:Re}},Hi={...Ui,"changed-nothing":{},"fails-as-it-was":{files:Re,ended:ot},"conflict-untouched":{files:Re},"hook-refused":{ended:ot,output:vt},"not-reviewed":{cause:Je}},Gi={...Hi,"task-in-doubt":{task:vt,title:vt,doubt:ce(Hi)}},as={"left-out-key":{},"left-out-large":{},"left-out-link":{},"left-out-cache":{},"left-out-repository":{},"left-out-check":{},"left-out-setup":{}},Ki={"checked-apart":{},"edits-mixed":{files:Re},"checked-among-others":{cause:Je}},Ji={...Gi,...Ki,"nothing-ran":{},"unread-powershell":{},"no-test-run":{},"last-run-unknown":{command:vt},"last-run-failed":{command:vt,ended:ot},"last-run-unfinished":{command:vt,ended:ot},"exit-of-later-part":{command:vt},"changed-after-run":{files:vt},"still-in-background":{command:vt},"worked-elsewhere":{folder:vt}},Yi={"person-steered":{messages:A()},"team-stays":{names:vt},"summary-by-agent":{},"summary-from-log":{}},Wh=ce(Ki),Bh=ce(Ui),Xi=ce(Gi),jh=ce(as);var yn=y(),cs={"merge-impossible":{cause:Je},"merge-worktree-in-use":{},"merge-cut-off":{cause:Je},"merge-doubtful":{task:yn,doubts:de(E(Xi),zt())},"merge-changed-since-card":{},"merge-conflict-sent-back":{target:yn,files:Re},"merge-conflict":{target:yn,files:Re},"merge-check-failed":{ended:ot,files:Re},"merge-checkout-dirty":{files:Re},"merge-checkout-busy":{},"merge-checkout-locked":{file:yn},"merge-files-claimed":{files:Re},"merge-target-moved":{target:yn},"plan-unfinished":{tasks:Re},"plan-conflict":{target:yn},"plan-check-failed":{ended:ot,output:yn},"plan-stuck":{cause:Je},"kept-in-use":{}},Hl={...cs,...dt},ar=ce(Hl);var ct=y(),ls={"notice-continuing":{},"notice-restart":{},"notice-task-cancelled":{task:ct},"notice-task-merged":{task:ct},"notice-task-discarded":{task:ct},"notice-task-amended":{task:ct},"notice-retry":{},"notice-budget-raised":{},"notice-task-goes-on":{task:ct},"notice-files-free":{paths:ct},"notice-claim-ended":{paths:ct},"notice-work-lost":{paths:ct},"notice-work-changed":{paths:ct},"notice-work-undone":{paths:ct},"notice-overwrote":{paths:ct},"notice-others-at-work":{sessions:A()},"notice-wrap-up":{},"notice-handed-off":{successor:ct},verbatim:dt.verbatim},Zh=ce(ls);var Ul=Ae(["stopped","cut-short","background","unknown-call"]),Gl=Ae(["wait","todo","carry-on","finish"]),Zi={"summary-state":{},"summary-no-reply":{},"summary-open":{items:E(Ul),todos:A()},"summary-next":{step:T(Gl)},"report-sent-back":{}};var P=y(),ea=de(E(P),zt()),Qi=Ae(an),Kl=Ae(["empty","unclosed","unsupported","alternatives"]),Jl={"host-unusable":{members:ea},"second-host":{file:P},"ledger-damaged":{path:P,place:T(P)},"ledger-newer":{path:P,format:A()},"ledger-unopenable":{path:P,detail:P}},ta={...Jl,"ledger-unwritable":{path:P,detail:P},"shutting-down":{},"member-missing":{member:P},"member-changed":{member:P},"feature-off":{feature:Qi},"feature-unavailable":{feature:Qi,members:ea},"no-action":{},"request-malformed":{place:T(P)},"no-session":{},"no-task":{},"changed-since-shown":{},"not-in-diff":{},"undo-while-at-work":{},"session-archived":{},"no-working-directory":{},"handed-off":{},"not-interrupted":{},"already-handed-off":{successor:P},"handoff-not-due":{},"handoff-of-nothing":{},"handoff-unread":{},"handoff-leaves-team":{names:P},"next-too-long":{length:A(),limit:A()},"successor-not-made":{cause:Je},"merge-usage":{},"no-worktree":{task:P},"task-still-open":{task:P,status:P},"task-never-started":{task:P},"task-in-plan":{task:P,plan:P},"task-discarded":{task:P},"amend-merged":{task:P},"amend-not-kept":{task:P},"amend-archived":{task:P},"amend-owner-first":{task:P},"discard-merged":{task:P},"not-left-out":{task:P,path:P},"merge-refused":{why:ar,output:P,log:T(P)},"release-needs-path":{},"nobody-holds":{path:P},"path-unusable":{path:P,flaw:Kl},"path-outside":{path:P,workspace:P}};var ie=y(),us={"awaits-task":{task:ie,until:Ae(["complete","merged","landed"])},"awaits-repair":{task:ie},"provider-down":{name:ie},"worker-awaits-decision":{task:ie},"worker-busy":{task:T(ie)},"leader-archived":{},"leader-halted":{},"no-free-slot":{maxWorkers:A()},"claims-unavailable":{members:de(E(ie),zt())},"paths-held":{path:ie},"awaits-approval":{tool:ie},"awaits-answer":{},"awaits-file":{path:T(ie)},"awaits-reminder":{dueAt:A()},"cut-off-by-restart":{},"awaits-decision":{stated:ie},"stopped-in-plan":{},"provider-failed":{provider:ie,detail:ie},"provider-given-up":{provider:ie,detail:ie},"provider-refused":{provider:ie,detail:ie},"going-in-circles":{call:ie,rounds:A()},"budget-spent":{of:ie,budget:A()},silent:{since:A()},"empty-reply":{},"stopped-short":{stated:ie},"output-limit":{},"turn-error":{detail:ie},"turn-unknown":{kind:ie},"worker-not-started":{cause:Je},"worker-gone":{},"brief-refused":{},"not-committed":{cause:Je},"conflict-left":{files:Re},"check-failed":{ended:ot,run:A(),runsAllowed:A()},"not-landed":{why:ar},"cancelled-by-leader":{},"cancelled-by-person":{},discarded:{},"worker-stopped":{},"worker-stopped-waiting":{},"worker-archived":{},"turn-aborted":{detail:T(ie)},"leader-gone":{},"brief-lost":{why:T(Hs)},"predecessor-ended":{task:ie,status:Ae(["failed","cancelled"])}},Yl={...us,...ko,verbatim:dt.verbatim},uy=ce(Yl);var Xl={...Ur,...dt,...ko,...Gr,...us,...cs,...Ji,...as,...Yi,...ls,...Zi,...ta,...qi},cr=ce(Xl);var wt=Fn([cr,de(y(),Lt(e=>({code:"verbatim",params:{text:e}})))]);var he=require("react/jsx-runtime"),Zl=b({verdict:Ae(["passed","doubtful","failed","unchecked"]),check:T(b({command:y(),ended:T(wt),output:T(y()),log:T(y()),isOfMerge:T(Ke())})),findings:E(wt),files_changed:E(y()),files_changed_more:A(),diffstat:T(b({added:A(),removed:A()})),left_out:T(E(b({path:y(),reason:wt})),[]),left_out_more:T(A(),0),usage:T(b({requests:A(),input:A(),cached:A(),output:A()})),commands:T(E(b({command:y(),ended:wt})),[]),commands_more:T(A(),0)});function lr({data:e}){let{evidence:t,say:n,more:o}=d(),r=ze(Zl,e);if(!r.success)return null;let{verdict:s,check:i,findings:c,files_changed:a,files_changed_more:l,diffstat:p,left_out:u,left_out_more:f,usage:m,commands:h,commands_more:g}=r.output;return(0,he.jsxs)("section",{className:"cs-evidence","aria-label":t.title,children:[(0,he.jsxs)("div",{className:"cs-row cs-wrap",children:[(0,he.jsx)("strong",{children:t.title}),(0,he.jsx)($,{tone:Eo[s],children:t.verdicts[s]}),(0,he.jsx)("span",{className:"cs-faint",children:t.source})]}),i&&(0,he.jsx)(rr,{...i}),(0,he.jsx)(An,{items:c}),(0,he.jsx)(me,{label:t.files,children:(0,he.jsxs)("div",{className:"cs-chips",children:[a.map((v,w)=>(0,he.jsx)(te,{children:v},w)),a.length===0&&(0,he.jsx)("span",{className:"cs-soft",children:t.none}),l>0&&(0,he.jsx)("span",{className:"cs-faint",children:o(l)}),p&&a.length>0&&(0,he.jsx)("span",{className:"cs-faint",children:`+${p.added} −${p.removed}`})]})}),(0,he.jsx)(sr,{files:u,more:f}),(0,he.jsx)(Qe,{label:g>0?t.lastCommands(h.length,h.length+g):t.commands,items:h.map(({command:v,ended:w},k)=>(0,he.jsxs)("div",{className:"cs-command",children:[(0,he.jsx)(te,{children:v}),(0,he.jsx)($,{tone:is(w),children:n(w)})]},k))}),m&&m.requests>0&&(0,he.jsx)("p",{className:"cs-faint",children:t.usage(m.requests,Ve(m.input),Ve(m.cached),Ve(m.output))})]})}var ds=require("react/jsx-runtime");function ps({phrases:e,children:t}){return(0,ds.jsx)(ht,{children:ti(t,e,oe(S().page.language))})}function ur({children:e}){return(0,ds.jsx)(ps,{phrases:[{code:"report-sent-back"}],children:e})}var xe=require("react/jsx-runtime");function pr({task:e}){let{tasks:t,cards:n,loading:o,say:r}=d(),s=U(({sections:a})=>a.lines?.find(l=>e.open&&l.sessionId===e.worker)),{value:i,error:c}=$e("task",{taskId:e.id},[e,s?.activeAt,s?.context]);return i?(0,xe.jsxs)("div",{className:"cs-stack cs-task-details",children:[e.worker&&(0,xe.jsx)(me,{label:t.worker,children:(0,xe.jsx)("div",{className:"cs-row",children:(0,xe.jsx)(V,{id:e.worker})})}),e.budget!==void 0&&(0,xe.jsx)("p",{className:"cs-faint",children:t.budget(Ve(e.budget))}),e.merge&&e.merge.state!=="discarded"&&(0,xe.jsxs)(me,{label:n.worktree,children:[(0,xe.jsx)("p",{children:(0,xe.jsx)(N,{children:t.mergeInto(e.merge.target,e.merge.commit?.slice(0,7))})}),e.merge.reason&&(0,xe.jsx)("p",{className:"cs-soft",children:(0,xe.jsx)(N,{children:e.merge.commit?t.staysOnDisk(r(e.merge.reason)):r(e.merge.reason)})})]}),i.brief&&(0,xe.jsx)(me,{label:n.brief,children:(0,xe.jsx)(ht,{children:i.brief})}),(i.report||!e.open)&&(0,xe.jsx)(me,{label:e.open?t.latestWords:t.report,children:i.report?(0,xe.jsx)(ur,{children:i.report}):(0,xe.jsx)("p",{className:"cs-soft",children:t.noReport})}),e.worker&&e.status!=="queued"&&(0,xe.jsx)(lr,{data:i.evidence})]}):c?(0,xe.jsx)(L,{error:c}):(0,xe.jsx)("p",{className:"cs-faint",children:o})}var na=require("react");var oo=require("react/jsx-runtime");function Fe({label:e,startsOpen:t=!1,children:n}){let[o,r]=(0,na.useState)(t);return(0,oo.jsxs)("div",{className:"cs-fold",children:[(0,oo.jsxs)("button",{type:"button",className:"cs-more","aria-expanded":o,onClick:()=>r(!o),children:[(0,oo.jsx)($t,{size:12,className:"cs-chevron"}),e]}),o&&n]})}var Ql=/^\d{1,3}(?:[,_ ]\d{3})+(?=\.\d+$|$)/,eu={"":1,k:1e3,m:1e6,万:1e4,亿:1e8};function ro(e,t=!1){let n=e.normalize("NFKC").replaceAll("。",".").trim();return t?n:n.replace(Ql,o=>o.replace(/\D/g,""))}function so(e){return Number(e.toPrecision(14))}function oa(e){let[,t,n=""]=/^(\d+(?:\.\d+)?) ?([km万亿]?)$/.exec(ro(e).toLowerCase())??[],o=so(Number(t)*(eu[n]??1));return Number.isSafeInteger(o)?o:void 0}var O=require("react/jsx-runtime");function dr({reason:e}){let{say:t}=d();return e&&(0,O.jsx)("p",{className:"cs-soft",children:(0,O.jsx)(N,{children:t(e)})})}function ra({task:e,action:t}){let n=()=>t.send("dismiss-task",{taskId:e.id,version:e.version});return(0,O.jsx)(x,{variant:"ghost",disabled:t.busy,onClick:n,children:d().dismiss})}function sa({task:e,kind:t}){let{page:n}=S(),{needs:o}=d(),r=_(),[s,i]=De(`words ${e.id}`,""),{id:c,version:a,note:l}=e,p=l?.code==="awaits-decision",{value:u}=$e("task",p?{taskId:c}:null,e.since),f=e.open&&!l?.code.startsWith("provider-"),m=s.trim()||(f&&!p?o.carryOn:""),h=!r.busy&&(m!==""||!f);function g(){h&&r.attempt(()=>J(n,"carry-on",{taskId:c,version:a,words:m}).then(()=>i("")))}let v=(0,O.jsxs)(O.Fragment,{children:[t==="failure"&&(0,O.jsx)(ra,{task:e,action:r}),t==="failure"&&!!e.merge?.diffstat?.files&&(0,O.jsx)(Le,{id:c}),(0,O.jsx)(x,{variant:"primary",disabled:!h,onClick:g,children:p?o.answer:o.retry})]}),w=u?.question?.replace(/^\W*status\W+needs.decision\W*/i,"");return(0,O.jsxs)(He,{kind:o[t],tone:t==="failure"?"error":"warning",subject:(0,O.jsx)(Vt,{...e}),actions:v,error:r.error,children:[w?(0,O.jsx)(fe,{children:w}):(0,O.jsx)(dr,{reason:l}),(0,O.jsx)(tn,{label:p?o.yourAnswer:o.hint,value:s,onChange:i,onSubmit:g}),(0,O.jsx)(Fe,{label:o.details,children:(0,O.jsx)(pr,{task:e})})]})}function ia({work:e}){let{needs:t}=d(),n=_(),{id:o,version:r,budget:s=0}=e,[i,c]=De(`budget ${o} ${s}`,(2*s).toLocaleString("en"));function a(){let p=oa(i);p!==void 0&&(p===0||p>s)?n.send("set-budget",{taskId:o,version:r,budget:p}):n.attempt(()=>Promise.reject(new Ye({error:t.wrongBudget(s)})))}let l=(0,O.jsx)(x,{variant:"primary",disabled:n.busy,onClick:a,children:t.raise});return(0,O.jsxs)(He,{kind:t.budget,subject:(0,O.jsx)(Vt,{...e}),actions:l,error:n.error,children:[(0,O.jsx)(dr,{reason:e.note}),(0,O.jsxs)("label",{className:"cs-row cs-wrap",children:[t.newBudget,(0,O.jsx)(Xe,{className:"cs-input cs-amount",value:i,onChange:p=>c(p.target.value),onKeyDown:p=>p.key==="Enter"&&!p.nativeEvent.isComposing&&a()})]})]})}function aa({work:e}){let{needs:t}=d(),n=_(),{id:o,status:r,merge:s}=e,i=(0,O.jsxs)(O.Fragment,{children:["worker"in e&&(0,O.jsx)(ra,{task:e,action:n}),(0,O.jsx)(Le,{id:o,variant:"primary"})]}),c=r==="failed"||s?.state==="refused";return(0,O.jsxs)(He,{kind:t.review,tone:c?"warning":"done",subject:(0,O.jsx)(Vt,{...e}),actions:i,error:n.error,children:[(0,O.jsxs)("div",{className:"cs-row cs-wrap",children:[(0,O.jsx)(Et,{work:e}),s?.diffstat&&(0,O.jsx)(Do,{...s.diffstat})]}),(0,O.jsx)(dr,{reason:s?.reason})]})}function ca({work:e,kind:t}){let{needs:n}=d(),o="worker"in e&&e.worker;return(0,O.jsxs)(He,{kind:n[t],subject:(0,O.jsx)(Vt,{...e}),actions:(0,O.jsx)(Le,{id:e.id}),children:[(0,O.jsx)(dr,{reason:e.note}),o&&(0,O.jsx)("div",{className:"cs-row",children:(0,O.jsx)(V,{id:o})})]})}var q=require("react/jsx-runtime"),tu=12;function nu(e){let t=d(),n=_(),{sessionId:o,cut:r,waiting:s}=e;return(0,q.jsxs)(He,{kind:t.lineStatus.interrupted,subject:(0,q.jsx)(V,{id:o}),actions:(0,q.jsx)(Tn,{of:e,action:n}),error:n.error,children:[r&&(0,q.jsx)(tr,{cut:r,waiting:s}),(0,q.jsx)(nr,{of:e,action:n})]})}function ou({need:e}){switch(e.kind){case"approval":return(0,q.jsx)(Di,{...e.view});case"question":return(0,q.jsx)(Bi,{...e.view});case"interrupted":return(0,q.jsx)(nu,{...e.view});case"loss":return(0,q.jsx)(Vi,{losses:e.view});case"review":return(0,q.jsx)(aa,{work:e.view});case"budget":return(0,q.jsx)(ia,{work:e.view});case"silent":case"stuck":return(0,q.jsx)(ca,{work:e.view,kind:e.kind});default:return(0,q.jsx)(sa,{task:e.view,kind:e.kind})}}function la(){let{page:e}=S(),{needs:t,losses:n}=d(),o=_(),r=U(l=>l.sections),s=Ot(r),i=r.changes?.moreLosses??0,c=s.flatMap(l=>l.kind==="interrupted"?l.view.sessionId:[]),a=()=>rn(c,l=>J(e,"continue",{sessionId:l}));return(0,q.jsxs)("section",{className:"cs-stack","aria-label":t.title,children:[(0,q.jsxs)("header",{className:"cs-row cs-wrap cs-section-head",children:[(0,q.jsx)("h3",{children:t.title}),s.length>0&&(0,q.jsx)("span",{className:"cs-badge",children:s.length}),(0,q.jsxs)("div",{className:"cs-actions",children:[(0,q.jsx)(er,{}),c.length>1&&(0,q.jsx)(x,{disabled:o.busy,onClick:()=>o.attempt(a),children:t.continueAll(c.length)})]})]}),(0,q.jsx)(L,{error:o.error}),(0,q.jsx)(Fi,{}),s.length>0?(0,q.jsx)("div",{className:"cs-panel",children:(0,q.jsx)(je,{first:tu,children:s.map(l=>(0,q.jsx)(ou,{need:l},l.kind==="approval"?l.view.id:l.key))})}):(0,q.jsxs)("p",{className:"cs-row cs-placeholder",children:[(0,q.jsx)(bn,{size:14}),t.none]}),i>0&&(0,q.jsx)("p",{className:"cs-faint",children:n.more(i)})]})}var fr=require("react");var ua=require("react");var ae=require("react/jsx-runtime");function ru({task:e,action:t}){let{tasks:n}=d(),o=(C("tasks")??[]).filter(({id:r})=>e.endsToo.includes(r)).map(({title:r})=>r);return(0,ae.jsxs)("div",{className:"cs-row cs-wrap cs-confirm",children:[(0,ae.jsxs)("p",{className:"cs-lead",children:[n.confirm," ",o.length>0&&(0,ae.jsx)(N,{children:n.endsToo(o)})]}),(0,ae.jsx)(x,{variant:"primary",disabled:t.busy,onClick:()=>t.send("cancel-task",{taskId:e.id,version:e.version}),children:n.confirmCancel})]})}function Rn({task:e,isChosen:t=!1}){let{tasks:n,taskStatus:o,say:r}=d(),s=_(),[i,c]=De(`${t?"chosen":"open"} ${e.id}`,t),[a,l]=(0,ua.useState)(!1),p=e.plan!==void 0&&e.status!=="completed"&&!e.isChecking,u=e.worker!==void 0&&e.status!=="queued"&&(e.status!=="waiting"||e.merge);return(0,ae.jsxs)("li",{className:"cs-task",children:[(0,ae.jsxs)("div",{className:"cs-row",children:[(0,ae.jsxs)("button",{type:"button",className:"cs-row cs-grow cs-task-title","aria-expanded":i,onClick:()=>c(!i),children:[(0,ae.jsx)($t,{size:12,className:"cs-chevron"}),(0,ae.jsx)(Vt,{...e})]}),(0,ae.jsx)(en,{time:e.at}),u&&(0,ae.jsx)(Le,{id:e.id,variant:"ghost"}),e.open&&(0,ae.jsx)(x,{variant:"ghost",disabled:s.busy,onClick:()=>l(!a),children:a?n.keep:n.cancel})]}),(0,ae.jsxs)("div",{className:"cs-chips",children:[p&&(0,ae.jsx)($,{tone:be[e.status],children:o[e.status]}),e.isChecking?(0,ae.jsx)($,{tone:"ongoing",children:n.checking}):(0,ae.jsx)(Et,{work:e})]}),e.note&&(0,ae.jsx)("p",{className:i?"cs-faint":"cs-faint cs-one-line",children:(0,ae.jsx)(N,{children:r(e.note)})}),a&&e.open&&(0,ae.jsx)(ru,{task:e,action:s}),(0,ae.jsx)(L,{error:s.error}),i&&(0,ae.jsx)(pr,{task:e})]})}var lt=require("react/jsx-runtime");function mr({tasks:e,isPlan:t=!1}){let n=d(),{nodes:o,omitted:r}=(0,fr.useMemo)(()=>(t?Vo:bi)(e),[e,t]),[s,i]=(0,fr.useState)();if(!o.some(({column:l})=>l>0))return null;let c=o.find(({task:l})=>l.id===s)?.task,a=l=>(0,lt.jsxs)(lt.Fragment,{children:[(0,lt.jsx)(it,{tone:be[l.status]}),_o(l,n)]});return(0,lt.jsxs)("section",{className:"cs-status-group","aria-label":n.tasks.order,children:[(0,lt.jsxs)("h5",{className:"cs-row",children:[n.tasks.order,r>0&&(0,lt.jsx)("span",{className:"cs-faint",children:n.tasks.notDrawn(r)})]}),(0,lt.jsx)(Bo,{nodes:o,caption:a,chosen:s,onChoose:l=>i(l===s?void 0:l)}),c&&(0,lt.jsx)("ul",{children:(0,lt.jsx)(Rn,{task:c,isChosen:!0},c.id)})]})}var Dt=require("react/jsx-runtime"),su=1e3;function gn(e){return Fo(C("tasks")?.filter(t=>t.plan===e)??[])}function hr({plan:e}){let{plans:t,context:n,duration:o}=d(),r=gn(e.id),s=U(({sections:a})=>r.reduce((l,{id:p})=>l+(a.tokens?.[p]??0),0)),i=kn(e.open?su:void 0),c=r.filter(({status:a})=>a==="completed").length;return(0,Dt.jsxs)(Dt.Fragment,{children:[(0,Dt.jsxs)("span",{className:"cs-meter",children:[(0,Dt.jsx)("span",{className:"cs-progress","aria-hidden":!0,children:r.map(({id:a,status:l})=>(0,Dt.jsx)("span",{"data-tone":be[l]},a))}),t.progress(c,r.length)]}),(0,Dt.jsx)("span",{children:o((e.open?i:e.at)-e.createdAt)}),(0,Dt.jsx)("span",{children:e.budget?n.of(Ve(s),Ve(e.budget)):n.tokens(Ve(s))})]})}var pa=["waiting","preparing","working","checking","stalled","landing","ended"];function da(e,t){return e.flatMap(([n,o],r)=>{let[s=t,i]=e[r+1]??[],c=e[r-1]?.[1]==="checking"&&(i==="ended"||i==="landing")&&s-n<1e3;return o==="ended"||c||s<=n?[]:[{phase:o,from:n,to:s}]})}var Oe=require("react/jsx-runtime"),iu=2e3;function fa({plan:e,tasks:t}){let{plans:n,duration:o,locale:r}=d(),{value:s,error:i}=$e("timeline",{taskId:e.id},t.map(({since:h})=>h)),c=kn(e.open?iu:void 0),a=e.createdAt,l=Math.max(e.open?c:e.at,a+1,...t.map(({open:h,since:g})=>h?g:0)),p=h=>`${100*h/(l-a)}%`,u=({phase:h,from:g,to:v})=>`${n.phases[h]} ${o(v-g)}`,f=t.map(h=>({task:h,spans:da(s?.[h.id]??[],l).filter(({from:g})=>g<l)})),m=new Set(f.flatMap(({spans:h})=>h.map(({phase:g})=>g)));return(0,Oe.jsxs)("section",{className:"cs-status-group","aria-label":n.timeline,children:[(0,Oe.jsx)("h5",{children:n.timeline}),(0,Oe.jsxs)("div",{className:"cs-timeline",children:[(0,Oe.jsx)(L,{error:i}),f.map(({task:{id:h,title:g},spans:v})=>(0,Oe.jsxs)("div",{className:"cs-timeline-row",children:[(0,Oe.jsx)("span",{className:"cs-one-line",title:D(g),children:(0,Oe.jsx)(N,{children:g})}),(0,Oe.jsx)("div",{className:"cs-track",role:"img","aria-label":v.map(u).join(", "),children:v.map((w,k)=>(0,Oe.jsx)("span",{"data-phase":w.phase,title:u(w),style:{left:p(w.from-a),width:p(w.to-w.from)}},k))})]},h)),(0,Oe.jsx)("div",{className:"cs-timeline-row cs-faint",children:(0,Oe.jsxs)("div",{className:"cs-row cs-axis",children:[(0,Oe.jsx)("span",{children:new Date(a).toLocaleTimeString(r,{timeStyle:"short"})}),(0,Oe.jsxs)("span",{children:["+",o(l-a)]})]})}),(0,Oe.jsx)("div",{className:"cs-row cs-wrap cs-facts",children:pa.map(h=>h!=="ended"&&m.has(h)&&(0,Oe.jsxs)("span",{className:"cs-row cs-legend",children:[(0,Oe.jsx)("span",{"data-phase":h}),n.phases[h]]},h))})]})]})}var G=require("react/jsx-runtime"),au=3;function cu({plan:e}){let{taskStatus:t,board:n}=d(),[o,r]=De(`open ${e.id}`,!1),s=gn(e.id);return(0,G.jsxs)("li",{className:"cs-panel cs-plan","aria-label":e.title,children:[(0,G.jsxs)("div",{className:"cs-plan-head",children:[(0,G.jsxs)("button",{type:"button",className:"cs-row cs-task-title","aria-expanded":o,onClick:()=>r(!o),children:[(0,G.jsx)($t,{size:12,className:"cs-chevron"}),(0,G.jsx)(Vt,{...e})]}),(0,G.jsx)(Le,{id:e.id,variant:e.open?"ghost":"outline"}),(0,G.jsxs)("div",{className:"cs-row cs-wrap cs-facts",children:[(0,G.jsx)("span",{className:"cs-chips",children:e.open?(0,G.jsx)($,{tone:be[e.status],children:t[e.status]}):(0,G.jsx)(Et,{work:e})}),(0,G.jsx)(hr,{plan:e}),(0,G.jsx)(V,{id:e.leader})]})]}),o&&(0,G.jsxs)(G.Fragment,{children:[(0,G.jsx)(mr,{tasks:s,isPlan:!0}),(0,G.jsx)(fa,{plan:e,tasks:s}),(0,G.jsxs)("section",{className:"cs-status-group",children:[(0,G.jsx)("h5",{children:n.tasks}),(0,G.jsx)("ul",{children:s.map(i=>(0,G.jsx)(Rn,{task:i},i.id))})]})]})]})}function ma({query:e}){let{plans:t}=d(),n=Jt(),o=C("tasks")??[],r=({id:c,title:a,leader:l})=>Tt(e,a,c,n(l)),s=(C("plans")??[]).filter(c=>r(c)||o.some(a=>a.plan===c.id&&r(a))).reverse(),i=s.filter(c=>c.open||c.needsPerson);return s.length===0?null:(0,G.jsxs)("section",{className:"cs-stack","aria-label":t.title,children:[(0,G.jsx)("header",{className:"cs-row cs-section-head",children:(0,G.jsx)("h3",{children:t.title})}),(0,G.jsx)(je,{first:i.length+au,children:[...new Set([...i,...s])].map(c=>(0,G.jsx)(cu,{plan:c},c.id))})]})}var nn=require("react");var ha=[];function fs(e,{path:t,line:n,isRemoved:o}){return e.line===n&&e.isRemoved===o&&e.path===t}function ya({id:e}){let[t,n]=De(`comments ${e}`,ha);return{all:t,written:t.filter(({text:o})=>o.trim()),set({path:o,line:r,isRemoved:s},i){let c={path:o,line:r,isRemoved:s},a=t.findIndex(p=>fs(p,c)),l=i===void 0?[]:[{...c,text:i}];n(t.toSpliced(a<0?t.length:a,1,...l))},clear:()=>n(ha)}}var Pt=require("react");function yr({page:e},t,n,o){function r(){let i=e.composer.get();typeof i!="object"||i.sessionId!==t||!i.setDraft||(s(),i.setDraft([i.draft,n].filter(Boolean).join(`

`)),o?.())}let s=e.composer.subscribe(r);e.sessions.open(t),r()}var va=require("react");function ga(e,t){let n=e.map(({path:o,line:r,isRemoved:s,text:i})=>`In ${Fs(o)}, ${s?"removed line":"line"} ${r}:
${i}`);return[t,...n].filter(Boolean).join(`

`)}var le=require("react/jsx-runtime");function wa({subject:e,comments:t,busy:n,onSend:o,onCancel:r}){let{review:s}=d(),[i,c]=De(`note ${e.id}`,""),a=gn(e.id).filter(({status:w})=>w!=="cancelled"),[l,p]=(0,va.useState)(""),{written:u}=t,f=i.trim(),m=a.length===1?a[0]?.id:l||void 0,h=!n&&(f?a.length===0||m!==void 0:u.length>0);function g(){t.clear(),c("")}let v=()=>{h&&o({comments:u,note:f,noteFor:m,words:ga(u,f),forget:g})};return(0,le.jsxs)(le.Fragment,{children:[(0,le.jsxs)("div",{className:"cs-stack cs-review-panel",role:"group","aria-label":s.requestChanges,children:[(0,le.jsx)("p",{className:"cs-soft",children:e.kind==="line"?s.toSession:a.length>1?s.toWorkers:s.toWorker}),u.map(w=>(0,le.jsxs)("div",{className:"cs-row",children:[(0,le.jsxs)("p",{className:"cs-one-line",children:[(0,le.jsx)(te,{children:mt(`${w.path}:${w.line}`)})," ",(0,le.jsx)(N,{children:w.text})]}),(0,le.jsx)("button",{type:"button",className:"cs-icon-button","aria-label":s.removeComment,onClick:()=>t.set(w,void 0),children:(0,le.jsx)(Rt,{size:12})})]},`${w.path} ${w.isRemoved} ${w.line}`)),(0,le.jsx)(tn,{label:s.note,value:i,autoFocus:!0,onChange:c,onSubmit:v}),a.length>1&&f&&(0,le.jsxs)("label",{className:"cs-row",children:[(0,le.jsx)("span",{className:"cs-fixed",children:s.noteFor}),(0,le.jsxs)("select",{className:"cs-select cs-wide",value:l,onChange:w=>p(w.target.value),children:[(0,le.jsx)("option",{value:"",children:s.chooseTask}),a.map(({id:w,title:k})=>(0,le.jsx)("option",{value:w,children:D(k)},w))]})]})]}),(0,le.jsxs)("div",{className:"cs-actions",children:[(0,le.jsx)(x,{variant:"ghost",onClick:r,children:s.back}),(0,le.jsx)(x,{variant:"primary",disabled:!h,onClick:v,children:e.kind==="line"?s.putInInput:s.send})]})]})}var ms=require("react");var ue=require("react/jsx-runtime"),lu=20;function ba({subject:e,onUndone:t,onCancel:n}){let{page:o}=S(),{undo:r,review:s,loading:i}=d(),c=_(),[a,l]=(0,ms.useState)(0),{value:p,error:u,stale:f}=$e("undo-preview",{subject:e},a),[m,h]=(0,ms.useState)(new Map),{version:g="",files:v=[]}=p??{},w=v.filter(({obstacle:j})=>!j),k=({path:j,doubt:Nt})=>m.get(j)??!Nt,R=w.filter(k).map(({path:j})=>j),H=()=>J(o,"undo",{subject:e,version:g,paths:R}).then(t,j=>{throw l(a+1),j}),pe=(j,Nt)=>Nt.length>0&&(0,ue.jsx)(me,{label:j,children:(0,ue.jsx)(je,{first:lu,children:Nt.map(nt=>(0,ue.jsx)("li",{children:(0,ue.jsxs)("label",{className:"cs-choice",children:[(0,ue.jsx)("input",{type:"checkbox",checked:k(nt),onChange:wn=>h(new Map(m).set(nt.path,wn.target.checked))}),(0,ue.jsxs)("span",{className:"cs-row cs-wrap",children:[(0,ue.jsx)(te,{children:mt(nt.path)}),nt.effect&&(0,ue.jsx)($,{tone:nt.effect==="delete"?"error":"quiet",children:r.effects[nt.effect]})]})]})},nt.path))})});return(0,ue.jsxs)(ue.Fragment,{children:[(0,ue.jsxs)("div",{className:"cs-stack cs-review-panel",role:"group","aria-label":r.title,children:[!p&&!u&&(0,ue.jsx)("p",{className:"cs-faint",children:i}),p&&(0,ue.jsx)("p",{className:"cs-soft",children:v.length>0?r.explanation:r.nothing}),pe(r.sure,w.filter(({doubt:j})=>!j)),pe(r.mayBeYours,w.filter(({doubt:j})=>j==="person")),pe(r.mayBeOthers,w.filter(({doubt:j})=>j==="line")),w.length<v.length&&(0,ue.jsx)(me,{label:r.impossible,children:(0,ue.jsx)(to,{files:v.filter(({obstacle:j})=>j)})})]}),(0,ue.jsx)(L,{error:u??c.error}),(0,ue.jsxs)("div",{className:"cs-actions",children:[(0,ue.jsx)(x,{variant:"ghost",onClick:n,children:s.back}),(0,ue.jsx)(x,{variant:"primary",disabled:c.busy||f||R.length===0,onClick:()=>c.attempt(H),children:r.confirm(R.length)})]})]})}var Y=require("react/jsx-runtime");function ka({subject:e,work:t,review:n,comments:o,refresh:r}){let s=S(),{review:i,tasks:c,undo:a}=d(),l=_(),p=(0,Pt.useContext)(eo),u=C("tasks")??[],[f,m]=(0,Pt.useState)(),[h,g]=(0,Pt.useState)([]),[v,w]=(0,Pt.useState)(),{version:k,source:R,files:H,doubts:pe,canMerge:j,canAmend:Nt,discardsToo:nt}=n,wn={taskId:e.id,version:k},{state:ho,target:Es="",commit:Gc}=t?.merge??{},Ht=l.busy||ho==="merging",Os=on=>on.map(Ln=>u.find(Pr=>Pr.id===Ln)?.title??Ln),Is=(0,Pt.useRef)(null);(0,Pt.useEffect)(()=>{document.activeElement===document.body&&Is.current?.focus()},[f,Ht]);let zn=()=>m(void 0);function yo(on){g([]),l.attempt(()=>on().then(zn).finally(r))}async function Kc(){(await J(s.page,"merge",wn)).merged&&Zn(s,e.id,!0)}async function Jc(){await J(s.page,"discard",wn),Zn(s,e.id,!1)}function Yc({words:on,forget:Ln,...Pr}){if(e.kind==="line")return p(),yr(s,e.id,on,Ln);yo(async()=>{g(await J(s.page,"request-changes",{...wn,...Pr})),Ln(),Zn(s,e.id,!1)})}function Xc(on){w(on),zn(),r()}let Zc=(0,Y.jsxs)("div",{className:"cs-actions",children:[nt&&(0,Y.jsx)(x,{variant:"ghost",disabled:Ht,onClick:()=>m("discard"),children:i.discard}),R==="shared"&&H.length>0&&(0,Y.jsx)(x,{disabled:Ht,onClick:()=>m("undo"),children:a.open}),t?.note?.code==="discarded"&&Nt&&(0,Y.jsx)(x,{disabled:Ht,onClick:()=>yo(()=>J(s.page,"carry-on",{...wn,words:""})),children:i.bringBack}),o&&(0,Y.jsxs)(x,{disabled:Ht,onClick:()=>m("changes"),children:[i.requestChanges,o.written.length>0&&` (${o.written.length})`]}),j&&(0,Y.jsx)(x,{variant:"primary",disabled:Ht,onClick:()=>yo(Kc),children:pe.length>0?i.mergeAnyway:i.merge})]}),_s=ho==="merging"?i.merging:ho==="merged"||ho==="landed"?c.mergeInto(Es,Gc?.slice(0,7)):h.length>0&&t?.open?i.sent(Os(h)):j?i.mergeHint(n.commit?.slice(0,7)??"",Es,n.check!==void 0):o&&H.length>0&&i.commentHint;return(0,Y.jsxs)("footer",{ref:Is,tabIndex:-1,className:"cs-review-foot",children:[v&&(0,Y.jsxs)("div",{className:"cs-stack cs-review-panel",children:[(0,Y.jsx)(or,{actions:[v.action],onTakenBack:r,onClose:()=>w(void 0),children:a.done(v.undone)},v.action),(0,Y.jsx)(to,{files:v.left})]}),(0,Y.jsx)(L,{error:l.error}),f==="changes"&&o?(0,Y.jsx)(wa,{subject:e,comments:o,busy:Ht,onSend:Yc,onCancel:zn}):f==="undo"?(0,Y.jsx)(ba,{subject:e,onUndone:Xc,onCancel:zn}):f==="discard"&&nt?(0,Y.jsxs)(Y.Fragment,{children:[(0,Y.jsxs)("p",{className:"cs-lead",children:[i.discardHint," ",nt.length>0&&(0,Y.jsx)(N,{children:c.endsToo(Os(nt))})]}),(0,Y.jsxs)("div",{className:"cs-actions",children:[(0,Y.jsx)(x,{variant:"ghost",onClick:zn,children:c.keep}),(0,Y.jsx)(x,{variant:"primary",disabled:Ht,onClick:()=>yo(Jc),children:i.confirmDiscard})]})]}):(0,Y.jsxs)(Y.Fragment,{children:[(0,Y.jsx)("p",{className:"cs-lead cs-soft",role:"status",children:_s&&(0,Y.jsx)(N,{children:_s})}),Zc]})]})}var Bt=require("react");var Wt=require("react");var $n=require("react");var Ne=require("react/jsx-runtime"),uu=(0,$n.memo)(function({row:[t,n,o,r],index:s,tabIndex:i}){let{review:c}=d();if(t==="@"||t==="\\")return(0,Ne.jsx)("div",{className:"cs-hunk",children:t==="@"?mt(r):c.noNewline});let a=(0,Ne.jsxs)(Ne.Fragment,{children:[(0,Ne.jsx)("span",{children:n||""}),(0,Ne.jsx)("span",{children:o||""})]});return(0,Ne.jsxs)("div",{className:"cs-diff-row","data-sign":t,children:[i===void 0?(0,Ne.jsx)("span",{className:"cs-gutter",children:a}):(0,Ne.jsx)("button",{type:"button",className:"cs-gutter","data-row":s,tabIndex:i,"aria-label":c.commentOn(o||n,t==="-"),children:a}),(0,Ne.jsx)("span",{className:"cs-sign",children:t}),(0,Ne.jsx)("code",{children:mt(r)})]})});function xa(e,[t,n,o]){return{path:e,line:t==="-"?n:o,isRemoved:t==="-"}}function pu(e){let t=e.key==="ArrowDown"?1:e.key==="ArrowUp"?-1:0,n=t?[...e.currentTarget.querySelectorAll("[data-row]")]:[],o=n.indexOf(e.target);o<0||(e.preventDefault(),n[o+t]?.focus())}function Na({path:e,rows:t,comments:n}){let{review:o}=d(),[r,s]=(0,$n.useState)(),i=n?.all.filter(l=>l.path===e)??[],c=l=>i.find(p=>fs(p,xa(e,l)));function a({target:l}){let p=Number(l.closest("[data-row]")?.dataset.row),u=t[p];u&&(s(p),n?.set(xa(e,u),c(u)?.text??""))}return(0,Ne.jsx)("div",{className:"cs-diff",onClick:a,onKeyDown:pu,children:t.map((l,p)=>{let u=c(l);return(0,Ne.jsxs)($n.Fragment,{children:[(0,Ne.jsx)(uu,{row:l,index:p,tabIndex:n&&(p===(r??1)?0:-1)}),u&&(0,Ne.jsxs)("div",{className:"cs-row cs-comment",children:[(0,Ne.jsx)(tn,{label:o.comment,value:u.text,autoFocus:p===r,onChange:f=>n?.set(u,f)}),(0,Ne.jsx)("button",{type:"button",className:"cs-icon-button","aria-label":o.removeComment,onClick:()=>n?.set(u,void 0),children:(0,Ne.jsx)(Rt,{size:12})})]})]},p)})})}var ye=require("react/jsx-runtime"),du=20,fu=300;function hs({kind:e,role:t,doubt:n,isBrief:o=!1}){let{review:r}=d();return(0,ye.jsxs)(ye.Fragment,{children:[e!=="changed"&&!(o&&(t||e==="added"))&&(0,ye.jsx)($,{tone:e==="deleted"?"error":"quiet",children:r.kinds[e]}),t&&(0,ye.jsx)($,{tone:t==="test"&&e==="added"?"ongoing":"warning",children:r.roles[t]}),n&&!o&&(0,ye.jsx)($,{tone:"warning",children:r.doubts[n]})]})}function Sa({file:e,first:t,load:n,comments:o}){let{review:r,loading:s,board:i}=d(),c=_(),a=(0,Wt.useRef)(null),[l,p]=(0,Wt.useState)(t),[u,f]=(0,Wt.useState)(!0),{path:m,from:h,added:g=0,removed:v=0}=e;async function w(){let pe=l?.rows??[],j=await n(m,pe.length);p({...j,rows:[...pe,...j.rows]})}let k=(0,Wt.useRef)(()=>{});(0,Wt.useEffect)(()=>{k.current=()=>c.attempt(w)}),(0,Wt.useEffect)(()=>{if(t||!a.current)return;let pe=new IntersectionObserver(j=>{j.some(({isIntersecting:Nt})=>Nt)&&(pe.disconnect(),k.current())});return pe.observe(a.current),()=>pe.disconnect()},[t]);let R=du*Math.min(g+v+2,fu),H=l?.notes.map(pe=>r.notes[pe])??[];return l?.rows.length===0&&H.length===0&&H.push(h?r.onlyRenamed:r.emptyFile),(0,ye.jsxs)("section",{ref:a,className:"cs-file","aria-label":m,children:[(0,ye.jsxs)("header",{className:"cs-row cs-wrap",children:[(0,ye.jsxs)("button",{type:"button",className:"cs-row cs-task-title","aria-expanded":u,onClick:()=>f(!u),children:[(0,ye.jsx)($t,{size:12,className:"cs-chevron"}),(0,ye.jsx)("bdi",{className:"cs-path",children:mt(h?`${h} → ${m}`:m)})]}),(0,ye.jsx)(hs,{...e}),(0,ye.jsx)("span",{className:"cs-actions",children:(0,ye.jsx)(xn,{...e})})]}),u&&H.length>0&&(0,ye.jsx)("p",{className:"cs-faint",children:H.join(" ")}),u&&l&&(0,ye.jsx)(Na,{path:m,rows:l.rows,comments:o}),u&&!l&&!c.error&&(0,ye.jsx)("p",{className:"cs-faint",style:{height:R},children:s}),(0,ye.jsx)(L,{error:c.error}),u&&(l?l.more>0:c.error!==void 0)&&(0,ye.jsx)("button",{type:"button",className:"cs-more",disabled:c.busy,onClick:()=>c.attempt(w),children:l?r.moreRows(l.more):i.tryAgain})]})}var ge=require("react/jsx-runtime"),io=50,mu=10;function Ta({subject:e,review:{version:t,files:n,first:o},comments:r}){let{page:s}=S(),{review:i,board:c}=d(),[a,l]=(0,Bt.useState)(""),[p,u]=(0,Bt.useState)(),f=(0,Bt.useRef)(null),m=(0,Bt.useMemo)(()=>n.filter(({path:w,from:k,role:R})=>Tt(a,w,k,R&&i.roles[R])),[n,a,i]),h=p??0,g=m.slice(h,h+io);(0,Bt.useEffect)(()=>{p!==void 0&&f.current?.scrollIntoView()},[p]);let v=m.length>io&&(0,ge.jsxs)("div",{className:"cs-row cs-wrap cs-pager",children:[(0,ge.jsx)("span",{className:"cs-faint cs-grow",children:i.range(h+1,h+g.length,m.length)}),(0,ge.jsx)(x,{disabled:h===0,onClick:()=>u(h-io),children:i.previous}),(0,ge.jsx)(x,{disabled:h+io>=m.length,onClick:()=>u(h+io),children:i.next})]});return(0,ge.jsxs)("div",{className:"cs-files",children:[(0,ge.jsxs)("nav",{className:"cs-stack","aria-label":i.fileList,children:[n.length>=mu&&(0,ge.jsx)(Xe,{className:"cs-input",icon:(0,ge.jsx)(Co,{size:14}),"aria-label":i.filter,placeholder:i.filter,value:a,onChange:w=>{l(w.target.value),u(void 0)}}),(0,ge.jsx)("ul",{children:g.map((w,k)=>{let[,R="",H=""]=/^(.*\/)?(.*)$/s.exec(mt(w.path))??[];return(0,ge.jsx)("li",{children:(0,ge.jsxs)("button",{type:"button",className:"cs-row cs-task-title",title:R+H,onClick:()=>f.current?.children[k]?.scrollIntoView(),children:[(0,ge.jsxs)("span",{className:"cs-grow",children:[(0,ge.jsx)("bdi",{className:"cs-name",children:H}),R&&(0,ge.jsx)("bdi",{className:"cs-faint cs-one-line",children:R})]}),(0,ge.jsx)(hs,{...w,isBrief:!0}),(0,ge.jsx)(xn,{...w})]})},w.path)})}),v]}),(0,ge.jsxs)("div",{ref:f,className:"cs-stack cs-diffs",children:[g.map(w=>(0,ge.jsx)(Sa,{file:w,first:w===n[0]?o:void 0,load:(k,R)=>J(s,"diff",{subject:e,version:t,path:k,from:R}),comments:r},w.path)),g.length===0&&(0,ge.jsx)("p",{className:"cs-placeholder",children:c.noMatch}),v]})]})}var F=require("react/jsx-runtime"),ys=new WeakMap;function hu(e){return ys.has(e)||ys.set(e,e.commit??String(performance.now())),ys.get(e)??""}function yu({review:e,work:t}){let{review:n,taskStatus:o}=d(),{source:r,files:s,check:i,doubts:c,leftOut:a,leftOutMore:l,canMerge:p}=e,u=m=>s.reduce((h,g)=>h+(g[m]??0),0),f=t?.merge?.state==="refused"?t.merge.reason:void 0;return(0,F.jsxs)("div",{className:"cs-stack",children:[(0,F.jsxs)("div",{className:"cs-row cs-wrap",children:[t&&t.status!=="completed"&&(0,F.jsx)($,{tone:be[t.status],children:o[t.status]}),t&&(0,F.jsx)(Et,{work:t}),(0,F.jsx)(Do,{files:s.length,added:u("added"),removed:u("removed")})]}),r==="shared"&&(0,F.jsx)("p",{className:"cs-faint",children:n.shared}),r==="commit"&&t?.open&&(0,F.jsx)("p",{className:"cs-faint",children:"worker"in t?n.savedSoFar:n.landedSoFar}),(0,F.jsx)(An,{items:f?[f,...c]:c}),i&&(0,F.jsx)(rr,{...i}),(0,F.jsx)(sr,{files:a,more:l}),p&&t&&a.length>0&&(0,F.jsx)("p",{className:"cs-faint",children:(0,F.jsx)(Xt,{children:n.includeHint(t.id)})})]})}function gu(e,t){let[n,o]=(0,nn.useState)(0),{value:r,error:s,stale:i}=$e("review",{subject:e},n),c=()=>o(f=>f+1),a=t?.merge?.state,l=r?.canMerge===!0&&a!=="merged"&&a!=="discarded",p=(0,nn.useRef)({version:t?.version,state:a});(0,nn.useEffect)(()=>{let f=p.current;p.current={version:t?.version,state:a},(f.state==="merging"&&a!=="merging"||f.version!==t?.version&&!l)&&o(h=>h+1)},[t?.version,a,l]);let u=l&&!i&&a!=="merging"&&t!==void 0&&t.version!==r.version;return{review:r,error:s,isOutdated:u,refresh:c}}function Aa({subject:e,onBack:t,closer:n}){let{review:o,loading:r,untitled:s}=d(),i=Yt(e.kind==="work"?e.id:void 0),c=So(e.id),{review:a,error:l,isOutdated:p,refresh:u}=gu(e,i),f=ya(e),m=rt(e.id),h=(e.kind==="line"?m:a?.canAmend&&i?.note?.code!=="discarded")?f:void 0,g=(0,nn.useRef)(null);return(0,nn.useEffect)(()=>g.current?.focus(),[]),(0,F.jsxs)("div",{className:"cs-board-page cs-review",children:[(0,F.jsxs)("header",{className:"cs-board-head",children:[t&&(0,F.jsx)("button",{type:"button",className:"cs-icon-button","aria-label":o.toBoard,onClick:t,children:(0,F.jsx)(Ao,{size:14})}),(0,F.jsxs)("h2",{className:"cs-row",children:[(0,F.jsx)("span",{className:"cs-name",children:(0,F.jsx)(N,{children:i?.title??c??s})}),i&&(0,F.jsx)("span",{className:"cs-id",children:i.id})]}),n]}),p&&(0,F.jsxs)("div",{className:"cs-row cs-confirm cs-outdated",role:"alert",children:[(0,F.jsx)("p",{className:"cs-grow",children:o.outdated}),(0,F.jsx)(x,{onClick:u,children:o.refresh})]}),(0,F.jsxs)("div",{ref:g,className:"cs-board-body",tabIndex:-1,children:[(0,F.jsx)(L,{error:l}),!a&&!l&&(0,F.jsx)("p",{className:"cs-empty",children:r}),a&&(0,F.jsx)(yu,{review:a,work:i}),a?.files.length===0&&(0,F.jsx)("p",{className:"cs-placeholder",children:a.source==="unrecorded"?o.unrecorded:o.noChanges}),a&&a.files.length>0&&(0,F.jsx)(Ta,{subject:e,review:a,comments:h},hu(a))]}),a&&(0,F.jsx)(ka,{subject:e,work:i,review:a,comments:h,refresh:u})]})}var ao=require("react/jsx-runtime");function gr({size:e}){return(0,ao.jsxs)("svg",{width:e,height:e,viewBox:"0 0 16 16",fill:"none",stroke:"currentColor",strokeWidth:"1.3",strokeLinecap:"round","aria-hidden":!0,children:[(0,ao.jsx)("rect",{x:"1.2",y:"1.2",width:"13.6",height:"13.6",rx:"3.2"}),(0,ao.jsx)("path",{d:"M4.9 4.9v4.2M8 4.9v6.2M11.1 4.9v2.2"})]})}var ve=require("react/jsx-runtime"),vu=6;function wu({sessionId:e,path:t,name:n,kind:o,purpose:r,waiters:s}){let{claims:i}=d(),c=_();return(0,ve.jsxs)("li",{className:"cs-claim",children:[(0,ve.jsxs)("div",{className:"cs-row",children:[(0,ve.jsx)("div",{className:"cs-grow",children:(0,ve.jsx)(te,{children:n})}),(0,ve.jsx)(x,{disabled:c.busy,onClick:()=>c.send("release-claim",{sessionId:e,path:t}),children:i.release})]}),(0,ve.jsxs)("div",{className:"cs-row cs-wrap cs-facts",children:[(0,ve.jsx)(V,{id:e}),(0,ve.jsx)(N,{children:r??i.kinds[o]})]}),s.length>0&&(0,ve.jsxs)("div",{className:"cs-row cs-wrap cs-facts",children:[(0,ve.jsx)("span",{"data-tone":"warning",children:i.waiting}),[...new Set(s)].map(a=>(0,ve.jsx)(V,{id:a},a))]}),(0,ve.jsx)(L,{error:c.error})]})}function Ca({query:e}){let{claims:t}=d(),n=Jt(),o=(C("claims")??[]).filter(r=>Tt(e,r.name,r.purpose,r.sessionId,...[r.sessionId,...r.waiters].map(n))).sort((r,s)=>s.waiters.length-r.waiters.length);return o.length===0?null:(0,ve.jsxs)("section",{className:"cs-stack","aria-label":t.title,children:[(0,ve.jsxs)("header",{className:"cs-row cs-section-head",children:[(0,ve.jsx)("h3",{children:t.title}),(0,ve.jsx)("span",{className:"cs-faint",children:o.length})]}),(0,ve.jsx)("div",{className:"cs-panel",children:(0,ve.jsx)(je,{first:vu,children:o.map(r=>(0,ve.jsx)(wu,{...r},`${r.sessionId} ${r.path}`))})})]})}var En=require("react/jsx-runtime");function Ra(){let{losses:e,say:t}=d(),n=U(({sections:o})=>o.changes?.gaps)??[];return n.length===0?null:(0,En.jsx)(Fe,{label:e.gaps(n.length),children:n.map(({root:o,gap:r})=>(0,En.jsxs)("p",{className:"cs-soft",children:[(0,En.jsx)(te,{children:o})," ",(0,En.jsx)(N,{children:t(r)})]},`${o} ${r.code}`))})}var On=require("react/jsx-runtime");function vr({use:e,spelledOut:t=!1}){let n=d(),o=Ve(e.tokens);if(!e.window)return(0,On.jsx)("span",{className:"cs-meter",children:n.context.tokens(o)});let r=Math.min(100,Math.round(100*e.tokens/e.window)),s=n.context.of(o,Ve(e.window));return(0,On.jsxs)("span",{className:"cs-meter",title:`${n.context.label}: ${s}`,children:[(0,On.jsx)("span",{className:"cs-meter-bar",role:"meter","aria-label":n.context.label,"aria-valuenow":r,children:(0,On.jsx)("span",{style:{width:`${r}%`}})}),r,"%",t&&` · ${s}`]})}var wr=require("react");var In=require("react/jsx-runtime"),bu=1500;function gs({label:e,children:t,...n}){return(0,In.jsx)(To,{label:e,side:"bottom",children:(0,In.jsx)("button",{type:"button",className:"cs-icon-button","aria-label":e,...n,children:t})})}function _n({id:e}){let t=d(),[n,o]=(0,wr.useState)(!1);return(0,wr.useEffect)(()=>{let r=n?setTimeout(()=>o(!1),bu):void 0;return()=>clearTimeout(r)},[n]),(0,In.jsx)(gs,{label:n?t.copied:t.copyId,onClick:()=>{di(e).then(o)},children:n?(0,In.jsx)(bn,{size:14}):(0,In.jsx)(fi,{size:14})})}var I=require("react/jsx-runtime"),ku=8,$a=Object.keys(Un);function xu({line:e,task:t,dismissed:n}){let o=d(),r=_(),{sessionId:s,status:i,context:c,earlier:a}=e,l=Gn(),p=U(({sections:m})=>m.changes?.uncommitted[e.id]??0),u=U(({sections:m})=>m.claims?.find(({waiters:h})=>h.includes(s))?.name),f=t?`${t.id} ${t.title}`:e.doing;return(0,I.jsxs)("li",{className:"cs-line",children:[(0,I.jsxs)("div",{className:"cs-row",children:[(0,I.jsx)(it,{tone:Un[i]}),(0,I.jsx)(V,{id:s}),e.leader&&(0,I.jsx)($,{children:"Leader"}),e.inWorktree&&(0,I.jsx)($,{children:o.cards.worktree}),(0,I.jsxs)("div",{className:"cs-actions",children:[n&&(0,I.jsx)(Tn,{of:n,action:r}),(0,I.jsx)(_n,{id:s})]})]}),f&&!e.title?.startsWith(f)&&(0,I.jsx)("p",{className:"cs-soft cs-one-line",title:D(f),children:(0,I.jsx)(N,{children:f})}),(0,I.jsxs)("div",{className:"cs-row cs-wrap cs-facts",children:[(0,I.jsx)("span",{"data-tone":t?.isChecking?"ongoing":Un[i],children:t?.isChecking?o.tasks.checking:o.lineStatus[i]}),u&&(0,I.jsx)("span",{"data-tone":"warning",children:(0,I.jsx)(N,{children:o.board.waitsForFile(u)})}),(0,I.jsx)(en,{time:e.activeAt}),c&&(0,I.jsx)(vr,{use:c}),l&&!e.leader&&!e.inWorktree&&(0,I.jsx)("button",{type:"button",className:"cs-link",onClick:()=>l({kind:"line",id:s}),children:o.board.changes(p)})]}),a.length>0&&(0,I.jsxs)("div",{className:"cs-row cs-wrap cs-facts",children:[o.board.earlier,a.map(m=>(0,I.jsx)(V,{id:m},m))]}),(0,I.jsx)(L,{error:r.error})]})}function Nu(e,t){let n=Un[e.status]==="quiet";return $a.indexOf(e.status)-$a.indexOf(t.status)||(n?t.activeAt-e.activeAt:0)}function Ea({query:e}){let{board:t}=d(),n=C("interruptions")?.filter(({cut:u})=>!u),o=C("tasks")?.filter(u=>u.open),r=Jt(),s=C("moreLines")??0,{value:i=[]}=$e("find-lines",s>0&&e?{query:e}:null),c=({sessionId:u})=>{let f=o?.filter(m=>m.worker===u);return f?.find(m=>m.status!=="waiting")??f?.[0]};function a(u){let{title:f,workspace:m,folder:h,doing:g,sessionId:v,earlier:w}=u,k=e?c(u):void 0;return Tt(e,f,m??h,g,v,k?.id,k?.title,...w.map(r))}let l=[...e?i:[],...C("lines")??[]],p=[...new Map(l.map(u=>[u.id,u])).values()].filter(a).sort(Nu);return(0,I.jsxs)("section",{className:"cs-stack","aria-label":t.lines,children:[(0,I.jsx)("header",{className:"cs-row cs-section-head",children:(0,I.jsx)("h3",{children:t.lines})}),p.length===0&&(0,I.jsx)("p",{className:"cs-placeholder",children:e?t.noMatch:t.noLines}),Array.from(Map.groupBy(p,u=>u.folder),([u,f])=>(0,I.jsxs)("section",{className:"cs-panel","aria-label":f[0]?.workspace??u,children:[(0,I.jsxs)("h4",{className:"cs-row",title:u,children:[(0,I.jsx)(mi,{size:14}),(0,I.jsx)("span",{className:"cs-name",children:(0,I.jsx)(N,{children:f[0]?.workspace??u})}),(0,I.jsx)("span",{className:"cs-faint",children:f.length})]}),(0,I.jsx)(je,{first:ku,children:f.map(m=>(0,I.jsx)(xu,{line:m,task:c(m),dismissed:n?.find(h=>h.sessionId===m.sessionId)},m.id))})]},u)),s>0&&!e&&(0,I.jsx)("p",{className:"cs-faint",children:t.moreLines(s)})]})}var co=require("react");var vs=["failed","finished","merged"],Oa=b({at:A(),outcomes:Ut(y(),y()),tokens:Ut(y(),A())});function br({status:e,merge:t}){return t?.state==="merged"?"merged":e==="failed"?"failed":e==="completed"?"finished":void 0}function Ia(e){return`${br(e)} ${e.at}`}function Su({plans:e=[],tasks:t=[]}){let n=new Set(e.flatMap(({id:o,open:r})=>r?o:[]));return[...e,...t.filter(({plan:o})=>!o||n.has(o))].filter(br)}function _a(e,t){let{plans:n=[],tasks:o=[],tokens:r={}}=e,s=[...n,...o].filter(br);return{at:t,outcomes:Object.fromEntries(s.map(i=>[i.id,Ia(i)])),tokens:r}}function Da(e,t){let n=Su(t).filter(r=>e.outcomes[r.id]!==Ia(r)),o=Object.entries(t.tokens??{}).map(([r,s])=>Math.max(0,s-(e.tokens[r]??0)));return{...Object.groupBy(n,r=>br(r)??"finished"),tokens:o.reduce((r,s)=>r+s,0)}}var ut=require("react/jsx-runtime"),Pa="last-look",ws=5,Tu={failed:"error",finished:"done",merged:"ongoing"};function za(){let{feed:e}=S(),{since:t,more:n,context:o}=d(),r=Gn(),[s]=(0,co.useState)(()=>M(Q(Oa,{at:0,outcomes:{},tokens:{}}),Yo(Pa))),[i]=(0,co.useState)(()=>Da(s,e.get().sections));return(0,co.useEffect)(()=>{function c(){let{sections:a}=e.get();a.tasks&&Xo(Pa,_a(a,Date.now()))}return window.addEventListener("pagehide",c),()=>{window.removeEventListener("pagehide",c),c()}},[e]),vs.some(c=>i[c])?(0,ut.jsxs)("section",{className:"cs-stack cs-since","aria-label":t.title,children:[(0,ut.jsxs)("header",{className:"cs-row cs-wrap",children:[(0,ut.jsx)("strong",{children:t.title}),s.at>0&&(0,ut.jsx)(en,{time:s.at}),i.tokens>0&&(0,ut.jsx)("span",{className:"cs-actions cs-faint",children:o.tokens(Ve(i.tokens))})]}),vs.map(c=>{let a=i[c]??[];return a.length>0&&(0,ut.jsxs)("p",{className:"cs-row cs-wrap",children:[(0,ut.jsx)($,{tone:Tu[c],children:t[c](a.length)}),a.slice(0,ws).map(({id:l,title:p})=>(0,ut.jsx)("button",{type:"button",className:"cs-name cs-link",title:D(p),onClick:()=>r?.({kind:"work",id:l}),children:(0,ut.jsx)(N,{children:p})},l)),a.length>ws&&(0,ut.jsx)("span",{className:"cs-faint",children:n(a.length-ws)})]},c)})]}):null}var Se=require("react/jsx-runtime"),Au=8,Cu=3,Ru=5,$u=Object.keys(be);function Eu({leader:e,tasks:t}){let n=d(),o=Map.groupBy(t,r=>r.status);return(0,Se.jsxs)("li",{className:"cs-panel",children:[(0,Se.jsxs)("h4",{className:"cs-row",children:[(0,Se.jsx)(yt,{size:14}),(0,Se.jsx)(V,{id:e}),(0,Se.jsx)("span",{className:"cs-faint",children:t.length})]}),(0,Se.jsx)(mr,{tasks:t}),$u.map(r=>{let s=o.get(r);if(!s)return null;let i=s.some(c=>c.open);return(0,Se.jsxs)("section",{className:"cs-status-group","aria-label":n.taskStatus[r],children:[(0,Se.jsxs)("h5",{className:"cs-row",children:[(0,Se.jsx)(it,{tone:be[r]}),n.taskStatus[r],(0,Se.jsx)("span",{className:"cs-faint",children:s.length})]}),(0,Se.jsx)(je,{first:i?Au:Cu,children:(i?s:s.sort((c,a)=>a.at-c.at)).map(c=>(0,Se.jsx)(Rn,{task:c},c.id))})]},r)})]})}function La({query:e}){let{board:t}=d(),n=Jt(),o=!!C("plans")?.length,r=C("tasks")?.filter(a=>!a.plan),s=r?.filter(a=>Tt(e,a.title,a.id,n(a.leader),n(a.worker)));if(o&&r?.length===0||!s)return null;let i=a=>Number(a.some(l=>l.open)),c=[...Map.groupBy(s,a=>a.leader)].reverse().sort(([,a],[,l])=>i(l)-i(a));return(0,Se.jsxs)("section",{className:"cs-stack cs-tasks","aria-label":t.tasks,children:[(0,Se.jsx)("header",{className:"cs-row cs-section-head",children:(0,Se.jsx)("h3",{children:t.tasks})}),s.length===0?(0,Se.jsx)("p",{className:"cs-placeholder",children:e?t.noMatch:t.noTasks}):(0,Se.jsx)(je,{first:Ru,children:c.map(([a,l])=>(0,Se.jsx)(Eu,{leader:a,tasks:l},a))})]})}var W=require("react/jsx-runtime");function Ou({query:e}){let{board:t,loading:n}=d(),o=U(i=>i.link),r=U(({sections:i})=>i.lines!==void 0),s=U(({sections:i})=>!i.lines?.length&&!i.tasks?.length&&!i.claims?.length&&Ot(i).length===0);return o==="loading"?(0,W.jsx)("p",{className:"cs-empty",children:n}):!r||s&&o==="offline"?null:s?(0,W.jsxs)("div",{className:"cs-empty",children:[(0,W.jsx)(gr,{size:32}),(0,W.jsx)("strong",{children:t.empty}),(0,W.jsx)("p",{children:t.emptyHint})]}):(0,W.jsxs)("div",{className:"cs-board-content","data-stale":o==="offline",children:[(0,W.jsx)(za,{}),(0,W.jsx)(la,{}),(0,W.jsx)(ma,{query:e}),(0,W.jsxs)("div",{className:"cs-columns",children:[(0,W.jsxs)("div",{className:"cs-column",children:[(0,W.jsx)(Ea,{query:e}),(0,W.jsx)(Ca,{query:e}),(0,W.jsx)(Ra,{})]}),(0,W.jsx)(La,{query:e})]})]})}function Ma({review:e,isReviewOnly:t}){let{board:n,review:o,close:r}=d(),{board:s}=S().memory,i=(0,bt.useRef)(null),c=(0,bt.useRef)(null),[a,l]=(0,bt.useState)(""),p=(0,bt.useCallback)(()=>{i.current?.close(),s.set(void 0)},[s]),u=t?p:()=>s.set({});(0,bt.useEffect)(()=>i.current?.showModal(),[]),(0,bt.useEffect)(()=>c.current?.focus(),[e]),(0,bt.useEffect)(()=>{function m(h){!e||h.key!=="Escape"||h.isComposing||(h.preventDefault(),h.stopPropagation(),h.repeat||u())}return window.addEventListener("keydown",m,!0),()=>window.removeEventListener("keydown",m,!0)});let f=(0,W.jsx)("button",{type:"button",className:"cs-icon-button","aria-label":r,onClick:p,children:(0,W.jsx)(Rt,{size:14})});return(0,W.jsx)("dialog",{ref:i,className:"cs cs-board","data-review":e!==void 0,"aria-label":e?o.title:n.title,onCancel:p,onClose:()=>s.set(void 0),onMouseDown:m=>m.target===m.currentTarget&&p(),children:(0,W.jsxs)(eo.Provider,{value:p,children:[e&&(0,W.jsx)(Aa,{subject:e,onBack:t?void 0:u,closer:f},e.id),!t&&(0,W.jsxs)("div",{className:"cs-board-page",hidden:e!==void 0,children:[(0,W.jsxs)("header",{className:"cs-board-head",children:[(0,W.jsx)("h2",{children:n.title}),(0,W.jsx)(Xe,{className:"cs-input",icon:(0,W.jsx)(Co,{size:14}),"aria-label":n.filter,placeholder:n.filter,value:a,onChange:m=>l(m.target.value)}),f]}),(0,W.jsxs)("div",{ref:c,className:"cs-board-body",tabIndex:-1,children:[(0,W.jsx)(Zo,{}),(0,W.jsx)(Ei,{}),(0,W.jsx)(Ou,{query:a})]})]})]})})}var kt=require("react/jsx-runtime");function Fa({wide:e}){let{board:t}=d(),{board:n}=S().memory,o=oe(n),r=U(({link:c,sections:a})=>c==="online"?Ot(a).length:0),s=U($i),i=r>0?t.withCount(r):s?t.withProblem:t.title;return(0,kt.jsxs)(kt.Fragment,{children:[(0,kt.jsx)(To,{label:i,disabled:e||o!==void 0,children:(0,kt.jsxs)("button",{type:"button",className:"cs cs-board-button","data-wide":e,"aria-label":i,"aria-haspopup":"dialog",onClick:()=>n.set({}),children:[(0,kt.jsx)(gr,{size:e?16:18}),e&&(0,kt.jsx)("span",{className:"cs-grow",children:t.title}),(r>0||s)&&(0,kt.jsx)("span",{className:"cs-badge","data-tone":r>0?"warning":"error",children:r>99?"99+":r||"!"})]})}),o&&(0,kt.jsx)(Ma,{...o})]})}var Va=`/*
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
.cs-board-page:not([hidden]) {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-height: 0;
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
.cs-since {
  gap: 6px;
  padding: 10px 14px 12px;
  border-radius: 12px;
  background: var(--cs-fill);
}
.cs-since > p {
  column-gap: 12px;
}
.cs-since .cs-name {
  font-weight: 400;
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

.cs-loss {
  padding-block: 2px;
}
.cs-need .cs-rows-more,
.cs-review-panel .cs-rows-more {
  margin: 0;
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
.cs-task > .cs-chips:empty {
  display: none;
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
.cs-node-title {
  display: -webkit-box;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
  overflow: hidden;
  font-size: 13px;
  font-weight: 500;
  line-height: 18px;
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
`;var Wa=`.cs-card {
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
`;var Dn=require("react/jsx-runtime");function bs(e){return e?.isError===!0&&/\boutcome is unknown\b/.test(e.text)}function kr(e,t,n,o){let r=S().page.sessions.current(),s=C("handoffs")?.find(({from:i})=>i===r)?.current??r;return bs(o)?e?.findLast(i=>i.leader===s&&i.title===n.trim()):e?.find(i=>i.id===t)}function xr({work:e,result:t}){let{taskStatus:n,cards:o}=d();return e?(0,Dn.jsx)($,{tone:be[e.status],children:n[e.status]}):bs(t)?(0,Dn.jsx)($,{tone:"warning",children:o.cutOff}):t?.isError&&(0,Dn.jsx)($,{tone:"error",children:o.notDispatched})}function Nr({result:e}){return!e?.isError||bs(e)?null:(0,Dn.jsx)("p",{className:"cs-soft",children:(0,Dn.jsx)(N,{children:e.text.replace(/^Error: /,"")})})}var Sr=require("react/jsx-runtime");function qe({label:e,items:t}){let n=t.filter(Boolean);return n.length===0?null:(0,Sr.jsx)(me,{label:e,children:(0,Sr.jsx)("div",{className:"cs-chips",children:n.map((o,r)=>(0,Sr.jsx)(te,{children:o},r))})})}var we=require("react/jsx-runtime");function Ba({args:e,result:t}){let n=d(),o=Sn({title:re,brief:re,session_id:re,check:re,setup:re,isolation:re,paths:Ze,after:Ze},e),r=Sn({task_id:re,session_id:re},t?.text??""),s=kr(C("tasks"),r.task_id,o.title,t),i=s?.id??r.task_id,c=s?s.worker:r.session_id||o.session_id,a=(0,we.jsxs)("div",{className:"cs-stack",children:[(0,we.jsx)("div",{className:"cs-text",children:D(o.brief)}),(0,we.jsx)(qe,{label:n.cards.setup,items:[o.setup]}),(0,we.jsx)(qe,{label:n.cards.check,items:[o.check]}),(0,we.jsx)(qe,{label:n.cards.paths,items:o.paths}),(0,we.jsx)(qe,{label:n.cards.after,items:o.after})]});return(0,we.jsxs)("article",{className:"cs cs-card","aria-label":n.cards.dispatch,children:[(0,we.jsxs)("header",{className:"cs-row",children:[(0,we.jsx)(yt,{size:14}),(0,we.jsx)("span",{className:"cs-soft cs-fixed",children:c?n.cards.taskFor:n.cards.taskForNew}),c&&(0,we.jsx)(V,{id:c})]}),(0,we.jsxs)("div",{className:"cs-card-title",children:[(0,we.jsx)("strong",{children:(0,we.jsx)(N,{children:o.title})}),i&&(0,we.jsx)("span",{className:"cs-id",children:i}),o.isolation==="worktree"&&(0,we.jsx)($,{children:n.cards.worktree}),(0,we.jsx)(xr,{work:s,result:t})]}),(0,we.jsx)(Nr,{result:t}),(0,we.jsx)(Fe,{label:n.cards.brief,children:a})]})}var Xa=require("react");function ja(e){return e.slice(0,e.indexOf("-"))}var Du=/^(?<headline>[^\n]*)\n<coordination-mail kind="(?<kind>\w+)" from="(?<from>[^"\n]*)"(?: task="(?<task>[^"\n]*)")?>\n[^\n]*\n(?<body>(?:> [^\n]*\n)*)(?<rest>[^]*)<\/coordination-mail>$/,qa=/^<person-said n="\d+"(?: answering=("(?:[^"\\]|\\.)*"))?>([^]*?)<\/person-said>$/gm,Pu=/^The plan that the person approved\b.*$/m,zu=/"(?:[^"\\]|\\.)*"/g;function ks(e){return Array.from(e.matchAll(/^> (.*)$/gm),t=>t[1]).join(`
`)}function Tr(e){let t=Du.exec(e)?.groups;if(!t)return;let{headline:n="",kind:o="",from:r="",task:s,body:i="",rest:c=""}=t,a=c.replace(qa,""),[l="",p=""]=a.split(Pu);try{return{kind:o,from:r,task:s,names:(n.match(zu)??[]).map(u=>JSON.parse(u)),body:ks(i),requests:Array.from(c.matchAll(qa),([,u,f=""])=>({text:f,question:u&&JSON.parse(u)})),quoted:ks(l),approvedPlan:ks(p),data:Object.fromEntries(Array.from(a.matchAll(/^(\w+): ([[{"].*)$/gm),([,u,f=""])=>[u,JSON.parse(f)]))}}catch{return}}var Ja=require("react");var Ha=Q(Ut(y(),E(St())),{});function Ua(e){let[t,n]=typeof e=="number"?["exited",{exitCode:e}]:[e].flat(),o=ze(cr,{code:t,params:n});return o.success?o.output:void 0}function xs(e,t,n=""){let o=t(e,n);return o!==void 0?o:Array.isArray(e)?e.map(r=>xs(r,t,n)):typeof e!="object"||e===null?e:Object.fromEntries(Object.entries(e).map(([r,s])=>[r,xs(s,t,r)]))}function lo({codes:e,...t}){let n=new Map(Object.entries(M(Ha,e)).map(([r,s])=>[r,[...s]]));return xs(t,(r,s)=>typeof r=="string"&&n.has(s)?Ua(n.get(s)?.shift()):void 0)}function Ga(e,{codes:t}){return M(Ha,t)[e]?.flatMap(n=>Ua(n)??[])??[]}var X=require("react/jsx-runtime"),Ka=b({open_todos:Ze,changed_files:Ze,stopped_by_the_handoff:Ze,reminders_that_are_now_yours:Ze,left_behind:Q(E(wt),[]),unfinished_goal:re,tasks_that_report_to_you:Q(E(b({id:y(),title:y()})),[])});function uo(e){return e.map((t,n)=>(0,X.jsx)(N,{children:t},n))}function Ar({mail:e,text:t}){let{cards:n,evidence:o,say:r}=d(),s=n.package,i=M(Ka,e.data),[c="",...a]=e.body.split(`
`),{heading:l}=lo({...e.data,heading:c.replace(/:$/,"")});return(0,X.jsxs)(X.Fragment,{children:[(0,X.jsx)(An,{items:M(Ka,lo(e.data)).left_behind}),(0,X.jsx)(me,{label:r(M(wt,l)),children:(0,X.jsx)(ps,{phrases:Ga("phrases",e.data),children:a.join(`
`)})}),(0,X.jsx)(Qe,{label:s.requests,items:e.requests.map(({text:p,question:u},f)=>(0,X.jsxs)("div",{className:"cs-said",children:[u&&(0,X.jsx)("p",{className:"cs-faint",children:(0,X.jsx)(N,{children:u})}),(0,X.jsx)(ht,{children:p})]},f))}),e.quoted&&(0,X.jsx)(me,{label:s.task,children:(0,X.jsx)(ht,{children:e.quoted})}),e.approvedPlan&&(0,X.jsx)(me,{label:s.plan,children:(0,X.jsx)(ht,{children:e.approvedPlan})}),(0,X.jsx)(Qe,{label:s.goal,items:uo(i.unfinished_goal?[i.unfinished_goal]:[])}),(0,X.jsx)(Qe,{label:s.todos,items:uo(i.open_todos)}),(0,X.jsx)(Qe,{label:s.tasks,items:uo(i.tasks_that_report_to_you.map(({id:p,title:u})=>`${p} ${u}`))}),(0,X.jsx)(Qe,{label:s.reminders,items:uo(i.reminders_that_are_now_yours)}),(0,X.jsx)(Qe,{label:s.stopped,items:uo(i.stopped_by_the_handoff)}),(0,X.jsx)(qe,{label:o.files,items:i.changed_files}),"left_out"in e.data&&(0,X.jsx)("p",{className:"cs-faint",children:s.leftOut}),(0,X.jsx)(Fe,{label:s.exact,children:(0,X.jsx)(fe,{code:!0,children:t})})]})}var B=require("react/jsx-runtime"),Lu=Q(Ae(["peer","brief","report","notice","handoff","check"]),"notice"),Mu=b({status:Ae(Object.keys(be)),note:T(wt),steering:T(wt)}),Fu=b({check:re,folder:re,paths_claimed_for_you:Ze,cancelled_with_it:Ze}),Vu={peer:yi,brief:yt,report:yt,notice:yt,check:yt,handoff:Hn};function Ya({mail:e,text:t}){let n=d(),o=M(Lu,e.kind),r=Vu[o],s=o==="report"?ur:ht,{task:i,evidence:c}=(0,Ja.useMemo)(()=>lo(e.data),[e]),a=M(Q(T(Mu),void 0),i),l=M(Fu,e.data),p=Yt(e.task),u=e.task?.startsWith("P-")===!0,f=o==="brief"?e.requests:[],m=f.length>0&&!e.body,h=o==="report"?n.plans.report:n.plans.update,g=m?n.cards.fromYou:u?h:void 0,v=[a?.note,a?.steering].flatMap(w=>w?[n.say(w)]:[]);return(0,B.jsxs)("article",{className:"cs cs-card","aria-label":g??n.cards.kinds[o],children:[(0,B.jsxs)("header",{className:"cs-row cs-wrap",children:[(0,B.jsxs)("div",{className:"cs-row cs-lead",children:[(0,B.jsx)(r,{size:14}),(0,B.jsx)("span",{className:"cs-soft cs-fixed",children:g??n.cards.from[o]}),!g&&(0,B.jsx)(V,{id:e.from,fallback:e.names[e.task?1:0]}),!g&&(0,B.jsx)(_n,{id:e.from})]}),!m&&(0,B.jsx)($,{children:o==="check"||u&&!e.body?n.cards.byPlugin:n.cards.notYou})]}),e.task&&(0,B.jsxs)("div",{className:"cs-card-title",children:[(0,B.jsx)("strong",{children:(0,B.jsx)(N,{children:e.names[0]??""})}),(0,B.jsx)("span",{className:"cs-id",children:e.task}),o==="check"&&(0,B.jsx)($,{tone:"error",children:n.evidence.verdicts.failed}),a&&(0,B.jsx)($,{tone:be[a.status],children:n.taskStatus[a.status]}),o==="report"&&p&&(0,B.jsx)("span",{className:"cs-actions",children:(0,B.jsx)(Le,{id:p.id})})]}),v.length>0&&(0,B.jsx)("p",{className:"cs-soft",children:(0,B.jsx)(N,{children:v.join(" ")})}),o==="handoff"?(0,B.jsx)(Ar,{mail:e,text:t}):e.body&&o!=="check"&&(0,B.jsx)(s,{children:e.body}),(0,B.jsx)(Qe,{label:n.cards.yourWords,items:f.map((w,k)=>(0,B.jsx)("div",{className:"cs-said",children:(0,B.jsx)(ht,{children:w.text})},k))}),(0,B.jsx)(qe,{label:n.cards.check,items:[l.check]}),o==="check"&&e.body&&(0,B.jsx)(fe,{code:!0,children:e.body}),(0,B.jsx)(qe,{label:n.cards.folder,items:[l.folder]}),(0,B.jsx)(qe,{label:n.cards.paths,items:l.paths_claimed_for_you}),(0,B.jsx)(qe,{label:n.cards.cancelledWithIt,items:l.cancelled_with_it}),(0,B.jsx)(lr,{data:c})]})}var xt=require("react/jsx-runtime");function Za({id:e}){return ja(e)!=="presence"}function Wu({text:e,summary:t}){let{cards:n}=d();return(0,xt.jsxs)("article",{className:"cs cs-card","aria-label":n.notice,children:[(0,xt.jsxs)("header",{className:"cs-row cs-wrap",children:[(0,xt.jsx)(hi,{}),(0,xt.jsx)("span",{className:"cs-soft cs-fixed",children:n.notice}),t&&(0,xt.jsx)(N,{children:t})]}),(0,xt.jsx)(Fe,{label:n.package.exact,startsOpen:!t,children:(0,xt.jsx)(fe,{children:e})})]})}function Qa(e){let{text:t}=e,n=(0,Xa.useMemo)(()=>Tr(t),[t]);return n?(0,xt.jsx)(Ya,{mail:n,text:t}):(0,xt.jsx)(Wu,{...e})}var ec=require("react");var Z=require("react/jsx-runtime");function tc({args:e,result:t}){let n=d(),{title:o,check:r,setup:s,tasks:i}=Sn({title:re,check:re,setup:re,tasks:jo},e),c=Sn({plan_id:re},t?.text??""),a=kr(C("plans"),c.plan_id,o,t),l=gn(a?.id??""),[p,u]=(0,ec.useState)(),f=i.find(({id:h})=>h===p);function m(h){let g=l.find(({key:v})=>v===h.id);return g?(0,Z.jsxs)(Z.Fragment,{children:[(0,Z.jsx)(it,{tone:be[g.status]}),_o(g,n)]}):n.plans.taskNumber(i.indexOf(h)+1)}return(0,Z.jsxs)("article",{className:"cs cs-card","aria-label":n.plans.one,children:[(0,Z.jsxs)("header",{className:"cs-row",children:[(0,Z.jsx)(yt,{size:14}),(0,Z.jsx)("span",{className:"cs-soft cs-grow",children:n.plans.one}),a&&(0,Z.jsx)(Le,{id:a.id})]}),(0,Z.jsxs)("div",{className:"cs-card-title",children:[(0,Z.jsx)("strong",{children:(0,Z.jsx)(N,{children:o})}),(0,Z.jsx)("span",{className:"cs-id",children:a?.id??c.plan_id}),a&&!a.open?(0,Z.jsx)(Et,{work:a}):(0,Z.jsx)(xr,{work:a,result:t})]}),(0,Z.jsx)(Nr,{result:t}),a&&(0,Z.jsx)("div",{className:"cs-row cs-wrap cs-facts",children:(0,Z.jsx)(hr,{plan:a})}),t&&!(t.isError&&!a)&&(0,Z.jsx)(qo,{tasks:i,caption:m,chosen:p,onChoose:h=>u(h===p?void 0:h)}),f&&(0,Z.jsx)(Xn,{heading:f.title,task:f}),(0,Z.jsx)(Fe,{label:n.plans.briefs,children:(0,Z.jsxs)("div",{className:"cs-stack",children:[(0,Z.jsx)(qe,{label:n.cards.setup,items:[s]}),(0,Z.jsx)(qe,{label:n.cards.check,items:[r]}),i.map((h,g)=>(0,Z.jsx)(Xn,{heading:h.title,task:h},g))]})})]})}var jt=require("react/jsx-runtime");function nc({id:e,label:t,children:n}){let o=pn();return(0,jt.jsx)(gs,{label:t,disabled:!rt(e),onClick:()=>o(e),children:n})}function oc({sessionId:e}){let{handoff:t}=d(),n=C("handoffs"),o=n?.find(({to:s})=>s===e)?.from,r=n?.findLast(({from:s})=>s===e)?.to;return(0,jt.jsxs)("span",{className:"cs cs-session-actions",children:[o&&(0,jt.jsx)(nc,{id:o,label:t.earlier,children:(0,jt.jsx)(Ao,{})}),r&&(0,jt.jsx)(nc,{id:r,label:t.later,children:(0,jt.jsx)($t,{})}),(0,jt.jsx)(_n,{id:e})]})}function Bu({draft:e,hasAttachments:t}){return t||!/^\s*(?:$|\/handoff\b)/.test(e)}function rc({page:{sessions:e,composer:t},feed:n}){let o,r;function s(){if(!r)return;let{from:a,current:l,to:p}=r,u=t.get(),f=e.current()!==a||typeof u=="object"&&Bu(u);!f&&(!u||!e.canOpen(l??p))||(r=void 0,f||e.open(l??p))}function i(){let{link:a,sections:l}=n.get();if(a!=="online")return;let p=o,{handoffs:u}=l;o=u&&new Set(u.map(({to:f})=>f)),p&&(r=u?.find(({from:f,to:m})=>f===e.current()&&!p.has(m))??r),s()}let c=[n.subscribe(i),e.subscribe(s),t.subscribe(s)];return()=>c.forEach(a=>a())}var Cr=require("react");var vn=require("react/jsx-runtime");function po({icon:e,title:t,aside:n,actions:o,children:r}){return(0,vn.jsxs)("section",{className:"cs cs-strip","aria-label":t,children:[(0,vn.jsxs)("div",{className:"cs-row cs-wrap cs-strip-head",children:[(0,vn.jsxs)("div",{className:"cs-row cs-lead",children:[e,(0,vn.jsx)("strong",{children:t}),n]}),o&&(0,vn.jsx)("div",{className:"cs-actions",children:o})]}),r]})}var ee=require("react/jsx-runtime"),ju=250;function qu({sessionId:e,use:t,next:n}){let o=d(),[r,s]=(0,Cr.useState)(n);(0,Cr.useEffect)(()=>{let p=setTimeout(()=>s(n),ju);return()=>clearTimeout(p)},[n]);let{value:i,error:c,stale:a}=$e("handoff-preview",{sessionId:e,next:r},t.tokens),l=Tr(i??"");return c?(0,ee.jsx)(L,{error:c}):(0,ee.jsx)("div",{className:"cs-stack cs-preview",tabIndex:0,"aria-busy":a||r!==n,children:l?(0,ee.jsx)(Ar,{mail:l,text:i??""}):(0,ee.jsx)(fe,{children:i??o.loading})})}function Hu({sessionId:e,use:t}){let{handoff:n}=d(),o=_(),[r,s]=De(`next ${e}`,""),i=()=>o.send("handoff",{sessionId:e,next:r});return(0,ee.jsxs)(po,{icon:(0,ee.jsx)(Hn,{size:14}),title:n.due,actions:(0,ee.jsx)(vr,{use:t,spelledOut:!0}),children:[(0,ee.jsx)("p",{className:"cs-soft cs-optional",children:n.explanation}),(0,ee.jsxs)("div",{className:"cs-row cs-wrap",children:[(0,ee.jsx)(Xe,{className:"cs-lead cs-input","aria-label":n.next,placeholder:n.next,value:r,disabled:o.busy,onChange:c=>{s(c.target.value),o.clearError()},onKeyDown:c=>c.key==="Enter"&&!c.nativeEvent.isComposing&&i()}),(0,ee.jsxs)("div",{className:"cs-actions",children:[(0,ee.jsx)(x,{variant:"ghost",disabled:o.busy,onClick:()=>o.send("handoff-decline",{sessionId:e}),children:n.notNow}),(0,ee.jsx)(x,{variant:"primary",disabled:o.busy,onClick:i,children:n.handOff})]})]}),(0,ee.jsx)(L,{error:o.error}),(0,ee.jsx)(Fe,{label:n.preview,children:(0,ee.jsx)(qu,{sessionId:e,use:t,next:r})})]})}function Uu({sessionId:e,successor:t}){let n=S(),{handoff:o}=d(),r=oe(n.page.composer),{draft:s="",setDraft:i}=typeof r=="object"&&r.sessionId===e?r:{},c=rt(t),a=i&&c&&s.trim()&&(0,ee.jsx)(x,{variant:"primary",onClick:()=>{i(""),yr(n,t,s)},children:o.moveDraft});return(0,ee.jsx)(po,{icon:(0,ee.jsx)(Hn,{size:14}),title:o.movedTo,aside:(0,ee.jsx)(V,{id:t}),actions:a,children:(0,ee.jsx)("p",{className:"cs-soft",children:o.movedHint})})}function sc({sessionId:e}){let t=C("offers")?.[e],n=C("handoffs")?.find(({from:r,current:s})=>r===e&&s)?.current,o=U(({sections:r})=>r.interruptions?.some(s=>s.sessionId===e&&s.cut));return n?(0,ee.jsx)(Uu,{sessionId:e,successor:n}):t&&!o?(0,ee.jsx)(Hu,{sessionId:e,use:t}):null}var Gu=b({kind:Pe("approval"),sessionId:T(y()),toolName:y(),callId:T(y()),reason:T(y()),displayReason:Q(b({en:T(y()),zh:T(y())}),{}),answer:pt()}),Ku=vo(y(),St()),Ju=vo(y(),b({pendingInteraction:St()}));function Rr(e){let t=ze(Gu,e);if(!t.success)return;let{sessionId:n,toolName:o,callId:r,reason:s,displayReason:i,answer:c}=t.output,a=i.en??s;return{sessionId:n,tool:o,callId:r,reason:{en:a,zh:i.zh??a},async answer(l){try{return await c.call(e,l?"allowed-once":"rejected"),!0}catch{return!1}}}}function Ns(e,t){function n(o){let r=new Map;for(let[s,i]of o){let c=i?t(i):void 0;c&&r.set(s,c)}return r}return e.follow("uiSession","uiSession.pendingInteractions",new Map,o=>o.pendingInteractions?{source:o.pendingInteractions,read:r=>n(M(Ku,r))}:{source:o.sessionStatus,read:r=>n(Array.from(M(Ju,r),([s,i])=>[s,i.pendingInteraction]))})}var Ss=require("react");var Yu=b({sessionId:y(),input:b({draft:y(),attachmentIds:T(E(St()),[])}),inputActions:Q(b({setDraft:T(pt())}),{})});function ic(e){return function(n){return(0,Ss.useEffect)(()=>{let o=ze(Yu,n);if(!o.success)return e.set("unknown");let{sessionId:r,input:s,inputActions:i}=o.output,{setDraft:c}=i;e.set({sessionId:r,draft:s.draft,hasAttachments:s.attachmentIds.length>0,setDraft:c&&(a=>{Ct("Writing a draft",()=>c(a))})})},[n]),(0,Ss.useEffect)(()=>()=>e.set(void 0),[]),null}}var $r=class{constructor(t){this.ctx=t}ctx;gaps=new Be([]);#e=new Set;mark(t,n){let o=this.gaps.get();o.includes(t)===n&&this.gaps.set(n?o.filter(r=>r!==t):[...o,t])}fail(t,n){this.#e.has(t)||Bn(`Using ${t}`,n),this.#e.add(t),this.mark(t,!1)}attempt(t,n){try{return n()}catch(o){this.fail(t,o);return}}use(t,n,o){this.mark(n,!1),this.ctx.inject([t],r=>{this.mark(n,!0);let s=this.attempt(n,()=>o(r[t]));r.effect(()=>()=>{this.mark(n,!1),s?.()})})}follow(t,n,o,r){let s=new Be(o);return this.use(t,n,i=>{let{source:c,read:a}=r(i),l=()=>{let u=this.attempt(n,()=>a(c.getSnapshot()));u!==void 0&&this.mark(n,!0),s.set(u??o)},p=c.subscribe(l);return l(),()=>{s.set(o),p()}}),s}};var ac=T(y()),Xu=b({kind:Pe("question"),questions:E(b({id:y(),question:y(),detail:ac,options:T(E(b({label:y(),description:ac})),[]),multiSelect:T(Ke(),!1)})),answer:pt(),engage:T(pt())});function cc(e){let t=ze(Xu,e);if(!t.success)return;let{questions:n,answer:o,engage:r}=t.output;return{items:n,engage:()=>{Ct("Stopping a countdown",()=>r?.call(e))},async answer(s){try{return await o.call(e,{answers:s}),!0}catch{return!1}}}}var Zu=b({byId:jr(e=>typeof e=="object"&&e!==null)}),Qu=b({title:y()}),ep=b({retainedBy:b({mainView:de(A(),Fr(1))})}),tp=b({archivedSessionIds:E(y())});function np(e){return Object.keys(e).find(t=>Mt(ep,e[t]))}function lc(e){let t=e.follow("sessions","sessions.list",{},({list:s})=>({source:s,read:i=>({...M(Zu,i).byId})})),n=e.follow("workspaces","workspaces.list",[],({list:s})=>({source:s,read:i=>M(tp,i).archivedSessionIds})),o=new Be(void 0);e.use("uiWorkspace","uiWorkspace.openSession",s=>(o.set(s.openSession.bind(s)),()=>o.set(void 0)));let r=s=>o.get()!==void 0&&Object.hasOwn(t.get(),s)&&!n.get().includes(s);return{subscribe(s){let i=[t,n,o].map(c=>c.subscribe(s));return()=>i.forEach(c=>c())},current:()=>np(t.get()),titleOf(s){let i=t.get()[s];return Mt(Qu,i)?i.title:void 0},canOpen:r,open:s=>r(s)&&e.attempt("uiWorkspace.openSession",()=>o.get()?.(s))}}var uc=Q(Ut(y(),St()),{}),op=b({status:y(),value:uc,user:uc,writable:Ke()}),rp=b({set:pt(),unset:pt()}),sp={values:{},changed:[],writable:!1};function pc(e){let t,{get:n,subscribe:o}=e.follow("configForms","configForms.get",sp,r=>(t=r.get(ne),zs(rp,t),{source:t,read(s){let{status:i,value:c,user:a,writable:l}=M(op,s);return{values:c,changed:Object.keys(a),writable:l&&i==="ready"}}}));return{get:n,subscribe:o,set:async(r,s)=>await(s===void 0?t?.unset(r):t?.set(r,s))===!0}}var hc=de(E(b({text:T(y(),"")})),Lt(e=>e.map(t=>t.text).join(""))),yc=Pe("append"),ip=b({type:Pe("user/message"),surfaceOp:yc,data:b({source:b({kind:Pe(ai),summary:T(y())}),id:y(),content:hc}),seq:A()}),gc={turn:A(),step:A()},dc=b({type:Pe("tool/call"),data:b({...gc,callId:y(),name:y(),arguments:y()})}),fc=b({type:Pe("tool/result"),surfaceOp:yc,data:b({...gc,message:b({source:b({callId:y()}),content:hc,isError:T(Ke(),!1)})})});function fo(e,t){let n=ze(e,t,{abortEarly:!0});return n.success?n.output:void 0}function vc(e,t){return({key:n,id:o,state:r,start:s})=>{if(!r||!s)return null;let{event:i,location:c}=s;return{key:n,id:o,kind:e,target:"chat",anchorSeq:i.seq,location:c,visibility:"visible",groupTree:t,data:r}}}function wc(e,t){function n(o){let r=fo(ip,o);if(!r)return;let{id:s,content:i,source:c}=r.data,a={id:s,text:i,summary:c.summary};return t(a)?{id:String(r.seq),message:a}:void 0}return{kind:e,target:"chat",match(o){let r=n(o);return r?{id:r.id,role:"start",exclusive:!0}:null},start:(o,{event:r})=>n(r)?.message??null,update:({state:o})=>o,buildViewNode:vc(e,"input")}}function mc({turn:e,step:t},n){return`${e}/${t}/${n}`}function bc(e,t){return{kind:e,target:"chat",match(n){let o=fo(dc,n)?.data;if(o)return o.name===t?{id:mc(o,o.callId),role:"start"}:null;let r=fo(fc,n)?.data;return r?{id:mc(r,r.message.source.callId),role:"update"}:null},start:(n,{event:o})=>({args:fo(dc,o)?.data.arguments??"",result:void 0}),update({state:n},{event:o}){let r=fo(fc,o)?.data.message;return n&&r?{...n,result:{text:r.content,isError:r.isError}}:n},buildViewNode:vc(e,"turn")}}var kc=require("react"),As=require("react/jsx-runtime"),Ts=class extends kc.Component{state={failed:!1};static getDerivedStateFromError(){return{failed:!0}}componentDidCatch(t){this.props.onError(t)}render(){return this.state.failed?null:this.props.children}};function xc(e,t,n,o,r){function s(l){t.fail(n.name,l),a?.()}let i=l=>(0,As.jsx)(Ts,{onError:s,children:(0,As.jsx)(o,{...l})});function c(){t.mark(n.name,!0);let l=t.attempt(n.name,()=>e.register(n,i)),p=l&&r?.();return()=>{p?.(),l?.()}}t.mark(n.name,!1);let a=t.attempt(n.name,()=>e.inject(n.name,c));return()=>a?.()}var Er=require("react/jsx-runtime"),Nc=5,Sc="uiConversation.events.register",Cs="conversation.composer",ap=b({sessionId:y()});function Tc(e){return t=>{let{sessionId:n}=M(ap,t);return(0,Er.jsx)(e,{sessionId:n},n)}}function Ac(e,t,n,o){let{css:r,SettingsCard:s,BoardButton:i,SessionActions:c,strips:a,tools:l,messages:p,approvals:u}=n,f=(g,v,w)=>xc(e.slots,t,g,v,w);function m(g,v){let w=({node:k})=>(0,Er.jsx)(v,{...k.data});t.use("uiConversation",Sc,k=>f({name:"conversation.chat.node",key:g.kind},w,()=>t.attempt(Sc,()=>k.events.register(g))??(()=>{})))}e.effect(()=>{let g=document.head.appendChild(document.createElement("style"));return g.textContent=r,()=>g.remove()}),f({name:"plugins.bundle.config",key:Zr},s),f({name:"sidebar.footer.action",id:ne},i),f({name:"conversation.session.header.utilities",id:ne},Tc(c));for(let[g,v]of Object.entries(a))f({name:"conversation.input.dock",id:`${ne}/${g}`,order:Nc},Tc(v));f({name:"conversation.input.dock",id:`${ne}/composer`,order:Nc},o),m(wc(`${ne}/message`,p.shows),p.Card);for(let[g,v]of Object.entries(l))m(bc(`${ne}/${g}`,g),v);f({name:Cs,select({pendingInteraction:g}){let v=Rr(g);return v&&u.shows(v)?v:null}},({matched:g})=>(0,Er.jsx)(u.Card,{approval:g},g.callId));function h(){if(t.gaps.get().includes(Cs))return;f({name:Cs,select:()=>null},()=>null)()}e.effect(()=>u.onChange(h))}var cp=b({active:y()});function Cc(e,t){e.inject(["slots"],n=>{Ct("Starting",()=>{for(let o of t(lp(n)))n.effect(()=>o)})})}function lp(e){let t=new $r(e),n=new Be("unknown");return{language:t.follow("locale","locale","en",o=>({source:o,read:r=>M(cp,r).active.startsWith("zh")?"zh":"en"})),sessions:lc(t),settings:pc(t),approvals:Ns(t,Rr),questions:Ns(t,cc),composer:n,gaps:t.gaps,call:up,onReconnect:o=>e.on("connection/reset",o),mount:o=>Ac(e,t,o,ic(n))}}async function up(e,t,n){let o=await fetch(new URL(ci,document.baseURI),{method:"POST",headers:{"content-type":"application/json"},body:JSON.stringify({action:e,payload:t}),signal:n});if(!o.ok)throw new Error(`DSH refused the call ${e} (HTTP ${o.status})`);return o.json()}var Rc=`/* Every colour is one of DSH's variables, so the plugin follows the light and the dark theme. */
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
  color: color-mix(in srgb, var(--cs-tone) 52%, var(--dsw-alias-label-primary));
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

.cs .cs-text-box {
  resize: none;
  min-height: 34px;
  max-height: 200px;
  field-sizing: content;
}
.cs-text-box::placeholder {
  color: var(--dsw-alias-label-tertiary);
}
.cs-choice {
  display: flex;
  align-items: flex-start;
  gap: 8px;
  padding-block: 2px;
  cursor: pointer;
}
.cs-choice > input {
  flex: none;
  margin: 4px 0 0;
  accent-color: var(--dsw-alias-state-business-primary);
}
.cs .cs-amount {
  width: 140px;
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
.cs-preview {
  max-height: 30dvh;
  overflow-y: auto;
}
.cs-preview > * {
  flex: none;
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
@media (max-height: 700px) {
  .cs-optional {
    display: none;
  }
}
`;var $c=`.cs-plan-head {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: center;
  gap: 2px 12px;
  padding: 8px 14px 10px;
}
.cs-plan-head > .cs-task-title {
  font-size: 14px;
}
.cs-plan-head > .cs-facts {
  grid-column: 1 / -1;
  margin-inline-start: 18px;
}
.cs-progress {
  display: flex;
  gap: 2px;
  width: 96px;
  height: 6px;
  overflow: hidden;
  border-radius: 3px;
}
.cs-progress > span {
  flex: 1;
  background: var(--cs-tone);
}
.cs-progress > [data-tone='quiet'] {
  background: var(--dsw-alias-border-l3);
}

.cs-timeline {
  display: flex;
  flex-direction: column;
  gap: 4px;
  padding: 4px 14px;
}
.cs-timeline-row {
  display: grid;
  grid-template-columns: min(196px, 32%) minmax(0, 1fr);
  align-items: center;
  gap: 10px;
  font-size: 12px;
}
.cs-axis {
  grid-column: 2;
  justify-content: space-between;
  border-top: var(--cs-line);
}
.cs-track {
  position: relative;
  height: 12px;
  overflow: hidden;
}
.cs-track > span {
  position: absolute;
  inset-block: 0;
  min-width: 2px;
}
.cs-legend {
  column-gap: 5px;
}
.cs-legend > span {
  width: 12px;
  height: 12px;
}
/* Waiting is a thin line and a standstill is hatched, so the phases differ by more than their colour. */
.cs [data-phase='waiting'] {
  background: linear-gradient(var(--dsw-alias-border-l4) 0 0) center / 100% 2px no-repeat;
}
.cs [data-phase='preparing'] {
  background: var(--dsw-alias-border-l4);
}
.cs [data-phase='working'] {
  background: var(--dsw-alias-state-business-primary);
}
.cs [data-phase='checking'] {
  background: var(--dsw-alias-state-success-primary);
}
.cs [data-phase='landing'] {
  background: linear-gradient(var(--dsw-alias-state-success-primary) 0 0) center / 100% 4px no-repeat;
}
.cs [data-phase='stalled'] {
  background: repeating-linear-gradient(135deg, var(--dsw-alias-state-warn-primary) 0 3px, transparent 3px 5px);
}

.cs-plan-request {
  gap: 12px;
  max-height: 55dvh;
  overflow-y: auto;
  outline-offset: -2px;
}
.cs-plan-request > * {
  flex: none;
}
.cs-plan-request .cs-graph,
.cs-card .cs-graph {
  padding: 2px;
}
.cs-brief {
  gap: 4px;
}
.cs-brief > .cs-text {
  padding-inline-start: 10px;
  border-inline-start: 2px solid var(--dsw-alias-border-l3);
}
`;var qt=require("react/jsx-runtime");function fp({interruption:e}){let{cut:t,waiting:n}=e,o=d(),r=_();return(0,qt.jsxs)(po,{icon:(0,qt.jsx)(it,{tone:"warning"}),title:o.resume.title,actions:(0,qt.jsx)(Tn,{of:e,action:r}),children:[t&&(0,qt.jsx)(tr,{cut:t,waiting:n}),(0,qt.jsx)(nr,{of:e,action:r}),(0,qt.jsx)(L,{error:r.error})]})}function Ec({sessionId:e}){let t=C("interruptions")?.find(n=>n.sessionId===e);return(t?.cut??t?.prompts[0])&&t?(0,qt.jsx)(fp,{interruption:t}):null}var Oc=`.cs-board[data-review='true'] {
  width: 1440px;
  height: 100dvh;
}
.cs-review h2 {
  flex: 1;
  align-items: baseline;
}
.cs-review > .cs-board-head:has(> .cs-icon-button:first-child) {
  gap: 6px;
  padding-inline-start: 14px;
}
.cs-review > .cs-board-body {
  gap: 16px;
  padding-top: 0;
}
.cs-outdated {
  margin: 0 24px 8px;
  background: color-mix(in srgb, var(--dsw-alias-state-warn-primary) 14%, transparent);
}
.cs-counts {
  display: inline-flex;
  flex: none;
  gap: 6px;
  font-size: 12px;
  font-variant-numeric: tabular-nums;
}

.cs-files {
  display: grid;
  grid-template-columns: 280px minmax(0, 1fr);
  align-items: start;
  gap: 16px;
}
.cs-files > nav {
  position: sticky;
  top: 0;
  max-height: calc(100dvh - 210px);
}
.cs-files > nav > ul {
  overflow-y: auto;
}
.cs-files > nav > :not(ul) {
  flex: none;
}
.cs-files > nav .cs-task-title {
  width: 100%;
  padding: 3px 6px;
  outline-offset: -2px;
}
.cs-files > nav .cs-task-title:hover {
  background: var(--cs-fill);
}
.cs-files > nav bdi {
  display: block;
  direction: ltr;
}
.cs-diffs {
  gap: 12px;
}

.cs-file {
  overflow: clip;
  border: var(--cs-line);
  border-radius: 10px;
}
.cs-file > header {
  position: sticky;
  top: 0;
  z-index: 1;
  padding: 3px 12px 3px 10px;
  background: linear-gradient(var(--cs-fill) 0 0), var(--dsw-alias-bg-layer-2);
}
.cs-file > p,
.cs-file > .cs-more {
  padding: 6px 12px;
}
.cs-path,
.cs-diff-row,
.cs-diff-row > code,
.cs-hunk {
  font-family: var(--ds-font-family-code), monospace;
  font-size: 12px;
  font-variant-ligatures: none;
}
.cs-path {
  direction: ltr;
  font-weight: 500;
}
.cs-diff-row {
  display: grid;
  grid-template-columns: auto 16px minmax(0, 1fr);
}
/* The clip keeps stacked combining marks off the neighbours. */
.cs-diff-row > code {
  overflow: clip;
  padding-inline-end: 8px;
  tab-size: 4;
  white-space: pre-wrap;
}
.cs-diff-row[data-sign='+'] {
  background: color-mix(in srgb, var(--dsw-alias-state-success-primary) 13%, transparent);
}
.cs-diff-row[data-sign='-'] {
  background: color-mix(in srgb, var(--dsw-alias-state-error-primary) 12%, transparent);
}
.cs-gutter {
  display: flex;
  align-items: flex-start;
  padding: 0 4px 0 0;
  border: 0;
  background: none;
  color: var(--dsw-alias-label-secondary);
  font: inherit;
  font-size: 11px;
  line-height: 20px;
  text-align: end;
  white-space: nowrap;
}
.cs-gutter > span {
  width: 6ch;
}
.cs-gutter,
.cs-sign {
  user-select: none;
}
.cs-sign {
  text-align: center;
}
button.cs-gutter {
  outline-offset: -2px;
  cursor: cell;
}
.cs-diff-row:hover > button.cs-gutter {
  background: var(--dsw-alias-state-business-primary);
  color: var(--dsw-alias-bg-layer-2);
}
.cs-hunk {
  padding: 1px 12px;
  overflow: hidden;
  background: color-mix(in srgb, var(--dsw-alias-state-business-primary) 8%, transparent);
  color: var(--dsw-alias-label-secondary);
  text-overflow: ellipsis;
  white-space: nowrap;
}
.cs-comment {
  padding: 8px 8px 8px 12px;
  border-block: var(--cs-line);
}

.cs-review-foot {
  display: flex;
  flex: none;
  flex-wrap: wrap;
  align-items: center;
  gap: 8px 12px;
  padding: 12px 24px;
  border-top: var(--cs-line);
  outline: none;
}
.cs-review-foot > .cs-actions {
  flex: 0 1 auto;
  flex-wrap: wrap;
  justify-content: flex-end;
}
.cs-review-panel,
.cs-review-foot > .cs-error {
  width: 100%;
}
.cs-review-panel {
  max-height: 50dvh;
  padding: 2px;
  overflow-y: auto;
}
.cs-review-panel > * {
  flex: none;
}

@media (max-width: 860px) {
  .cs-files {
    grid-template-columns: minmax(0, 1fr);
  }
  .cs-files > nav {
    position: static;
    max-height: 280px;
  }
}
@media (max-width: 560px) {
  .cs-review > .cs-board-head:has(> .cs-icon-button:first-child) {
    padding-inline-start: 4px;
  }
  .cs-review-foot {
    padding: 10px 12px;
  }
  .cs-outdated {
    margin-inline: 12px;
  }
  /* A narrow window shows one number for each line. */
  .cs-diff-row:not([data-sign='-']) .cs-gutter > :first-child,
  .cs-diff-row[data-sign='-'] .cs-gutter > :last-child {
    display: none;
  }
}
`;var Vc=require("react");var mo=require("react");var K=require("react/jsx-runtime"),hp=Q(E(y()),[]),yp=Q(E(b({sessions:E(y()),maxMessages:A()})),[]);function Ic({name:e,setting:t}){let{value:n,stale:o}=$e("check-setting",{key:e,value:t.value??null});return o&&Array.isArray(t.value)?t.value:n?.value}function _c({setting:e,shared:t}){let n=d(),o=$e("setting-choices",{}).value?.workerPreset??[];return(0,K.jsx)("select",{className:"cs-select",value:e.text,onChange:r=>e.save(r.target.value),...t,children:[...new Set(["",...o,e.text])].map(r=>(0,K.jsx)("option",{value:r,children:r||n.settings.defaultPreset},r))})}function gp({disabled:e,onAdd:t}){let{page:n}=S(),{settings:o}=d(),r=_(),[s,i]=(0,mo.useState)(""),c=s.trim();async function a(){if(!await J(n,"has-tool",{name:c}))throw new Ye({error:o.noSuchTool(c)});t(c),i("")}return(0,K.jsxs)("div",{className:"cs-row cs-wrap cs-adder",children:[(0,K.jsx)(Xe,{className:"cs-input cs-lead","aria-label":o.otherTool,placeholder:o.otherTool,value:s,disabled:e,onChange:l=>i(l.target.value),onKeyDown:l=>l.key==="Enter"&&!l.nativeEvent.isComposing&&c&&r.attempt(a)}),(0,K.jsx)(x,{disabled:e||r.busy||!c,onClick:()=>r.attempt(a),children:o.add}),(0,K.jsx)(L,{error:r.error})]})}function Dc(e){let{name:t,setting:n,shared:o}=e,{settings:r}=d(),s=Ic(e),i=M(hp,n.saving??s),c=$e("setting-choices",{},i).value?.[t],a=(l,p)=>n.save([...i.filter(u=>u!==l),...p?[l]:[]]);return(0,K.jsxs)("div",{className:"cs-picker",id:o.id,role:"group","aria-label":r.fields[t][0],children:[[...new Set([...c??[],...i])].map(l=>(0,K.jsxs)("label",{className:"cs-choice",children:[(0,K.jsx)("input",{type:"checkbox",checked:i.includes(l),disabled:o.disabled,onChange:p=>a(l,p.target.checked)}),(0,K.jsxs)("span",{children:[D(l)," ",c?.includes(l)===!1&&(0,K.jsx)("span",{className:"cs-error",children:r.unknownName})]})]},l)),t==="allowTools"&&(0,K.jsx)(gp,{disabled:o.disabled,onAdd:l=>a(l,!0)})]})}function Pc(e){let{name:t,setting:n,shared:o}=e,{settings:r,untitled:s}=d(),i=M(yp,Ic(e)),c=C("lines")?.filter(({leader:k})=>!k)??[],[a,l]=(0,mo.useState)(""),[p,u]=(0,mo.useState)(""),[f,m]=(0,mo.useState)("20"),h=c.find(({sessionId:k})=>k===a)?.folder,g=c.filter(k=>k.folder===h&&k.sessionId!==a),v=(k,R,H,pe)=>(0,K.jsxs)("select",{className:"cs-select","aria-label":k,value:R,disabled:o.disabled,onChange:j=>H(j.target.value),children:[(0,K.jsx)("option",{value:"",children:k}),pe.map(({sessionId:j,title:Nt})=>(0,K.jsx)("option",{value:j,children:D(Nt??s)},j))]});function w(){let k=i.filter(({sessions:R})=>!R.includes(a)||!R.includes(p));n.save([...k,{sessions:[a,p],maxMessages:ro(f)}])}return(0,K.jsxs)("div",{className:"cs-picker",id:o.id,role:"group","aria-label":r.fields[t][0],children:[i.map((k,R)=>(0,K.jsxs)("div",{className:"cs-row cs-wrap cs-adder",children:[(0,K.jsx)(V,{id:k.sessions[0]??"",fallback:k.sessions[0]}),"↔",(0,K.jsx)(V,{id:k.sessions[1]??"",fallback:k.sessions[1]}),(0,K.jsx)("span",{className:"cs-faint",children:r.messages(k.maxMessages)}),(0,K.jsx)("button",{type:"button",className:"cs-icon-button","aria-label":r.removePair,disabled:o.disabled,onClick:()=>n.save(i.toSpliced(R,1)),children:(0,K.jsx)(Rt,{size:12})})]},R)),(0,K.jsxs)("div",{className:"cs-row cs-wrap cs-adder",children:[v(r.firstSession,a,l,c),v(r.secondSession,p,u,g),(0,K.jsx)("span",{className:"cs-faint",children:r.mostMessages}),(0,K.jsx)(Xe,{className:"cs-input cs-few","aria-label":r.mostMessages,value:f,disabled:o.disabled,onChange:k=>m(k.target.value)}),(0,K.jsx)(x,{disabled:o.disabled||!g.some(({sessionId:k})=>k===p),onClick:w,children:r.add})]})]})}var Pn=require("react");var Or={autoClaim:["peers","toggle"],claimMinutes:["peers","number"],keepChanges:["peers","toggle"],keepMegabytes:["peers","number"],allowedPairs:["peers","pairs"],maxWorkers:["leader","number"],workerPreset:["leader","preset"],reportMaxChars:["leader","number"],checkSeconds:["leader","number"],quietMinutes:["leader","number"],tokenBudget:["leader","number"],keepDays:["leader","number"],workspaceRoots:["leader","folders"],allowTools:["leader","names"],writeTools:["leader","names"],fullAccessPresets:["leader","names"],autoTrigger:["handoff","toggle"],triggerRatio:["handoff","share"],triggerTokens:["handoff","number"],minTurns:["handoff","number"],cooldownMs:["handoff","number"],handoffMaxChars:["handoff","number"],handoffCarryChars:["handoff","number"],handoffsPerHour:["handoff","number"],handoffsPerDay:["handoff","number"]};function zc(e){return typeof e=="number"?String(so(e)):typeof e=="object"&&e!==null?JSON.stringify(e):String(e??"")}function Lc(e){return Array.isArray(e)?e.map(zc).join(`
`):zc(e)}var vp=/\n|[,，、;；]\s*(?=[~～/]|[A-Za-z]:[/\\])/;function Mc(e,t){return e!=="folders"?ro(t,e==="share"):t.split(vp).flatMap(n=>n.trim().replace(/^～/,"~")||[])}function Fc(e,t){let{page:n}=S(),o=d(),{values:r,changed:s,writable:i}=oe(n.settings),{known:c,wrong:a}=C("settings")??{},[l,p]=(0,Pn.useState)(),[u,f]=(0,Pn.useState)(),[m,h]=(0,Pn.useState)(),g=(0,Pn.useRef)(Promise.resolve());function v(R){g.current=g.current.then(async()=>{let H=await R().catch(pe=>({error:pe}));h(H),H||p(pe=>pe===l?void 0:pe)})}let w=async R=>await n.settings.set(e,R)?void 0:"unsaved";function k(){if(typeof m=="object")return Wn(m.error,o);if(m==="unsaved")return o.settings.unsaved;if(!m&&!a?.includes(e))return;let R=c?.[e],{expects:H}=o.settings;return R?H.range(...R):H.byKey[e]??H.byKind[t]}return{text:l??Lc(r[e]),value:r[e],saving:u,changed:s.includes(e)||m==="wrong",disabled:!i,problem:k(),edit:p,save(R=l===void 0?void 0:Mc(t,l)){R!==void 0&&(f(R),v(async()=>{let H=await J(n,"check-setting",{key:e,value:R});return H.valid?w(t==="folders"?R:typeof H.value=="number"?so(H.value):H.value):"wrong"}),g.current.then(()=>f(H=>H===R?void 0:H)))},reset:()=>v(()=>w(void 0))}}var tt=require("react/jsx-runtime");function wp({name:e,setting:t,shared:n}){let o=C("settings")?.on.includes(e)??t.text==="true";return(0,tt.jsx)("button",{type:"button",role:"switch",className:"cs-switch","aria-checked":o,onClick:()=>t.save(!o),...n})}function Rs({kind:e,setting:t,shared:n}){let o={...n,value:t.text,spellCheck:!1,onChange:s=>t.edit(s.target.value),onBlur:()=>t.save()},r=s=>s.key==="Enter"&&!s.nativeEvent.isComposing&&t.save();return e==="folders"?(0,tt.jsx)("textarea",{className:"cs-textarea",rows:2,...o}):(0,tt.jsx)(Xe,{className:"cs-input",onKeyDown:r,...o})}var bp={toggle:wp,preset:_c,number:Rs,share:Rs,names:Dc,folders:Rs,pairs:Pc};function Ir({name:e,kind:t,locked:n=!1}){let{settings:o}=d(),r=Fc(e,t),s=(0,Vc.useId)(),[i,c]=o.fields[e],a=bp[t],l={id:s,disabled:r.disabled||n,"aria-describedby":`${s}-hint ${s}-problem`,"aria-invalid":r.problem!==void 0};return(0,tt.jsxs)("div",{className:"cs-field","data-kind":t,children:[(0,tt.jsxs)("div",{className:"cs-field-words",children:[(0,tt.jsxs)("div",{className:"cs-row",children:[(0,tt.jsx)("label",{htmlFor:s,title:e,children:i}),r.changed&&(0,tt.jsx)("button",{type:"button",className:"cs-more","aria-label":`${o.reset}: ${i}`,disabled:r.disabled,onClick:r.reset,children:o.reset})]}),(0,tt.jsx)("p",{id:`${s}-hint`,className:"cs-faint",children:c})]}),(0,tt.jsx)(a,{name:e,kind:t,setting:r,shared:l}),r.problem&&(0,tt.jsx)("p",{id:`${s}-problem`,className:"cs-error",role:"alert",children:r.problem})]})}var Ge=require("react/jsx-runtime");function kp({feature:e}){let{settings:t,problems:n}=d(),{wrong:o,unmet:r}=C("settings")??{},s=r?.[e]??[],i=Object.keys(Or).filter(c=>Or[c][0]===e);return(0,Ge.jsxs)("section",{className:"cs-feature","aria-label":t.fields[e][0],children:[(0,Ge.jsx)(Ir,{name:e,kind:"toggle",locked:s.length>0}),s.length>0&&(0,Ge.jsx)("p",{className:"cs-error",role:"status",children:n.standsDown(t.fields[e][0],s)}),i.length>0&&(0,Ge.jsx)(Fe,{label:t.count(i.length),startsOpen:i.some(c=>o?.includes(c)),children:i.map(c=>(0,Ge.jsx)(Ir,{name:c,kind:Or[c][1]},c))})]})}function Wc(){let{settings:e}=d(),{writable:t}=oe(S().page.settings);return(0,Ge.jsxs)("div",{className:"cs cs-settings",children:[(0,Ge.jsx)(Zo,{}),!t&&(0,Ge.jsx)("p",{className:"cs-soft",children:e.readOnly}),an.map(n=>(0,Ge.jsx)(kp,{feature:n},n)),(0,Ge.jsxs)("section",{className:"cs-feature","aria-label":e.fields.notify[0],children:[(0,Ge.jsx)(Ir,{name:"notify",kind:"toggle"}),(0,Ge.jsx)(er,{explains:!0})]})]})}var Bc=`.cs-settings > :not(.cs-feature) {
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
.cs-picker,
.cs-adder,
.cs-adder > .cs-error,
.cs-textarea {
  width: 100%;
}
.cs-field[data-kind='number'] .cs-input,
.cs-field[data-kind='share'] .cs-input,
.cs-select {
  width: 132px;
}
.cs-select.cs-wide {
  width: auto;
  min-width: 0;
}
.cs .cs-few {
  width: 56px;
}
.cs-picker {
  display: flex;
  flex-wrap: wrap;
  gap: 4px 16px;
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
  field-sizing: content;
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
`;var jc=`${ne}/open`,qc="joined",_r=class{#e=new BroadcastChannel(ne);join(t,n){let o=Promise.withResolvers();return this.#e.onmessage=({data:r})=>r===qc?n():t(r),navigator.locks?.request(jc,{mode:"shared"},async()=>{this.#e.postMessage(qc),await o.promise}),()=>{o.resolve(),this.#e.close()}}tell(t){this.#e.postMessage(t)}async count(){let{held:t=[],pending:n=[]}=await navigator.locks?.query()??{};return[...t,...n].filter(({name:o})=>o===jc).length||1}alone(t,n){return navigator.locks?navigator.locks.request(ne,{signal:n},t):t()}};var Hc=1e3,Np=2e4,Sp=3,Tp=5e3,Ap=500,Cp=21e3,Rp=["click","keydown"],Dr=class{constructor(t){this.page=t}page;#e=new Be({link:"loading",digests:{},sections:{}});#t=new _r;#n=new AbortController;#r=-1/0;get=this.#e.get;subscribe=this.#e.subscribe;start(){let t=new AbortController,n=()=>{this.#r=performance.now()};for(let r of Rp)document.addEventListener(r,n,{capture:!0,signal:t.signal});document.addEventListener("visibilitychange",()=>document.hidden||this.restart(),{signal:t.signal}),document.addEventListener("freeze",()=>this.#n.abort(),{signal:t.signal}),document.addEventListener("resume",this.restart,{signal:t.signal});let o=[this.#t.join(r=>this.#o(r),this.restart),this.page.sessions.subscribe(n),this.page.language.subscribe(this.restart),this.page.onReconnect(()=>this.get().link==="offline"&&this.restart())];return this.restart(),()=>{t.abort(),this.#n.abort();for(let r of o)r()}}restart=()=>{this.#n.abort();let{signal:t}=this.#n=new AbortController;this.#a(t).catch(n=>t.aborted||console.error(`[${ne}]`,n))};async#a(t){let n=this.get(),o=await this.#i(!1,t);if(this.get()===n&&this.#o(o),await this.#t.count()>Sp)return this.#s(!1,t);await this.#t.alone(()=>this.#s(!0,t),t)}async#s(t,n){for(let o=Hc;;){let{link:r}=this.get();r==="offline"?await Uc(o,n):t||await this.#c(n),o=r==="offline"?Math.min(o*2,Np):Hc,this.#o(await this.#i(t&&r==="online",n)),t&&this.#t.tell(this.get())}}async#c(t){let n=performance.now()+Cp,o=()=>!document.hidden&&performance.now()<=this.#r+Tp;do await Uc(Ap,t);while(!t.aborted&&performance.now()<n&&!o())}async#i(t,n){let{digests:o,sections:r}=this.get(),s=document.hidden?void 0:this.page.language.get(),i=await J(this.page,"watch",{known:o,hold:t,language:s},n).catch(()=>{});return n.throwIfAborted(),i?{link:"online",digests:i.digests,sections:{...r,...i.sections}}:{...this.get(),link:"offline"}}#o({link:t,digests:n,sections:o}){let r=this.get(),s=Object.keys(n).map(i=>[i,(n[i]===r.digests[i]?r.sections:o)[i]]);this.#e.set({link:t,digests:n,sections:Object.fromEntries(s)})}};function Uc(e,t){return new Promise(n=>{let o=()=>n(clearTimeout(r)),r=setTimeout(()=>n(t.removeEventListener("abort",o)),e);t.addEventListener("abort",o,{once:!0})})}var $s=require("react/jsx-runtime");function $p(e){Cc(e,t=>{let n={page:t,feed:new Dr(t),memory:new Jo},o=r=>s=>(0,$s.jsx)(Yr.Provider,{value:n,children:(0,$s.jsx)(r,{...s})});return t.mount({css:[Rc,Bc,Wa,Ti,Va,$c,Oc].join(`
`),SettingsCard:o(Wc),BoardButton:o(Fa),SessionActions:o(oc),strips:{continue:o(Ec),handoff:o(sc)},tools:{dispatch_task:o(Ba),dispatch_plan:o(tc)},messages:{shows:Za,Card:o(Qa)},approvals:{shows:r=>Uo(r)||Ko(r,n.feed.get())!==void 0,onChange:r=>Ni(n.feed,r),Card:o(Si)}}),[rc(n),Ri(n),Ci(n),Ai(n),n.feed.start()]})}
return module.exports;
} });
