// Includes parts of Valibot, copyright (c) Fabian Hiller, under the MIT licence.
window.__ModuleLoader__.load({ id: "dsh-coordination-suite", factory(require) {
const module = { exports: {} };
"use strict";var ts=Object.defineProperty;var Vl=Object.getOwnPropertyDescriptor;var Wl=Object.getOwnPropertyNames;var Bl=Object.prototype.hasOwnProperty;var jl=(e,t)=>{for(var n in t)ts(e,n,{get:t[n],enumerable:!0})},ql=(e,t,n,o)=>{if(t&&typeof t=="object"||typeof t=="function")for(let r of Wl(t))!Bl.call(e,r)&&r!==n&&ts(e,r,{get:()=>t[r],enumerable:!(o=Vl(t,r))||o.enumerable});return e};var Hl=e=>ql(ts({},"__esModule",{value:!0}),e);var Pp={};jl(Pp,{apply:()=>Dp});module.exports=Hl(Pp);var Tt=require("react");var Po,Ul={lang:void 0,message:void 0,abortEarly:void 0,abortPipeEarly:void 0};function ns(e){return!e&&!Po?Ul:{lang:e?.lang??Po?.lang,message:e?.message,abortEarly:e?.abortEarly??Po?.abortEarly,abortPipeEarly:e?.abortPipeEarly??Po?.abortPipeEarly}}var Gl;function Kl(e){return Gl?.get(e)}var Yl;function Jl(e){return Yl?.get(e)}var Xl;function Zl(e,t){return Xl?.get(e)?.get(t)}function Yn(e){let t=typeof e;return t==="string"?`"${e}"`:t==="number"||t==="bigint"||t==="boolean"?`${e}`:t==="object"||t==="function"?(e&&Object.getPrototypeOf(e)?.constructor?.name)??"null":t}function $e(e,t,n,o,r){let s=r&&"input"in r?r.input:n.value,i=r?.expected??e.expects??null,c=r?.received??Yn(s),a={kind:e.kind,type:e.type,input:s,expected:i,received:c,message:`Invalid ${t}: ${i?`Expected ${i} but r`:"R"}eceived ${c}`,requirement:e.requirement,path:r?.path,issues:r?.issues,lang:o.lang,abortEarly:o.abortEarly,abortPipeEarly:o.abortPipeEarly},l=e.kind==="schema",u=r?.message??e.message??Zl(e.reference,a.lang)??(l?Jl(a.lang):null)??o.message??Kl(a.lang);u!==void 0&&(a.message=typeof u=="function"?u(a):u),l&&(n.typed=!1),n.issues?n.issues.push(a):n.issues=[a]}function Ql(e,t){return e===t||Number.isNaN(e)&&Number.isNaN(t)}function eu(e,t){return Object.prototype.hasOwnProperty.call(e,t)&&t!=="__proto__"&&t!=="prototype"&&t!=="constructor"}function os(e,t){let n=[...new Set(e)];return n.length>1?`(${n.join(` ${t} `)})`:n[0]??"never"}function De(e){return e["~standard"]={version:1,vendor:"valibot",validate:t=>e["~run"]({value:t},ns())},e}var ai=class extends Error{constructor(e){super(e[0].message),this.name="ValiError",this.issues=e}};function rs(e,t){return{kind:"validation",type:"min_value",reference:rs,async:!1,expects:`>=${e instanceof Date?e.toJSON():Yn(e)}`,requirement:e,message:t,"~run"(n,o){return n.typed&&!(n.value>=this.requirement)&&$e(this,"value",n,o,{received:n.value instanceof Date?n.value.toJSON():Yn(n.value)}),n}}}function ss(e,t){return{kind:"transformation",type:"parse_json",reference:ss,config:e,message:t,async:!1,"~run"(n,o){try{n.value=JSON.parse(n.value,this.config?.reviver)}catch(r){if(r instanceof Error)$e(this,"JSON",n,o,{received:`"${r.message}"`}),n.typed=!1;else throw r}return n}}}function Kt(){return{kind:"transformation",type:"readonly",reference:Kt,async:!1,"~run"(e){return e}}}function is(e,t){return{kind:"validation",type:"regex",reference:is,async:!1,expects:`${e}`,requirement:e,message:t,"~run"(n,o){return n.typed&&!this.requirement.test(n.value)&&$e(this,"format",n,o),n}}}function Yt(e){return{kind:"transformation",type:"transform",reference:Yt,async:!1,operation:e,"~run"(t){return t.value=this.operation(t.value),t}}}var as={abortEarly:!0};function ci(e,t){let n=e["~run"]({value:t},as).issues;if(n)throw new ai(n)}function li(e,t,n){return typeof e.fallback=="function"?e.fallback(t,n):e.fallback}function Z(e,t){return De({...e,fallback:t,"~run"(n,o){let r=e["~run"](n,o);return r.issues?{typed:!0,value:li(this,r,o)}:r}})}function ui(e,t,n){return typeof e.default=="function"?e.default(t,n):e.default}function xt(e,t){return!e["~run"]({value:t},as).issues}function A(e,t){return De({kind:"schema",type:"array",reference:A,expects:"Array",async:!1,item:e,message:t,"~run"(n,o){let r=n.value;if(Array.isArray(r)){n.typed=!0,n.value=[];for(let s=0;s<r.length;s++){let i=r[s],c=this.item["~run"]({value:i},o);if(c.issues){let a={type:"array",origin:"value",input:r,key:s,value:i};for(let l of c.issues)l.path?l.path.unshift(a):l.path=[a],n.issues?.push(l);if(n.issues||(n.issues=c.issues),o.abortEarly){n.typed=!1;break}}c.typed||(n.typed=!1),n.value.push(c.value)}}else $e(this,"type",n,o);return n}})}function Ve(e){return De({kind:"schema",type:"boolean",reference:Ve,expects:"boolean",async:!1,message:e,"~run"(t,n){return typeof t.value=="boolean"?t.typed=!0:$e(this,"type",t,n),t}})}function cs(e,t){return De({kind:"schema",type:"custom",reference:cs,expects:"unknown",async:!1,check:e,message:t,"~run"(n,o){return this.check(n.value)?n.typed=!0:$e(this,"type",n,o),n}})}function ls(e,t){return De({kind:"schema",type:"exact_optional",reference:ls,expects:e.expects,async:!1,wrapped:e,default:t,"~run"(n,o){return this.wrapped["~run"](n,o)}})}function Nt(e){return De({kind:"schema",type:"function",reference:Nt,expects:"Function",async:!1,message:e,"~run"(t,n){return typeof t.value=="function"?t.typed=!0:$e(this,"type",t,n),t}})}function We(e,t){return De({kind:"schema",type:"literal",reference:We,expects:Yn(e),async:!1,literal:e,message:t,"~run"(n,o){return Ql(n.value,this.literal)?n.typed=!0:$e(this,"type",n,o),n}})}function zo(e,t,n){return De({kind:"schema",type:"map",reference:zo,expects:"Map",async:!1,key:e,value:t,message:n,"~run"(o,r){let s=o.value;if(s instanceof Map){o.typed=!0,o.value=new Map;for(let[i,c]of s){let a=this.key["~run"]({value:i},r);if(a.issues){let u={type:"map",origin:"key",input:s,key:i,value:c};for(let p of a.issues)p.path?p.path.unshift(u):p.path=[u],o.issues?.push(p);if(o.issues||(o.issues=a.issues),r.abortEarly){o.typed=!1;break}}let l=this.value["~run"]({value:c},r);if(l.issues){let u={type:"map",origin:"value",input:s,key:i,value:c};for(let p of l.issues)p.path?p.path.unshift(u):p.path=[u],o.issues?.push(p);if(o.issues||(o.issues=l.issues),r.abortEarly){o.typed=!1;break}}(!a.typed||!l.typed)&&(o.typed=!1),o.value.set(a.value,l.value)}}else $e(this,"type",o,r);return o}})}function C(e){return De({kind:"schema",type:"number",reference:C,expects:"number",async:!1,message:e,"~run"(t,n){return typeof t.value=="number"&&!isNaN(t.value)?t.typed=!0:$e(this,"type",t,n),t}})}function b(e,t){return De({kind:"schema",type:"object",reference:b,expects:"Object",async:!1,entries:e,message:t,"~run"(n,o){let r=n.value;if(r&&typeof r=="object"){n.typed=!0,n.value={};for(let s in this.entries){let i=this.entries[s],c=s in r;if(c||(i.type==="exact_optional"||i.type==="optional"||i.type==="nullish")&&i.default!==void 0){let a=c?r[s]:ui(i),l=i["~run"]({value:a},o);if(l.issues){let u={type:"object",origin:"value",input:r,key:s,value:a};for(let p of l.issues)p.path?p.path.unshift(u):p.path=[u],n.issues?.push(p);if(n.issues||(n.issues=l.issues),o.abortEarly){n.typed=!1;break}}l.typed||(n.typed=!1),n.value[s]=l.value}else if(i.fallback!==void 0)n.value[s]=li(i);else if(i.type!=="exact_optional"&&i.type!=="optional"&&i.type!=="nullish"&&($e(this,"key",n,o,{input:void 0,expected:`"${s}"`,path:[{type:"object",origin:"key",input:r,key:s,value:r[s]}]}),o.abortEarly))break}}else $e(this,"type",n,o);return n}})}function T(e,t){return De({kind:"schema",type:"optional",reference:T,expects:`(${e.expects} | undefined)`,async:!1,wrapped:e,default:t,"~run"(n,o){return n.value===void 0&&(this.default!==void 0&&(n.value=ui(this,n,o)),n.value===void 0)?(n.typed=!0,n):this.wrapped["~run"](n,o)}})}function ye(e,t){return De({kind:"schema",type:"picklist",reference:ye,expects:os(e.map(Yn),"|"),async:!1,options:e,message:t,"~run"(n,o){return this.options.includes(n.value)?n.typed=!0:$e(this,"type",n,o),n}})}function Pt(e,t,n){return De({kind:"schema",type:"record",reference:Pt,expects:"Object",async:!1,key:e,value:t,message:n,"~run"(o,r){let s=o.value;if(s&&typeof s=="object"){o.typed=!0,o.value={};for(let i in s)if(eu(s,i)){let c=s[i],a=this.key["~run"]({value:i},r);if(a.issues){let u={type:"object",origin:"key",input:s,key:i,value:c};for(let p of a.issues)p.path=[u],o.issues?.push(p);if(o.issues||(o.issues=a.issues),r.abortEarly){o.typed=!1;break}}let l=this.value["~run"]({value:c},r);if(l.issues){let u={type:"object",origin:"value",input:s,key:i,value:c};for(let p of l.issues)p.path?p.path.unshift(u):p.path=[u],o.issues?.push(p);if(o.issues||(o.issues=l.issues),r.abortEarly){o.typed=!1;break}}(!a.typed||!l.typed)&&(o.typed=!1),a.typed&&(o.value[a.value]=l.value)}}else $e(this,"type",o,r);return o}})}function w(e){return De({kind:"schema",type:"string",reference:w,expects:"string",async:!1,message:e,"~run"(t,n){return typeof t.value=="string"?t.typed=!0:$e(this,"type",t,n),t}})}function us(e,t){return De({kind:"schema",type:"tuple",reference:us,expects:"Array",async:!1,items:e,message:t,"~run"(n,o){let r=n.value;if(Array.isArray(r)){n.typed=!0,n.value=[];for(let s=0;s<this.items.length;s++){let i=r[s],c=this.items[s]["~run"]({value:i},o);if(c.issues){let a={type:"array",origin:"value",input:r,key:s,value:i};for(let l of c.issues)l.path?l.path.unshift(a):l.path=[a],n.issues?.push(l);if(n.issues||(n.issues=c.issues),o.abortEarly){n.typed=!1;break}}c.typed||(n.typed=!1),n.value.push(c.value)}}else $e(this,"type",n,o);return n}})}function ii(e){let t;if(e)for(let n of e)if(t)for(let o of n.issues)t.push(o);else t=n.issues;return t}function Jn(e,t){return De({kind:"schema",type:"union",reference:Jn,expects:os(e.map(n=>n.expects),"|"),async:!1,options:e,message:t,"~run"(n,o){let r,s,i;for(let c of this.options){let a=c["~run"]({value:n.value},o);if(a.typed)if(a.issues)s?s.push(a):s=[a];else{r=a;break}else i?i.push(a):i=[a]}if(r)return r;if(s){if(s.length===1)return s[0];$e(this,"type",n,o,{issues:ii(s)}),n.typed=!0}else{if(i?.length===1)return i[0];$e(this,"type",n,o,{issues:ii(i)})}return n}})}function ht(){return De({kind:"schema",type:"unknown",reference:ht,expects:"unknown",async:!1,"~run"(e){return e.typed=!0,e}})}function ds(e,t,n){return De({kind:"schema",type:"variant",reference:ds,expects:"Object",async:!1,key:e,options:t,message:n,"~run"(o,r){let s=o.value;if(s&&typeof s=="object"){let i,c=0,a=this.key,l=[],u=(p,d)=>{for(let m of p.options){if(m.type==="variant")u(m,new Set(d).add(m.key));else{let g=!0,y=0;for(let h of d){let v=m.entries[h];if(h in s?v["~run"]({typed:!1,value:s[h]},as).issues:v.type!=="exact_optional"&&v.type!=="optional"&&v.type!=="nullish"){g=!1,a!==h&&(c<y||c===y&&h in s&&!(a in s))&&(c=y,a=h,l=[]),a===h&&l.push(m.entries[h].expects);break}y++}if(g){let h=m["~run"]({value:s},r);(!i||!i.typed&&h.typed)&&(i=h)}}if(i&&!i.issues)break}};if(u(this,new Set([this.key])),i)return i;$e(this,"type",o,r,{input:s[a],expected:os(l,"|"),path:[{type:"object",origin:"value",input:s,key:a,value:s[a]}]})}else $e(this,"type",o,r);return o}})}function F(e,t,n){let o=e["~run"]({value:t},ns(n));if(o.issues)throw new ai(o.issues);return o.value}function we(...e){return De({...e[0],pipe:e,"~run"(t,n){for(let o of e)if(o.kind!=="metadata"){if(t.issues&&(o.kind==="schema"||o.kind==="transformation")){t.typed=!1;break}(!t.issues||!n.abortEarly&&!n.abortPipeEarly)&&(t=o["~run"](t,n))}return t}})}function Be(e,t,n){let o=e["~run"]({value:t},ns(n));return{typed:o.typed,success:!o.issues,output:o.value,issues:o.issues}}var Lp=b({reason:b({code:We("shutting-down")})});var ps=String.raw`(?:api[_ -]?key|access[_-]?key|private[_-]?key|secret(?:[_-]?key)?|token|passw(?:or)?d|passphrase|密码|密钥)`,Fp=[/-----BEGIN [A-Z ]{0,30}PRIVATE KEY[A-Z ]{0,10}-----[\s\S]*?(?:-----END [A-Z ]{0,50}-----|$)/g,/(?<![\w-])sk-(?=[\w-]{0,60}\d)[\w-]{16,}/g,/\b[sr]k_(?:live|test)_\w{16,}/g,/\b(?:gh[pousr]_|github_pat_|npm_|hf_)(?=\w{0,40}[A-Z\d])\w{20,}/g,/(?<![\w-])(?:glpat-|xox[abeprs]-|xapp-|pypi-AgE|AIza|ya29\.)[\w-]{10,}/g,/\b(?:AKIA|ASIA|LTAI|AKID)[A-Za-z\d]{12,}/g,/(?<![\w-])eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*/g,/(hooks\.slack\.com\/services\/)[\w/]+/g,/(:\/\/[^\s:/@]{0,200}:)[^\s/]{1,500}(?=@)/g,/(:\/\/)[\w-]{20,500}(?=@)/g,/(\bauthorization["']?\s{0,3}[:=]\s{0,3}["']?(?:bearer|basic|token) )[\w.~+/=-]{6,}/gi,/(\bbearer )(?=[\w.~+/=-]{0,60}\d)[\w.~+/=-]{16,}/gi,new RegExp(String.raw`(${ps}["']?[ \t]{0,3}[:=：][ \t]{0,3}["'])[^\s"'$<{]{6,500}(?=["'])`,"gi"),new RegExp(String.raw`(${ps}=)(?![=$<{[])[^\s"'&;(),]{6,}(\(?)`,"gi"),new RegExp(String.raw`(${ps}(?:["']?[ \t]{0,3}[:=：是]| is )[ \t]{0,3})(?=[\w!#%*+./=@^~-]{6})(?=[^\s"']{0,60}\d)[\w!#%*+./=@^~-]{6,500}(?![\w([])`,"gi")];function di(e){return JSON.stringify(e).replace(/<(?=[/!?\p{L}])|[\u0085\u2028\u2029]/gu,t=>`\\u${t.charCodeAt(0).toString(16).padStart(4,"0")}`)}function zt(e,...t){let n=(r="")=>r.normalize("NFKC").toLowerCase(),o=n(e).trim();return!o||t.some(r=>n(r).includes(o))}function fs(e){return new Date(e).toISOString()}function Xn(e){return new Date(e).toLocaleString("sv")}function ms(e){return Array.from(crypto.getRandomValues(new Uint8Array(e)),t=>t.toString(16).padStart(2,"0")).join("")}function pe(e){let t=Object.entries(e).map(([n,o])=>Object.keys(o).length>0?b({code:We(n),params:b(o)}):b({code:We(n)}));return ds("code",t)}var K=b({names:we(A(w()),Kt()),more:C()});var hs={exited:{exitCode:C()},"timed-out":{},"timed-out-after":{seconds:C()},killed:{},stopped:{},interrupted:{},"in-background":{},"did-not-run":{},unknown:{}},st=pe(hs);var nu=ye(["not-text","pattern","too-large","link"]),St={verbatim:{text:w()},"git-failed":{command:w(),timedOut:Ve(),output:w()},"repository-gone":{path:w()},"branch-gone":{branch:w()},"branch-changed":{branch:w()},"branch-checked-out":{branch:w(),path:w()},"worktree-gone":{branch:w(),path:w()},"branch-in-the-way":{path:w()},"folder-not-committed":{folder:w(),target:w()},"include-unusable":{flaw:nu,detail:w()},"setup-failed":{command:w(),ended:st,output:w(),log:T(w())},"name-unreadable":{path:w()},"conflict-unresolved":{files:K},"no-preset-for-worker":{},"no-preset-for-successor":{},"no-folder-for-successor":{}},it=pe(St);function Y({names:e,more:t}){return e.join(", ")+(t>0?` and ${t} more`:"")}function te({names:e,more:t}){return e.join("、")+(t>0?` 及另外 ${t} 个`:"")}function rn(e){return{en:`this DSH has no usable ${new Intl.ListFormat("en",{type:"disjunction"}).format(e)}`,zh:`此 DSH 没有可用的 ${e.join("、")}`}}function pi(e,t){return{"not-text":{model:"it is not a plain UTF-8 text file of at most 20 kB",zh:"它不是 20 kB 以内的普通 UTF-8 文本文件"},pattern:{model:`the line \`${t}\` is not a .gitignore pattern inside the repository, with forward slashes and no quotes or comment`,zh:`\`${t}\` 这一行不是仓库内的 .gitignore 模式（须用正斜杠，且不带引号或行尾注释）`},"too-large":{model:`it names more than 200 MB or 5,000 files, among them ${t}`,zh:`它指定的内容超过 200 MB 或 5,000 个文件，其中包括 ${t}`},link:{model:`it names ${t}, which is a link out of the repository`,zh:`它指定的 ${t} 是指向仓库之外的链接`}}[e]}var fi={verbatim:({text:e})=>({model:e,zh:e}),"git-failed":({command:e,timedOut:t,output:n})=>({model:`git ${e} ${t?"timed out":"failed"}: ${n}`,zh:`git ${e} ${t?"超时":"失败"}：${n}`}),"repository-gone":({path:e})=>({model:`${e} is no longer a git repository`,zh:`${e} 已不再是 git 仓库`}),"branch-gone":({branch:e})=>({model:`the target branch ${e} was renamed or deleted, and must be there under that name`,zh:`目标分支 ${e} 已被重命名或删除，需要恢复为该名称`}),"branch-changed":({branch:e})=>({model:`somebody else has committed to the branch ${e}, which must be renamed so that those commits are not lost`,zh:`有人向分支 ${e} 提交过，需要先重命名该分支，以免丢失这些提交`}),"branch-checked-out":({branch:e,path:t})=>({model:`the branch ${e} is checked out in ${t}, which must switch to another branch`,zh:`分支 ${e} 正在 ${t} 中被检出，需要先切换到其他分支`}),"worktree-gone":({branch:e,path:t})=>({model:`git has ${e} checked out in ${t}, which is gone, and needs \`git worktree repair\` in its new place or else \`git worktree prune\``,zh:`git 记录 ${e} 检出在 ${t}，但该目录已不存在，请在它的新位置运行 \`git worktree repair\`，或运行 \`git worktree prune\``}),"branch-in-the-way":({path:e})=>({model:`${e} has a branch named dsh, beside which git cannot make the plugin's branches dsh/<id>, so it must be renamed, as with \`git branch --move dsh dsh-old\``,zh:`${e} 中有名为 dsh 的分支，git 因此无法创建插件的 dsh/<id> 分支，需要先重命名，例如 \`git branch --move dsh dsh-old\``}),"folder-not-committed":({folder:e,target:t})=>({model:`${e} is not a committed folder of ${t}, so a worktree does not have it.`,zh:`${e} 不是 ${t} 中已提交的文件夹，因此 worktree 中没有它。`}),"include-unusable":({flaw:e,detail:t})=>({model:`.worktreeinclude cannot be used: ${pi(e,t).model}`,zh:`无法使用 .worktreeinclude：${pi(e,t).zh}`}),"setup-failed":({command:e,ended:t,output:n,log:o},r)=>({model:`the set-up \`${e}\` failed (${r(t).model}), before any worker or check ran. ${o?`All of its output is in ${o}. `:""}It printed:
${n}`,zh:`准备命令 \`${e}\` 失败（${r(t).zh}），执行会话和检查都还没有运行。${o?`完整输出见 ${o}。`:""}它的输出：
${n}`}),"name-unreadable":({path:e})=>({model:`the name of ${e} is not UTF-8, and must be changed`,zh:`${e} 的文件名不是 UTF-8，需要重命名`}),"conflict-unresolved":({files:e})=>({model:`conflict markers are left in ${Y(e)}`,zh:`${te(e)} 中仍有冲突标记`}),"no-preset-for-worker":()=>({model:"No permission preset is as narrow as this Leader's, so no worker can be made for it.",zh:"没有哪个权限预设与该 Leader 的权限同样严格，因此无法为它创建执行会话。"}),"no-preset-for-successor":()=>({model:"no permission preset is as narrow as this session's",zh:"没有哪个权限预设与本会话的权限同样严格"}),"no-folder-for-successor":()=>({model:"this session has no working directory",zh:"本会话没有工作目录"})};var _o={en:"Only the files that a call names have copies.",zh:"只有调用中指名的文件才有副本。"},mi={"gap-no-git":()=>({model:"Git cannot be run in this repository, so no file has a copy.",zh:"无法在此仓库中运行 git，因此所有文件都没有副本。"}),"gap-home":()=>({model:`This repository takes in the whole home folder. ${_o.en}`,zh:`此仓库包含整个主目录。${_o.zh}`}),"gap-slow":()=>({model:`Git takes too long to look at this repository. ${_o.en}`,zh:`git 检查此仓库耗时过长。${_o.zh}`}),"gap-crowded":({limit:e})=>({model:`More than ${e} files are untracked, so of those only the ones that a call names have copies. Add the others to .gitignore.`,zh:`未跟踪的文件超过 ${e} 个，因此其中只有调用中指名的文件才有副本。请将其余文件加入 .gitignore。`}),"gap-large":({files:e,megabytes:t})=>({model:`These files are larger than ${t} MB or cannot be read, and have no copy: ${Y(e)}.`,zh:`以下文件大于 ${t} MB 或无法读取，没有副本：${te(e)}。`}),"gap-left-out":({files:e})=>({model:`${e} file(s) have no copy, because too many files are uncommitted or their names are not UTF-8.`,zh:`有 ${e} 个文件没有副本，因为未提交的文件过多，或文件名不是 UTF-8。`}),"gap-disk":({error:e})=>({model:`Copies cannot be written to DSH's home (${e}).`,zh:`无法将副本写入 DSH 的主目录（${e}）。`}),"gap-full":({files:e})=>({model:`${e} file(s) have no copy, because the store has reached keepMegabytes.`,zh:`有 ${e} 个文件没有副本，因为存储已达到 keepMegabytes 的上限。`}),"undo-conflict":()=>({model:"Others have since changed the same lines, or have deleted or replaced the file.",zh:"此后他人改动了相同的行，或删除、替换了该文件。"}),"undo-committed":()=>({model:"The changes were committed, so they stay, also if that commit has been undone since.",zh:"这些改动曾被提交，因此会保留，即使该提交后来已被撤销。"}),"undo-partly-committed":()=>({model:"Some of the changes are committed, and those stay.",zh:"部分改动已经提交，这些改动会保留。"}),"undo-in-commit":()=>({model:"A commit has some or all of the changes, so the file stays as it is.",zh:"这些改动已部分或全部提交，因此该文件保持不变。"}),"undo-commit-unknown":()=>({model:"It is not known what is committed, because the commit has just changed or git cannot be run.",zh:"当前提交刚刚发生变化，或无法运行 git，因此无法确定哪些内容已提交。"}),"undo-still-staged":()=>({model:"The file is undone, but git's index could not be written, so the change is still staged.",zh:"该文件已撤销，但无法写入 git 的索引，因此改动仍在暂存区中。"}),"undo-moved-here":()=>({model:"The file seems to have been moved here from a place that the undo cannot bring back, so it may be the only one.",zh:"该文件似乎是从撤销无法恢复的位置移来的，可能仅此一份。"}),"undo-taken-away":()=>({model:"Somebody else has since taken the changes out, or has moved the file. If they went into a stash or another file, or came back from there, they stay.",zh:"此后他人已去掉这些改动，或移动了该文件。如果改动进入了 stash 或其他文件，或又从那里放了回来，它们会保留。"}),"undo-forgotten":()=>({model:"Some of the changes are no longer on record, because of keepDays or keepMegabytes.",zh:"受 keepDays 或 keepMegabytes 的限制，部分改动已不在记录中。"}),"undo-unrecorded":()=>({model:"The record does not cover it, as with an ignored file, so whatever was done to it stays.",zh:"记录未覆盖它（例如被 git 忽略的文件），因此对它所做的改动会保留。"}),"undo-not-covered":({why:e},t)=>({model:`Further changes in this folder may not be on record, and those stay. ${t(e).model}`,zh:`此文件夹中可能还有未记录的改动，这些改动会保留。${t(e).zh}`}),"undo-no-copy":()=>({model:"There is no copy of the earlier version, or none can be made of the present one.",zh:"较早的版本没有副本，或无法为当前版本保存副本。"}),"undo-blocked":()=>({model:"The path is now a folder, or leads through a link or a file.",zh:"该路径现在是文件夹，或途经链接或文件。"}),"undo-moved-on":()=>({model:"The file has just changed again.",zh:"该文件刚刚又发生了变化。"}),"undo-unwritable":({error:e})=>({model:`The file cannot be written (${e}).`,zh:`无法写入该文件（${e}）。`}),"changes-off":()=>({model:"No changes are recorded, because the setting keepChanges is off.",zh:"设置 keepChanges 已关闭，因此不记录任何改动。"}),"changes-own-checkout":()=>({model:"This session works in a task's own checkout, whose changes are saved on the task's branch.",zh:"此会话在任务自己的检出目录中工作，其改动保存在任务的分支上。"}),"restore-needs-path":()=>({model:"Name a file: /restore <path>. /changes lists what was lost.",zh:"请指定文件：/restore <路径>。/changes 会列出丢失的内容。"}),"nothing-to-restore":({path:e})=>({model:`No version of ${e} that was overwritten or deleted is on record.`,zh:`记录中没有 ${e} 被覆盖或删除的版本。`}),"version-unknown":({path:e,label:t})=>({model:`No version ${t} of ${e} has a copy. /changes <path> lists those that have.`,zh:`${e} 的版本 ${t} 没有副本。/changes <路径> 会列出有副本的版本。`}),"not-restored":({path:e,why:t},n)=>({model:`${e} was not restored. ${n(t).model}`,zh:`${e} 未恢复。${n(t).zh}`}),"restore-clash":({path:e,going:{names:t,more:n},label:o})=>{let r=(s,i)=>t.length>0?[s,...t.map(c=>`- ${c}`),...n>0?[su[i].more(n)]:[]]:[];return{model:[`${e} was not restored, because the earlier version cannot be merged with what the file holds now.`,...r("These lines would go:","en"),o?`/restore ${e} ${o} replaces the whole file anyway, and keeps a copy of the present version.`:"The earlier version has no name that /restore takes, since it is a deletion or is in a commit."].join(`
`),zh:[`${e} 未恢复，因为较早的版本无法与文件的当前内容合并。`,...r("以下各行将被去掉：","zh"),o?`若仍要替换整个文件，可使用 /restore ${e} ${o}，当前版本会保留副本。`:"较早的版本是一次删除，或位于某个提交中，因此没有可供 /restore 使用的名称。"].join(`
`)}},"loss-gone":()=>({model:"That version is no longer on record.",zh:"该版本已不在记录中。"}),"nothing-to-take-back":()=>({model:"That is taken back already, or is no longer on record.",zh:"该操作已经还原，或已不在记录中。"})},ru={en:"you",zh:"你"};var su={en:{none:"No file has uncommitted changes.",file:(e,t,n)=>`${e}${t?" (deleted)":""} — ${n}`,more:e=>`and ${e} more`,lost:"Lost work, which /restore <path> brings back:",loss:(e,t,n)=>`${e} — ${t===ru.en?"your work":`work of ${t}`}, lost to ${n}`,gaps:"Not covered:",outsideGit:"This folder is not in a git repository, so only the files that sessions wrote with file tools are followed."},zh:{none:"没有文件存在未提交的改动。",file:(e,t,n)=>`${e}${t?"（已删除）":""} — ${n}`,more:e=>`另有 ${e} 项`,lost:"丢失的改动，可用 /restore <路径> 恢复：",loss:(e,t,n)=>`${e} — ${t}的改动，被${n}覆盖或删除`,gaps:"未覆盖的范围：",outsideGit:"此文件夹不在 git 仓库中，因此只跟踪会话用文件工具写入的文件。"}};var hi={exited:({exitCode:e})=>({model:`exit ${e}`,zh:`退出码 ${e}`}),"timed-out":()=>({model:"timed out",zh:"超时"}),"timed-out-after":({seconds:e})=>({model:`timed out after ${e} s`,zh:`${e} 秒后超时`}),killed:()=>({model:"killed",zh:"被终止"}),stopped:()=>({model:"stopped",zh:"已停止"}),interrupted:()=>({model:"interrupted",zh:"被重启打断"}),"in-background":()=>({model:"running in the background",zh:"后台运行中"}),"did-not-run":()=>({model:"did not run",zh:"未运行"}),unknown:()=>({model:"unknown",zh:"结果未知"})};function Mo(e){return{model:`This session's Agent Teams team (${e}) cannot move: its teammates stop, and its task list stays here.`,zh:`本会话的 Agent Teams 团队（${e}）无法交接：队友会停止，团队的任务列表留在原会话。`}}function Lo({names:e,more:t}){return{names:e.map(n=>JSON.stringify(n)),more:t}}var iu={gone:"已不存在",incomplete:"不完整",emptied:"已被清空"},yi={"checkout-remade":({damage:e,hadUnsavedWork:t,lost:n})=>{let o=n.names.length>0,[r,s]=t?[`Unsaved deletions were undone, and other unsaved work may be lost${o?`, as that in ${Y(n)} is`:""}.`,`未保存的删除已撤销，其他未保存的改动可能已丢失${o?`，已知丢失的有 ${te(n)}`:""}。`]:["Nothing was lost.","没有丢失任何内容。"];return{model:`The worktree was ${e}, and was made again from its saved work and the files that survived. ${r}`,zh:`worktree ${iu[e]}，已根据保存的改动和幸存的文件重建。${s}`}},"task-in-doubt":({task:e,title:t,doubt:n},o)=>{let{model:r,en:s,zh:i}=o(n);return{model:`${e} “${t}”: ${r}`,en:`${e} “${t}”: ${s}`,zh:`${e}“${t}”：${i}`}},"changed-nothing":()=>({model:"The task changed nothing.",zh:"该任务没有任何改动。"}),"fails-as-it-was":({files:e,ended:t},n)=>({model:`The task changed tests or what the check runs: ${Y(e)}. With those as they were, the check fails (${n(t).model}).`,zh:`该任务改动了测试或检查所运行的内容：${te(e)}。将它们还原后，检查未通过（${n(t).zh}）。`}),"conflict-untouched":({files:e})=>({model:`The worker left these conflicts as they were, so one side's change to each is dropped: ${Y(e)}.`,zh:`执行会话没有处理这些冲突，因此其中一方的改动被丢弃：${te(e)}。`}),"taken-out-is-back":({lines:e})=>({model:`In resolving a conflict, the worker brought back lines that are not its own and had been discarded or removed: ${Y(Lo(e))}.`,zh:`执行会话在解决冲突时，带回了已被丢弃或删除、且不属于它自己改动的行：${te(Lo(e))}。`}),"target-lines-dropped":({lines:e})=>({model:`In resolving a conflict, the worker dropped what the other side had added: ${Y(Lo(e))}.`,zh:`执行会话在解决冲突时，去掉了另一方新增的内容：${te(Lo(e))}。`}),"key-added":({files:e})=>({model:`The task wrote what looks like a private key or a credential into ${Y(e)}, and a merge puts that into the history.`,zh:`该任务向 ${te(e)} 写入了像是私钥或凭据的内容，合并后它会进入提交历史。`}),"bulk-added":({files:e})=>({model:`The task added more than 5 MB to ${Y(e)}, and a merge puts that into the history.`,zh:`该任务向 ${te(e)} 写入了超过 5 MB 的内容，合并后它会进入提交历史。`}),"submodule-changed":({files:e})=>({model:`A part of the work is in the submodule ${Y(e)}, and no merge takes that part. Its files need a task for its own folder, and only a person can add, remove or update it.`,zh:`部分改动位于子模块 ${te(e)} 中，合并不会包含这部分。改动其中的文件需针对子模块自己的文件夹另派任务；添加、移除或更新子模块只能手动进行。`}),"untracked-by-worker":({files:e})=>({model:`The worker took ${Y(e)} out of git's index without ignoring or deleting it, so the commit still has it.`,zh:`执行会话将 ${te(e)} 移出了 git 索引，但既未忽略也未删除，因此提交中仍包含它。`}),"markers-left":({files:e})=>({model:`A conflict's markers are still in ${Y(e)}.`,zh:`${te(e)} 中仍有冲突标记。`}),"left-in-stash":({files:e})=>({model:`The worker stashed changes to ${Y(e)} and never took them back, so the commit lacks them.`,zh:`执行会话贮藏（stash）了对 ${te(e)} 的改动且没有取回，因此提交中不含这些改动。`}),"left-on-other-commit":()=>({model:"The worker left its git on a commit that lacks the one it started from, so the task may take back earlier work.",zh:"执行会话的 git 停在一个不含起点提交的提交上，因此该任务可能撤销了之前的改动。"}),"needs-left-out":({files:e,ended:t},n)=>({model:`The check fails (${n(t).model}) on the commit alone, which lacks what the worker had in ${Y(e)}.`,zh:`仅凭该提交无法通过检查（${n(t).zh}），提交中不含执行会话在 ${te(e)} 中的内容。`}),"check-names-checkout":({path:e})=>({model:`The check names ${e} in the main checkout, so it may have run that code in place of the task's. Give the check relative paths.`,zh:`检查命令指向主检出目录中的 ${e}，因此运行的可能是那里的代码，而非该任务的。请在检查命令中使用相对路径。`}),"search-path-in-checkout":({variable:e,path:t})=>({model:`${e} leads to the ignored ${t} in the main checkout, which the task's checkout lacks, so the check may have used what was built there. Have the set-up make it, or list it in .worktreeinclude.`,zh:`${e} 指向主检出目录中被忽略的 ${t}，而任务的检出目录中没有它，因此检查可能用到了那里的构建产物。请让准备命令生成它，或将其列入 .worktreeinclude。`}),"link-into-checkout":({path:e})=>({model:`The check ran in a copy of the checkout, in which ${e} still leads to the shared files, so other sessions' unfinished changes may have decided it.`,zh:`检查在检出目录的副本中运行，但其中的 ${e} 仍指向共享的文件，因此其他会话未完成的改动可能影响了结果。`}),"imported-other-copy":({files:e})=>({model:`The check imported ${Y(e)} in place of the task's version. Where a script sets PYTHONPATH, have it keep what is there, as in PYTHONPATH=src:$PYTHONPATH. An installed copy needs a check that installs anew, into an environment in the checkout.`,zh:`检查导入的是 ${te(e)}，而非该任务的版本。若脚本设置了 PYTHONPATH，请保留原有内容，例如 PYTHONPATH=src:$PYTHONPATH；若是已安装的副本，检查需先将其重新安装到检出目录内的环境中。`}),"python-reads-checkout":()=>({model:"Python has the main checkout installed as editable, and the check was not seen to import the task's files in its place. It may run no Python, or one that ignores its environment, as with -I.",zh:"Python 以可编辑方式安装了主检出目录，而未观察到检查改为导入该任务的文件。检查可能没有运行 Python，或运行的 Python 忽略了环境变量（如 -I）。"}),"hook-refused":({ended:e,output:t},n)=>{let o=e.code==="exited"&&[126,127].includes(e.params.exitCode);return{model:`The repository's pre-commit hook ${o?"needs a program that the task's checkout lacks":"refuses the commit"} (${n(e).model}). ${t}`.trim(),zh:`仓库的 pre-commit 钩子${o?"需要的程序在任务的检出目录中不存在":"拒绝了该提交"}（${n(e).zh}）。${t}`}},"not-reviewed":({cause:e},t)=>({model:`The work could not be tried with the earlier tests or the pre-commit hook: ${t(e).model}`,zh:`无法用原有测试或 pre-commit 钩子检验这些改动：${t(e).zh}`}),"left-out-key":()=>({model:"looks like a key",zh:"像是密钥"}),"left-out-large":()=>({model:"over 5 MB",zh:"超过 5 MB"}),"left-out-link":()=>({model:"links out of the tree",zh:"链接到工作树之外"}),"left-out-ignored":()=>({model:"ignored by git",zh:"被 git 忽略"}),"left-out-cache":()=>({model:"a tool's cache",zh:"工具的缓存"}),"left-out-repository":()=>({model:"a submodule or another repository",zh:"子模块或另一个仓库"}),"left-out-check":()=>({model:"written by the check",zh:"由检查写入"}),"left-out-setup":()=>({model:"written by the set-up",zh:"由准备命令写入"}),"checked-apart":()=>({model:"The check ran in a copy of the checkout that lacks other sessions' unfinished changes, so it has not seen the two together.",zh:"检查是在检出目录的副本中运行的，其中不含其他会话未完成的改动，因此未验证两者合在一起的结果。"}),"edits-mixed":({files:e})=>({model:`Another session's edits could not be taken out of these files for the check: ${Y(e)}.`,zh:`检查时无法从以下文件中分离出其他会话的改动：${te(e)}。`}),"checked-among-others":({cause:e},t)=>({model:`Other sessions' unfinished changes may have decided the check, since no copy without them could be made: ${t(e).model}`,zh:`无法创建不含其他会话未完成改动的副本，因此这些改动可能影响了检查结果：${t(e).zh}`}),"nothing-ran":()=>({model:"Nothing ran: the worker executed no command, so it ran no test.",zh:"没有运行任何命令，因此也没有运行测试。"}),"unread-powershell":()=>({model:"Some commands are PowerShell that is not read, so what they ran and changed is unknown.",zh:"部分命令是未被解析的 PowerShell，无法得知它们运行和改动了什么。"}),"no-test-run":()=>({model:"None of the worker's commands looks like a test run.",zh:"运行过的命令中，没有一条像是测试。"}),"last-run-unknown":({command:e})=>({model:`The last run of \`${e}\` has no ending that is known, so it does not count as passed.`,zh:`\`${e}\` 的最后一次运行结果未知，不能算作通过。`}),"last-run-failed":({command:e,ended:t},n)=>({model:`The last run of \`${e}\` failed (${n(t).model}).`,zh:`\`${e}\` 的最后一次运行失败（${n(t).zh}）。`}),"last-run-unfinished":({command:e,ended:t},n)=>({model:`The last run of \`${e}\` did not get to its end (${n(t).model}).`,zh:`\`${e}\` 的最后一次运行没有跑完（${n(t).zh}）。`}),"exit-of-later-part":({command:e})=>({model:`The exit 0 of \`${e}\` is that of a later part of the line, not of the tests.`,zh:`\`${e}\` 的退出码 0 来自命令行的后续部分，而非测试本身。`}),"changed-after-run":({files:e})=>({model:`Files changed after the last run: ${e}.`,zh:`最后一次运行之后又改动了：${e}。`}),"still-in-background":({command:e})=>({model:`\`${e}\` is still running in the background, as far as the log shows.`,zh:`据日志所示，\`${e}\` 仍在后台运行。`}),"worked-elsewhere":({folder:e})=>({model:`The worker also worked in ${e}, which is no part of the task's folder.`,zh:`执行会话还在 ${e} 中工作过，该位置不属于任务的文件夹。`}),"person-steered":({messages:e})=>({model:`The person sent the worker ${e} message(s) during this task.`,en:`You sent the worker ${e} ${e===1?"message":"messages"} during this task.`,zh:`任务期间，你向执行会话发送了 ${e} 条消息。`}),"team-stays":({names:e})=>Mo(e),"summary-by-agent":()=>({model:"Summary, written by the previous agent",zh:"摘要（由上一个智能体撰写）"}),"summary-from-log":()=>({model:"Summary, built from the log",zh:"摘要（根据日志生成）"})};var gi={"held-moving":()=>({model:"The session is handing off. This goes to its successor.",zh:"该会话正在交接，任务将交给接手的会话。"}),"held-interrupted":()=>({model:"The session was interrupted by a restart. This waits until the person continues it or writes there.",en:"The session was interrupted by a restart. This waits until you continue it or write there.",zh:"该会话被重启打断。你继续它或在其中发消息后，任务才会开始。"}),"held-stopped":()=>({model:"The person stopped the session. This waits until they write there.",en:"You stopped the session. This waits until you write there.",zh:"你停止了该会话。你在其中发消息后，任务才会开始。"}),"held-refused":()=>({model:"The session twice started a turn and did not take this. It waits until the person writes there.",en:"The session twice started a turn and did not take this. It waits until you write there.",zh:"该会话两次都没有接收任务。你在其中发消息后，任务才会开始。"}),"held-archived":()=>({model:"The session is archived. This waits until the person brings it back.",en:"The session is archived. This waits until you bring it back.",zh:"该会话已归档。你取消归档后，任务才会开始。"}),"held-offline":()=>({model:"The session is not loaded. This waits until the person opens it.",en:"The session is not loaded. This waits until you open it.",zh:"该会话未加载。你打开它后，任务才会开始。"}),"held-idle":()=>({model:"The session is idle, and inject does not wake it. This waits for its next turn.",zh:"该会话空闲，这条消息不会唤醒它，将在它的下一轮送达。"}),"held-elsewhere":()=>({model:"Another DSH process has the session open. This waits until the person stops that process.",en:"Another DSH process has the session open. This waits until you stop that process.",zh:"该会话正被另一个 DSH 进程占用。你停止那个进程后，消息才会送达。"}),"held-budget":()=>({model:"The task's token budget is spent. This waits until it is raised.",zh:"任务的 token 预算已用完，调高预算后消息才会送达。"}),"target-gone":()=>({model:"The session no longer exists.",zh:"该会话已不存在。"}),"target-archived":()=>({model:"The session was archived.",zh:"该会话已归档。"}),"removed-from-queue":()=>({model:"The person removed it from the queue.",en:"You removed it from the queue.",zh:"你从队列中移除了它。"})};var vi={"merge-impossible":({cause:e},t)=>({model:`It cannot be merged now: ${t(e).model}.`,zh:`现在无法合并：${t(e).zh}。`}),"merge-worktree-in-use":()=>({model:"A session is at work in its worktree. Merge when it has finished.",zh:"有会话正在它的 worktree 中工作，请等其结束后再合并。"}),"merge-cut-off":({cause:e},t)=>({model:`The merge stopped while the main checkout's files were being replaced: ${t(e).model}. Merging again finishes it.`,zh:`替换主检出目录的文件时合并中断：${t(e).zh}。再次合并即可完成。`}),"merge-doubtful":({task:e,doubts:t},n)=>{let o=r=>t.map(s=>n(s)[r]).join(" ");return{model:`It is doubtful. ${o("model")} Only the person can merge it, by typing /merge ${e}.`,en:`It is doubtful. ${o("en")} To merge it anyway, type /merge ${e}.`,zh:`结果存疑。${o("zh")}如仍要合并，请输入 /merge ${e}。`}},"merge-changed-since-card":()=>({model:"Its work or the doubts about it are not what the approval card showed. Call merge_task again, for a new card.",en:"Its work or the doubts about it have changed meanwhile. Look at it again, and merge anew.",zh:"它的改动或存疑之处在此期间有了变化，请重新查看后再合并。"}),"merge-conflict-sent-back":({target:e,files:t})=>({model:`It conflicts with ${e} in ${Y(t)}. Its worker is resolving that now. Merge again when its next report has come.`,zh:`与 ${e} 存在冲突：${te(t)}。执行会话正在解决，请在收到它的下一份报告后再次合并。`}),"merge-conflict":({target:e,files:t})=>({model:`It conflicts with ${e} in ${Y(t)}. Its worker has had all the conflicts that a task may, or cannot be reached. Put the task right with amend_task, or dispatch the change anew.`,zh:`与 ${e} 存在冲突：${te(t)}。目标分支未改动。`}),"merge-check-failed":({ended:e,files:t},n)=>({model:`The check failed on the merged result (${n(e).model}). The task changed ${Y(t)}.`,zh:`合并结果未通过检查（${n(e).zh}）。目标分支未改动。`}),"merge-checkout-dirty":({files:e,checkout:t})=>({model:`${t??"The main checkout"} has uncommitted changes in ${Y(e)}. The person must commit them or put them aside.`,en:`${t??"The main checkout"} has uncommitted changes in ${Y(e)}. You must commit them or put them aside.`,zh:`${t?`${t} 中的 `:""}${te(e)} 有未提交的改动，请先提交或贮藏（git stash）。目标分支未改动。`}),"merge-checkout-busy":()=>({model:"A merge, a rebase, a conflict or another operation of git is unfinished on the target branch.",zh:"目标分支上有未完成的 merge、rebase、冲突或其他 git 操作。"}),"merge-checkout-locked":({file:e})=>({model:`Another git is at work in the main checkout, or has left its lock there: ${e}.`,zh:`另一个 git 进程正在主检出目录中运行，或遗留了锁文件：${e}。`}),"merge-checkout-switched":({target:e})=>({model:`The main checkout was switched to or from ${e} just as the merge began. Call merge_task again.`,en:`The main checkout was switched to or from ${e} just as the merge began. Merge again.`,zh:`合并开始时，主检出目录恰好切换到或切离了 ${e}，需要重新合并。`}),"merge-files-claimed":({files:e})=>({model:`Another session has claimed ${Y(e)}. Merge when it has finished.`,zh:`${te(e)} 已被其他会话认领。目标分支未改动。`}),"merge-target-moved":({target:e})=>({model:`${e} moved while the merge was checked. Call merge_task again.`,en:`${e} moved while the merge was checked. Merge again.`,zh:`检查期间 ${e} 有了新提交，需要重新合并。目标分支未改动。`}),"plan-unfinished":({tasks:e})=>({model:`The plan still has ${Y(e)} to finish. Wait for its report, or cancel what is not needed.`,zh:`计划中的 ${te(e)} 尚未完成。请等待计划的报告，或取消不需要的任务。`}),"plan-conflict":({target:e})=>({model:`The plan conflicts with what ${e} has gained. Its workers are resolving that now. Merge again when its next report has come.`,zh:`计划与 ${e} 的新提交存在冲突。执行会话正在解决，请在收到计划的下一份报告后再次合并。`}),"plan-check-failed":({ended:e,output:t},n)=>({model:`Its check keeps failing in a fresh checkout of the plan's work (${n(e).model}):
${t}`,zh:`在计划改动的全新检出目录中，它的检查始终未通过（${n(e).zh}）：
${t}`}),"plan-stuck":({cause:e},t)=>({model:`Finished tasks cannot land on the plan's branch: ${t(e).model}.`,zh:`已完成的任务无法并入计划分支：${t(e).zh}。`}),"kept-in-use":()=>({model:"a session is still at work in it",zh:"仍有会话在其中工作"})};var wi={"notice-continuing":()=>({model:"Continuing after a restart",zh:"重启后继续"}),"notice-restart":()=>({model:"A restart cut this session off",zh:"重启打断了此会话"}),"notice-task-cancelled":({task:e})=>({model:`Task ${e} was cancelled`,zh:`任务 ${e} 已取消`}),"notice-task-merged":({task:e})=>({model:`The person merged task ${e}`,en:`You merged task ${e}`,zh:`你合并了任务 ${e}`}),"notice-task-discarded":({task:e})=>({model:`The person discarded task ${e}`,en:`You discarded task ${e}`,zh:`你丢弃了任务 ${e}`}),"notice-task-amended":({task:e})=>({model:`The person amended task ${e}`,en:`You amended task ${e}`,zh:`你修改了任务 ${e}`}),"notice-retry":()=>({model:"Trying again after the provider's failure",zh:"模型提供方故障后重试"}),"notice-budget-raised":()=>({model:"The budget was raised",zh:"预算已调高"}),"notice-task-goes-on":({task:e})=>({model:`Task ${e} goes on`,zh:`任务 ${e} 继续`}),"notice-files-free":({paths:e})=>({model:`Free now: ${e}`,zh:`已空出：${e}`}),"notice-claim-ended":({paths:e})=>({model:`Claim ended: ${e}`,zh:`认领已结束：${e}`}),"notice-work-lost":({paths:e})=>({model:`Overwritten or deleted: ${e}`,zh:`已被覆盖或删除：${e}`}),"notice-work-changed":({paths:e})=>({model:`Changed by more than one session: ${e}`,zh:`多个会话都改动了：${e}`}),"notice-work-undone":({paths:e})=>({model:`Changes undone: ${e}`,zh:`改动已撤销：${e}`}),"notice-work-back":({paths:e})=>({model:`Changes are back: ${e}`,zh:`改动已找回：${e}`}),"notice-overwrote":({paths:e})=>({model:`Overwrote or deleted another's work: ${e}`,zh:`覆盖或删除了他人的改动：${e}`}),"notice-others-at-work":({sessions:e})=>({model:`${e} other session(s) at work here`,zh:`另有 ${e} 个会话在此工作`}),"notice-wrap-up":()=>({model:"The context is filling up: wrap up and hand off",zh:"上下文即将用满：请收尾并交接"}),"notice-handed-off":({successor:e})=>({model:`Handed off to ${e}`,zh:`已交接给 ${e}`})};var au={stopped:{model:"the person stopped the work",en:"you stopped the work",zh:"你停止了这项工作"},"cut-short":{model:"the last turn was cut short",zh:"上一轮没有做完"},background:{model:"a restart cut off background work, which will not report",zh:"重启打断了后台工作，它不会再汇报"},"unknown-call":{model:"a restart or the handoff cut off a call whose outcome is unknown, so check before repeating anything",zh:"重启或交接打断了一个调用，结果未知，重做之前需先核实"}},cu={wait:{model:"Say briefly where things stand, and wait for the person.",en:"The agent says briefly where things stand, and waits for you.",zh:"简要说明现状，然后等你指示。"},todo:{model:"Take up the first open todo.",zh:"处理第一项未完成的待办。"},"carry-on":{model:"Carry on with the latest request or task, which was not finished.",zh:"继续最近那项尚未完成的请求或任务。"},finish:{model:"Finish any open task. Otherwise say briefly where things stand, and wait for the person.",en:"The agent finishes any open task. Otherwise it says briefly where things stand, and waits for you.",zh:"完成尚未结束的任务；如果没有，就简要说明现状，然后等你指示。"}},bi={"summary-state":()=>({model:"State, as the agent last put it: ",zh:"现状（智能体最后的说法）："}),"summary-no-reply":()=>({model:"State: no reply yet.",zh:"现状：还没有回复。"}),"summary-open":({items:e,todos:t})=>{let n=e.map(o=>au[o]);return t>0&&n.push({model:`${t} todo(s)`,zh:`${t} 项待办`}),n.length===0&&n.push({model:"nothing that the log shows",zh:"日志中没有"}),{model:`Open: ${n.map(({model:o})=>o).join("; ")}.`,en:`Open: ${n.map(({model:o,en:r=o})=>r).join("; ")}.`,zh:`未完成的事项：${n.map(({zh:o})=>o).join("；")}。`}},"summary-next":({step:e})=>{let{model:t="",en:n=t,zh:o=""}=e?cu[e]:{};return{model:`Next step: ${t}`,en:`Next step: ${n}`,zh:`下一步：${o}`}},"report-sent-back":()=>({model:"[The check failed after this, and the task went back to the worker.]",zh:"[此后检查未通过，任务退回给了执行会话。]"})};var ki={peers:"同伴",leader:"Leader",resume:"继续",handoff:"交接"},xi={empty:{model:"is empty, or has a control character in it",zh:"为空，或含有控制字符"},unclosed:{model:"is a malformed glob: a brace or a bracket is not closed",zh:"不是有效的 glob：括号没有闭合"},unsupported:{model:'is a malformed glob: there are *, ?, ** and {a,b}, with no negation and no ".." after them',zh:"不是有效的 glob：只支持 *、?、** 和 {a,b}，不支持取反，其后也不能有“..”"},alternatives:{model:"has too many {a,b} alternatives, or has them after a $",zh:"的 {a,b} 选项过多，或紧跟在 $ 之后"}};function Fo({model:e,zh:t}){return{model:`Coordination is off in this DSH process. ${e}`,zh:`此 DSH 进程中的协作功能已关闭。${t}`}}var Ni={"host-unusable":({members:e})=>({model:`Coordination is off, because ${rn(e).en}.`,zh:`协作功能已关闭，因为${rn(e).zh}。`}),"second-host":({file:e})=>Fo({model:`Another DSH process holds ${e}, and only one process can coordinate a home's sessions. Use that process, or stop it and restart this one.`,zh:`另一个 DSH 进程正持有 ${e}，而一个主目录的会话只能由一个进程协调。请改用那个进程，或停止它后重启本进程。`}),"ledger-damaged":({path:e,place:t})=>Fo({model:`The ledger ${e} is damaged (${t?`at ${t}`:"it is not a JSON object"}). It was left as it is. Repair it or move it away, then restart DSH.`,zh:`账本 ${e} 已损坏（${t?`位置：${t}`:"不是 JSON 对象"}），文件保持原样。请修复或移走该文件，然后重启 DSH。`}),"ledger-newer":({path:e,format:t})=>Fo({model:`The ledger ${e} has format ${t}, from a newer release of this plugin. It was left as it is. Update the plugin and restart DSH.`,zh:`账本 ${e} 的格式为 ${t}，来自更新版本的插件，文件保持原样。请升级插件，然后重启 DSH。`}),"ledger-unopenable":({path:e,detail:t})=>Fo({model:`The ledger ${e} cannot be opened: ${t}`,zh:`无法打开账本 ${e}：${t}`}),"ledger-unwritable":({path:e,detail:t})=>{let n=`The ledger ${e} cannot be written (${t}). Nothing was changed.`;return{model:n,en:`${n} Check the disk's free space and the folder's permissions.`,zh:`账本 ${e} 无法写入（${t}），未做任何更改。请检查磁盘空间和文件夹权限。`}},"shutting-down":()=>({model:"Coordination is shutting down or restarting. Nothing was changed.",zh:"协作功能正在关闭或重启，未做任何更改。"}),"member-missing":({member:e})=>({model:`This DSH has no usable ${e}. Run /coordination-doctor.`,zh:`此 DSH 没有可用的 ${e}。请运行 /coordination-doctor。`}),"member-changed":({member:e})=>({model:`DSH's ${e} answered in a shape that this plugin does not know. Run /coordination-doctor.`,zh:`DSH 的 ${e} 返回了本插件无法识别的结构。请运行 /coordination-doctor。`}),"feature-off":({feature:e})=>({model:`The ${e} feature is off. Turn it on under Plugins > Coordination.`,zh:`“${ki[e]}”功能已关闭。可在“插件 > 多会话协作”中开启。`}),"feature-unavailable":({feature:e,members:t})=>({model:`The ${e} feature is off, because ${rn(t).en}.`,zh:`“${ki[e]}”功能已关闭，因为${rn(t).zh}。`}),"no-action":()=>({model:"There is no such action, or its feature is off.",en:"This feature is turned off.",zh:"该功能已关闭。"}),"request-malformed":({place:e})=>({model:`The request is malformed at ${e??"its top level"}.`,zh:`请求格式有误，位置：${e??"顶层"}。`}),"no-session":()=>({model:"There is no such session.",en:"This session no longer exists.",zh:"该会话已不存在。"}),"no-task":()=>({model:"There is no such task.",en:"This task no longer exists.",zh:"该任务已不存在。"}),"budget-too-low":({spent:e})=>({model:`It has spent ${e.toLocaleString("en")} tokens already, so it would stay paused. Give a budget above that, or 0 for none.`,zh:`已用掉 ${e.toLocaleString("en")} 个 token，按此预算仍会暂停。请给出更高的预算，或用 0 表示不限。`}),"changed-since-shown":()=>({model:"This has changed since it was shown, so nothing was done. Look at it again.",zh:"内容在显示之后已有变化，因此未执行任何操作。请重新查看。"}),"not-in-diff":()=>({model:"That file is not among these changes.",zh:"该文件不在这些改动之中。"}),"undo-while-at-work":()=>({model:"This work is still under way, and could write the files again. Stop it first.",zh:"这项工作仍在进行，可能再次写入这些文件。请先停止它。"}),"session-archived":()=>({model:"This session is archived.",zh:"该会话已归档。"}),"no-working-directory":()=>({model:"This session has no working directory.",zh:"该会话没有工作目录。"}),"handed-off":()=>({model:"This session has handed off. Its work goes on in its successor.",zh:"该会话已交接，工作在后继会话中继续。"}),"not-interrupted":()=>({model:"There is nothing to continue: no restart has cut this session off.",en:"There is nothing to continue: no restart has cut this session off, or it has already gone on.",zh:"无需继续：该会话没有被重启打断，或已经恢复。"}),"already-handed-off":({successor:e})=>({model:`This session has already handed off. Its work goes on in ${e}.`,zh:`该会话已交接，工作在 ${e} 中继续。`}),"handoff-not-due":()=>({model:"No handoff is due in this session.",zh:"该会话目前不需要交接。"}),"handoff-of-nothing":()=>({model:"There is nothing to hand off: this session is empty.",zh:"没有可交接的内容：该会话是空的。"}),"handoff-unread":()=>({model:"This session has not yet read the handoff that made it. Hand off after its next turn.",zh:"该会话还没有读到交给它的交接包。请在它的下一轮之后再交接。"}),"handoff-leaves-team":({names:e})=>({model:`Not handed off yet. ${Mo(e).model} Ask for the handoff again to go on without it.`,zh:`尚未交接。${Mo(e).zh}再次交接即可不带团队继续。`}),"next-too-long":({length:e,limit:t})=>({model:`What to do next is ${e} characters long; the limit is ${t} (handoffMaxChars).`,en:`What to do next is ${e} characters long; the limit is ${t} (handoffMaxChars). Shorten it, or raise the summary's length in the settings.`,zh:`“下一步做什么”有 ${e} 个字符，上限为 ${t}（handoffMaxChars）。请缩短，或在设置中调大摘要长度。`}),"successor-not-made":({cause:e},t)=>({model:`The successor could not be made, so this session goes on as it was: ${t(e).model}`,zh:`无法创建后继会话，本会话保持原样：${t(e).zh}`}),"merge-usage":()=>({model:"Give the id of one task or plan, as in /merge T-1a2b3c. To take in a file that was left out, add --include and its path.",zh:"请给出一个任务或计划的 id，例如 /merge T-1a2b3c。如需纳入被排除的文件，请加上 --include 及其路径。"}),"no-worktree":({task:e})=>({model:`${e} has no worktree: its changes are in the workspace already.`,zh:`${e} 没有 worktree，它的改动已经在工作区中。`}),"task-still-open":({task:e,status:t})=>({model:`${e} is still ${t} in that worktree. Merge once its report has come.`,zh:`${e} 在该 worktree 中尚未结束，请在收到它的报告后再合并。`}),"task-never-started":({task:e})=>({model:`${e} never started, so there is nothing to merge.`,zh:`${e} 从未开始，没有可合并的内容。`}),"task-in-plan":({task:e,plan:t})=>({model:`${e} lands on its plan's branch by itself. Merge the plan, ${t}.`,zh:`${e} 会自动并入所属计划的分支。请合并计划 ${t}。`}),"task-discarded":({task:e})=>({model:`${e} was cancelled or discarded, and has no work to merge. An amendment brings a task back.`,zh:`${e} 已被取消或丢弃，没有可合并的改动。修改任务即可将其恢复。`}),"amend-merged":({task:e})=>({model:`${e} is merged, so it can no longer be changed. Further work needs a new task.`,zh:`${e} 已合并，无法再修改。后续工作请新建任务。`}),"amend-not-kept":({task:e})=>({model:`The work or the brief of ${e} is no longer kept, so it has to be dispatched anew.`,zh:`${e} 的改动或任务说明已不再保留，需要重新派发。`}),"amend-archived":({task:e})=>({model:`The worker of ${e} is archived. The person must bring it back first.`,en:`The worker of ${e} is archived. Bring it back first.`,zh:`${e} 的执行会话已归档，请先取消归档。`}),"amend-owner-first":({task:e})=>({model:`Its worktree was discarded with ${e}. Take that task up again first.`,zh:`它的 worktree 已随 ${e} 一起丢弃，请先恢复那个任务。`}),"discard-merged":({task:e})=>({model:`${e} is merged, so it cannot be discarded. A new task can revert it.`,zh:`${e} 已合并，无法丢弃。可以新建任务来撤销它。`}),"not-left-out":({task:e,path:t})=>({model:`${e} has no left-out file ${t} that can be taken in. Give the path as its report does. A cache or another repository cannot be taken in.`,zh:`${e} 没有可以纳入的被排除文件 ${t}。请按报告中的写法给出路径。缓存和其他仓库无法纳入。`}),"merge-refused":({why:e,output:t,log:n},o)=>{let r=(a,l)=>[a,t,n&&l+n].filter(Boolean).join(`
`),{model:s,en:i,zh:c}=o(e);return{model:r(s,"All output: "),en:r(`Not merged. ${i}`,"All output: "),zh:r(`未合并。${c}`,"完整输出：")}},"release-needs-path":()=>({model:"Give a path: /release <path>. /claims lists them.",zh:"请给出路径：/release <路径>。可用 /claims 查看。"}),"nobody-holds":({path:e})=>({model:`Nobody holds ${e}. /claims lists what is held.`,zh:`没有会话持有 ${e}。可用 /claims 查看已认领的文件。`}),"path-unusable":({path:e,flaw:t})=>({model:`"${e}" ${xi[t].model}. Nothing was changed.`,zh:`“${e}”${xi[t].zh}。未做任何更改。`}),"path-outside":({path:e,workspace:t})=>({model:`"${e}" is outside the workspace ${t}. Nothing was changed.`,zh:`“${e}”不在工作区 ${t} 内。未做任何更改。`})};var Si={blocked:"等你处理",interrupted:"已中断",paused:"已暂停",failed:"失败",running:"运行中",queued:"排队中",waiting:"等待中",completed:"已完成",cancelled:"已取消"},Ti={"awaits-task":({task:e,until:t})=>{let[n,o]=e.includes(",")?["are","have"]:["is","has"];return{model:`It starts when ${e} ${t==="landed"?`${o} landed on the plan's branch`:`${n} ${t}`}.`,zh:`${e} ${{complete:"完成",merged:"合并",landed:"并入计划分支"}[t]}后开始。`}},"awaits-repair":({task:e})=>({model:`It waits for ${e}, which did not complete. amend_task puts that right, and cancel_task ends both.`,en:`It waits for ${e}, which did not complete, and goes on when that is put right.`,zh:`前置任务 ${e} 未完成，修复后本任务继续。`}),"provider-down":({name:e})=>({model:`It starts when the provider ${e} answers again.`,zh:`模型提供方 ${e} 恢复响应后开始。`}),"worker-awaits-decision":({task:e})=>({model:`Its worker is still on ${e}, which waits for a decision. Give that with amend_task, or cancel ${e}.`,en:`Its worker is still on ${e}, which waits for a decision.`,zh:`执行会话仍在做 ${e}，该任务在等待决定。`}),"worker-busy":({task:e})=>({model:`The worker runs one task at a time, and is on ${e??"another Leader's"}.`,zh:`执行会话一次只做一个任务，当前在做${e?` ${e}`:"另一个 Leader 的任务"}。`}),"leader-archived":()=>({model:"It starts when the person brings its Leader back from the archive.",en:"It starts when you bring its Leader back from the archive.",zh:"你取消归档它的 Leader 之后开始。"}),"leader-halted":()=>({model:"It starts when the person continues its Leader.",en:"It starts when you continue its Leader.",zh:"继续它的 Leader 之后开始。"}),"no-free-slot":({maxWorkers:e})=>({model:`It starts when fewer than ${e} tasks (maxWorkers) are under way.`,zh:`进行中的任务少于 ${e} 个时开始。`}),"claims-unavailable":({members:e})=>({model:`It starts when its paths can be claimed. Claims are off, because ${rn(e).en}.`,zh:`它的路径可以认领后开始。认领功能已关闭，因为${rn(e).zh}。`}),"paths-held":({path:e})=>({model:`It starts when its paths are free: another session holds ${e}.`,zh:`路径空出后开始：${e} 正被其他会话持有。`}),"awaits-approval":({tool:e})=>({model:`The worker waits on the person for an approval for ${e}.`,en:`The worker waits on you for an approval for ${e}.`,zh:`执行会话在等你审批 ${e}。`}),"awaits-answer":()=>({model:"The worker waits on the person for an answer to a question.",en:"The worker waits on you for an answer to a question.",zh:"执行会话在等你回答问题。"}),"awaits-file":({path:e})=>({model:`The worker waits for a file that another session holds${e?`: ${e}`:""}.`,zh:`执行会话在等待其他会话持有的文件${e?`：${e}`:""}。`}),"awaits-reminder":({dueAt:e})=>({model:`The worker waits for a reminder that it set, due at ${fs(e)}.`,en:`The worker waits for a reminder that it set, due at ${Xn(e)}.`,zh:`执行会话在等待它设置的提醒，时间为 ${Xn(e)}。`}),"cut-off-by-restart":()=>({model:"DSH stopped while the worker was at work. It goes on when the person continues that session.",en:"DSH stopped while the task was under way. It goes on when you continue that session.",zh:"DSH 在任务进行中停止。继续该会话后，任务随之恢复。"}),"awaits-decision":({stated:e,doubt:t})=>t==="not-done"?{model:`The worker gives its status as "${e}", which does not plainly say done, so the task waits for an answer.`,zh:`执行会话自述状态为“${e}”，没有明确表示完成，因此任务在等待答复。`}:t==="not-restated"?{model:`The worker has replied without a new status, so its "${e}" stands and the task waits for an answer.`,zh:`执行会话回复时没有给出新的状态，仍按“${e}”处理，任务在等待答复。`}:{model:`The worker needs a decision, and gives its status as "${e}".`,en:`The worker needs a decision, and gives its status as "${e}". Answer in its session, or tell its Leader.`,zh:`执行会话需要一个决定，自述状态为“${e}”。请在它的会话中回答，或告诉它的 Leader。`},"stopped-in-plan":()=>({model:"The person stopped the worker. The task goes on when they write to it.",en:"You stopped the worker. The task goes on when you write to it.",zh:"你停止了执行会话。在其中发消息后，任务继续。"}),"provider-failed":({provider:e,detail:t})=>({model:`The provider ${e} has an outage (${t}). The plugin tries again by itself, for up to an hour.`,zh:`模型提供方 ${e} 出现故障（${t}）。插件会自动重试，最长一小时。`}),"provider-given-up":({provider:e,detail:t})=>({model:`The outage of the provider ${e} lasts over an hour (${t}). The task goes on when the person writes to any session that gets an answer.`,en:`The outage of the provider ${e} lasts over an hour (${t}). Write to the Leader or the worker to try again.`,zh:`模型提供方 ${e} 的故障超过一小时（${t}）。给 Leader 或执行会话发消息即可重试。`}),"provider-refused":({provider:e,detail:t})=>({model:`The provider ${e} refuses the key or the account (${t}). The person must put that right, and then write to you or to the worker.`,en:`The provider ${e} refuses the key or the account (${t}). Check your key and your balance, and then write to the Leader or the worker.`,zh:`模型提供方 ${e} 拒绝了密钥或账户（${t}）。请检查密钥和余额，然后给 Leader 或执行会话发消息。`}),"going-in-circles":({call:e,rounds:t})=>({model:`The worker went round in a circle: ${t} times the same calls and results, with no change on disk. The last was \`${e}\`.`,zh:`执行会话在原地打转：相同的调用和结果重复了 ${t} 次，磁盘上没有任何变化。最后一次是 \`${e}\`。`}),"budget-spent":({of:e,budget:t})=>({model:`${e} has spent its budget of ${t.toLocaleString("en")} tokens. It goes on when that is raised.`,zh:`${e} 已用完 ${t.toLocaleString("en")} 个 token 的预算，调高预算后继续。`}),silent:({since:e})=>({model:`The worker has been silent since ${fs(e)}, with no command running.`,en:`The worker has been silent since ${Xn(e)}, with no command running.`,zh:`执行会话自 ${Xn(e)} 起没有动静，也没有命令在运行。`}),"empty-reply":()=>({model:"The worker ended with an empty reply.",zh:"执行会话以空回复结束。"}),"stopped-short":({stated:e})=>({model:`The worker stopped short and gives its status as "${e}".`,zh:`执行会话未能完成，自述状态为“${e}”。`}),"output-limit":()=>({model:"The model reached its output token limit, so the worker's reply is cut off.",zh:"模型达到输出 token 上限，回复被截断。"}),"turn-error":({detail:e})=>({model:`The worker's turn ended in an error: ${e}`,zh:`执行会话出错：${e}`}),"turn-unknown":({kind:e})=>({model:`The worker's turn ended as "${e}".`,zh:`执行会话的本轮以“${e}”结束。`}),"worker-not-started":({cause:e},t)=>({model:`The worker could not be started: ${t(e).model}`,zh:`无法启动执行会话：${t(e).zh}`}),"worker-gone":()=>({model:"The worker's session no longer exists.",zh:"执行会话已不存在。"}),"brief-refused":()=>({model:"The worker's session refused to take the brief.",zh:"执行会话拒收了任务说明。"}),"not-committed":({cause:e},t)=>({model:`Its work could not be committed: ${t(e).model}`,zh:`无法提交它的改动：${t(e).zh}`}),"conflict-left":({files:e})=>({model:`Its worker did not resolve the conflict with its target in ${Y(e)}.`,zh:`执行会话没有解决与目标分支的冲突：${te(e)}。`}),"check-failed":({ended:e,run:t,runsAllowed:n},o)=>({model:`Its check failed (${o(e).model}), in run ${t} of at most ${n}.`,zh:`第 ${t} 次检查未通过（${o(e).zh}），最多检查 ${n} 次。`}),"not-landed":({why:e},t)=>({model:`It could not land on the plan's branch. ${t(e).model}`,en:`It could not land on the plan's branch. ${t(e).en}`,zh:`无法并入计划分支。${t(e).zh}`}),undone:({files:e})=>{let t=`undid its changes to ${e} ${e===1?"file":"files"} after it had completed.`;return{model:`The person ${t}`,en:`You ${t}`,zh:`任务完成后，你撤销了它对 ${e} 个文件的改动。`}},discarded:()=>({model:"Its work was discarded.",zh:"它的改动已被丢弃。"}),"cancelled-by-leader":()=>({model:"Its Leader cancelled it.",zh:"Leader 取消了该任务。"}),"cancelled-by-person":()=>({model:"The person cancelled it.",en:"You cancelled it.",zh:"你取消了该任务。"}),"worker-stopped":()=>({model:"The person stopped the worker.",en:"You stopped the worker.",zh:"你停止了执行会话。"}),"worker-stopped-waiting":()=>({model:"The person stopped or archived the worker while it waited.",en:"You stopped or archived the worker while it waited.",zh:"执行会话等待期间，你停止或归档了它。"}),"worker-archived":()=>({model:"The person archived the interrupted worker.",en:"You archived the interrupted worker.",zh:"你归档了已中断的执行会话。"}),"turn-aborted":({detail:e})=>({model:`A plugin stopped the worker's turn${e?`: ${e}`:"."}`,zh:`某个插件停止了执行会话。${e??""}`}),"leader-gone":()=>({model:"Its Leader's session no longer exists.",zh:"它的 Leader 会话已不存在。"}),"brief-lost":({why:e},t)=>{let{model:n="",en:o="",zh:r=""}=e?t(e):{};return{model:`The brief never reached the worker. ${n}`.trim(),en:`The brief never reached the worker. ${o}`.trim(),zh:`任务说明未能送达执行会话。${r}`}},"predecessor-ended":({task:e,status:t})=>({model:`It was to start after ${e}, which ended as ${t}.`,zh:`它的前置任务 ${e} ${t==="failed"?"失败了":"已取消"}。`})};var lu={...hi,...fi,...gi,...Ti,...vi,...yi,...wi,...bi,...Ni,...mi};function ys(e){let t=lu[e.code],n=t("params"in e?e.params:{},ys);return{en:n.model,...n}}function Vo(e,t){return ys(e)[t]}function Ci(e,t,n){let o=t.map(ys),r=s=>{let i=o.find(({model:c})=>s.startsWith(c));return i?i[n]+s.slice(i.model.length):s};return e.split(`
`).map(r).join(`
`)}var Lt=e=>e.toLocaleString("en"),_t=(e,t)=>`${Lt(e)} ${t}${e===1?"":"s"}`,Wo=e=>gs(e.map(t=>`“${t}”`)),gs=e=>new Intl.ListFormat("en").format(e),uu={peers:["Peers","Sessions in one folder message each other, and keep out of each other’s files."],leader:["Leader","One session hands briefs to workers and collects their reports."],resume:["Continue","Offers to carry on work that a crash or a restart cut off."],handoff:["Handoff","Moves work to a fresh session when the context fills up."],notify:["Browser notifications","One for each new thing that needs you, and for each finished plan. It holds no conversation text."],autoClaim:["Claim files on write","A session holds what it writes until its turn or task ends."],claimMinutes:["Minutes until a claim ends","Counted while its holder is inactive."],keepChanges:["Keep copies of uncommitted work","Records who changed each file, so that lost work can be restored."],keepMegabytes:["Megabytes of copies","For each repository. The oldest versions go first."],allowedPairs:["Allowed pairs","With no pair here, all sessions in a folder may write to each other."],maxWorkers:["Tasks at once","For each Leader. The rest wait."],workerPreset:["Preset of new workers","Never the Leader’s own."],reportMaxChars:["Length of a report","In characters. The middle of a longer one is left out."],checkSeconds:["Time limit of a check","In seconds."],quietMinutes:["Report a silent worker after","In minutes. A command that is still running is no silence."],tokenBudget:["Token budget of a task","For a task that names none. It pauses there. 0 is no budget."],keepDays:["Days to keep leftovers","Copies of uncommitted work, files left out of a merge, check logs and spare checkouts."],workspaceRoots:["Folders for new workspaces","One a line. A Leader can create workspaces only inside these."],allowTools:["Other tools for a Leader","A Leader only gives out work, unless it has one of these."],writeTools:["Leader tools that need approval","A tool without a tick runs without asking you."],fullAccessPresets:["Permission presets that skip approval","A Leader under one of these is never asked."],autoTrigger:["Let the agent hand off","When a handoff is due, the agent wraps up and does it without asking."],triggerRatio:["Due at this share of the context","Such as 0.65 or 65%."],triggerTokens:["Also due at this many tokens","0 turns this off."],minTurns:["Turns before one is due","A younger session is left alone."],cooldownMs:["Pause after a handoff","In milliseconds."],handoffMaxChars:["Length of the summary","In characters."],handoffCarryChars:["Length of what is carried","In characters: your requests, open todos and changed files."],handoffsPerHour:["Handoffs an hour","For one line of work. Your own do not count."],handoffsPerDay:["Handoffs a day","For one line of work. Your own do not count."]},$i={locale:"en",say:e=>Vo(e,"en"),untitled:"Untitled session",cannotOpen:"This session cannot be opened. It may be archived or gone.",copyId:"Copy session id",copied:"Copied",close:"Close",dismiss:"Dismiss",loading:"Loading…",showAll:"Show all",showLess:"Show less",more:e=>`and ${e} more`,ago(e){return e<60?e<1?"just now":`${e} min ago`:e<1440?`${Math.floor(e/60)} h ago`:`${Math.floor(e/1440)} d ago`},duration(e){let t=Math.max(0,Math.round(e/1e3)),n=Math.floor(t/60);return n<60?n<1?`${t} s`:`${n} min`:`${Math.floor(n/60)} h ${n%60} min`},context:{label:"Context in use",tokens:e=>`${e} tokens`,of:(e,t)=>`${e} of ${t} tokens`},lineStatus:{waiting:"Waits for you",interrupted:"Interrupted",failed:"Last turn failed",running:"Running",idle:"Idle",offline:"Not loaded"},taskStatus:{blocked:"Waits for you",paused:"Paused",interrupted:"Interrupted",failed:"Failed",running:"Running",queued:"Queued",waiting:"Waiting",completed:"Completed",cancelled:"Cancelled"},noAnswer:"DSH is not answering. Check that it is running, then try again.",problems:{offline:"DSH is not answering",offlineHint:"What you see may be out of date. The page reconnects by itself.",retry:"Try now",fault:"The plugin cannot work in this process.",settings:"Check the settings file",wrongValue:e=>`${e} has a wrong value, which is not used.`,unknownKey:e=>`There is no setting “${e}”.`,noMapping:"The plugin’s section must be a mapping, such as “peers: false”.",recent:"The plugin ran into a problem",notDone:"That did not work",stoodDown:"Not every feature can run on this DSH",standsDown:(e,t)=>`${e} is off. It needs ${gs(t)}, which this DSH lacks or has changed. Run /coordination-doctor for details.`,pageChanged:"Part of the plugin’s page is off",gaps:e=>`It needs ${gs(e)}, which this DSH’s page lacks or has changed. The rest works.`},settings:{readOnly:"These settings cannot be changed from this page. Edit the settings file on the machine that runs DSH.",count:e=>e===1?"1 setting":`${e} settings`,reset:"Reset",unsaved:"DSH did not save this. Check that its settings file is valid and writable.",add:"Add",unknownName:"not found",otherTool:"A tool of another plugin",noSuchTool:e=>`No plugin offers a tool named “${e}” at present.`,firstSession:"One session",secondSession:"The other",mostMessages:"Most messages",messages:e=>`up to ${_t(e,"message")}`,removePair:"Remove this pair",defaultPreset:"DSH’s default",fields:uu,expects:{range:(e,t)=>`Enter a whole number from ${Lt(e)} to ${Lt(t)}.`,byKey:{quietMinutes:"Enter a number of minutes above 0 and up to 10,080, which is a week.",claimMinutes:"Enter a number of minutes above 0 and up to 10,080, which is a week."},byKind:{toggle:"The stored value is neither true nor false.",number:"Enter a number.",share:"Enter a share above 0 and up to 1, such as 0.65 or 65%.",names:"The stored value is not a list of these names. Tick the ones that you want.",folders:"Each folder must be an absolute path, or start with ~.",pairs:"A pair needs two sessions, and a number of messages from 1 to 100.",preset:"Choose a preset."}}},resume:{title:"A restart cut this session off",continue:"Continue",continuing:"Continuing…",calls:{unknown:"Outcome unknown:",approvals:"Waited for approval:",jobs:"Background job cut off:",questions:"Not answered:",notStarted:"Never started:"},failed:e=>`Its last try to go on failed: ${e}`,reply:"The agent was working on its next step. No tool was running.",subagents:e=>e===1?"1 subagent was cut off. Continue lets the agent resume it.":`${e} subagents were cut off. Continue lets the agent resume them.`,background:"Work in the background was cut off.",queued:"You had queued this. It runs before anything that you write now.",attachmentOnly:"An attachment",drop:"Drop",lostMessage:"The last message was cut off before it was recorded.",waiting:e=>`${e} waiting ${e===1?"message":"messages"} will also run.`},handoff:{due:"The context is filling up",explanation:"A fresh session can take over, with a summary and your own requests. This one then stops.",next:"What to do next (optional)",preview:"Preview the package",handOff:"Hand off",notNow:"Not now",movedTo:"Handed off to",moveDraft:"Take my draft there",movedHint:"The work goes on there. Writing here starts a new line of work.",earlier:"Open the session that handed off to this one",later:"Open the session that took over"},cards:{kinds:{peer:"Peer message",brief:"Task brief",report:"Task report",notice:"Task update",handoff:"Handoff package",check:"Failed check"},from:{peer:"Message from",brief:"Task from",report:"Report from",notice:"Update from",handoff:"Handoff from",check:"Check set by"},notYou:"Another agent, not you",notice:"Notice from the plugin",byPlugin:"The plugin, not you",check:"Check",setup:"Set-up",folder:"Folder",paths:"Claimed for the task",after:"Starts after",worktree:"Worktree",cancelledWithIt:"Cancelled with it",dispatch:"Dispatched task",taskFor:"Task for",taskForNew:"Task for a new session",cutOff:"Cut off",fromYou:"From you, on the board",yourWords:"Your own words",notDispatched:"Not dispatched",brief:"Brief",package:{requests:"Your own words, carried over",task:"Open task",plan:"The plan that you approved",goal:"Unfinished goal",todos:"Open todos",tasks:"Tasks that report here",stopped:"Stopped by the handoff",reminders:"Reminders that moved here",leftOut:"Not everything fitted. The agent can read the rest with read_handoff.",exact:"Exact text"}},evidence:{title:"Evidence",source:"from the log and git, not from the worker’s words",verdicts:{passed:"Check passed",doubtful:"Doubtful",failed:"Check failed",unchecked:"Unchecked"},check:"Check, run by the plugin",files:"Changed files",leftOut:"Left out of the commit",checkOfMerge:"Check, run on the merged result",usage:(e,t,n,o)=>`${_t(e,"request")}. Tokens: ${t} in, ${n} cached, ${o} out.`,wholeOutput:"All of the output:",commands:"Commands",lastCommands:(e,t)=>`The last ${e} of ${t} commands`,none:"None"},board:{title:"Board",withCount:e=>`Board: ${e} ${e===1?"needs":"need"} you`,withProblem:"Board: there is a problem",filter:"Filter sessions, tasks and files",empty:"Nothing here yet",emptyHint:"Sessions appear once they have had a turn. Start one with the Leader preset to have work split into tasks.",lines:"Lines of work",noLines:"No session was active in the last day.",earlier:"Earlier:",tasks:"Tasks",noTasks:"No tasks yet. A session with the Leader preset gives them out.",moreLines:e=>`${Lt(e)} more were active in the last day. The filter finds them.`,waitsForFile:e=>`Waits for ${e}`,changes:e=>e>0?_t(e,"uncommitted file"):"Changes",tryAgain:"Try again",noMatch:"Nothing matches the filter.",showMore:(e,t)=>e<t?`Show ${e} of ${t} more`:`Show ${e} more`},needs:{title:"Needs you",none:"Nothing needs you right now.",approval:"Approval",allow:"Allow once",reject:"Reject",waitsForApproval:"Waiting for approval",notTaken:"DSH did not take the answer. The approval may already be answered or withdrawn.",behindAnother:"Answer this session’s other approval first.",open:"Open session",question:"Question",plan:"A plan waits for your review.",answer:"Answer",yourAnswer:"Your answer",otherAnswer:"Or in your own words",answerNotTaken:"DSH did not take the answer. The question may already be answered or withdrawn.",decision:"Decision",paused:"Paused",silent:"Silent worker",stuck:"Stuck plan",held:"Held tasks",stopped:"Stopped task",giveUp:"Give up",holdsUp:e=>`This holds up ${Wo(e)}.`,outputLimit:"The model reached its output token limit, so its reply is cut off.",writeThere:"The session goes on when you write there.",spent:(e,t)=>`It has spent ${Lt(e)} tokens, and its budget is ${Lt(t)}. It goes on with a budget above what it has spent.`,review:"To review",budget:"Budget spent",hint:"A hint for the worker (optional)",carryOn:"Carry on with the task.",retry:"Retry",newBudget:"New budget in tokens, or 0 for none",raise:"Raise the budget",wrongBudget:e=>`Enter a whole number above ${Lt(e)}, such as 1,500,000 or 1.5M, or 0 for no budget.`,failure:"Failed task",details:"Report and evidence",continueAll:e=>`Continue all ${e}`},tasks:{worker:"Worker",report:"Report",latestWords:"The worker’s latest words",noReport:"The worker gave none.",cancel:"Cancel",keep:"Keep it",confirm:"Its Leader is told. Changed files stay changed.",endsToo:e=>`This also ends ${Wo(e)}.`,checking:"Check is running",budget:e=>`It pauses at ${e} tokens.`,confirmCancel:"Cancel the task",order:"Order",notDrawn:e=>`${e} more only in the list below`,after:e=>`After ${e.join(", ")}`,merge:{unmerged:"Not merged",landed:"Landed",merging:"Merging…",refused:"Merge refused",merged:"Merged",discarded:"Discarded"},mergeInto:(e,t)=>t?`Merged into ${e} as ${t}.`:`Not merged into ${e} yet.`,staysOnDisk:e=>`It stays on disk: ${e}`},plans:{title:"Plans",one:"Plan",report:"Plan report",update:"Plan update",briefs:"Briefs",taskNumber:e=>`Task ${e}`,progress:(e,t)=>`${e} of ${t} done`,timeline:"Timeline",phases:{waiting:"Waiting",preparing:"Setting up",working:"Working",checking:"Being checked",stalled:"Stopped",landing:"In the merge queue"}},since:{title:"Since you last looked",failed:e=>`${e} failed`,finished:e=>`${e} finished`,merged:e=>`${e} merged`},review:{title:"Review",open:"Review",toBoard:"Back to the board",back:"Back",files:e=>_t(e,"file"),fileList:"Changed files",filter:"Filter files",range:(e,t,n)=>`${Lt(e)}–${Lt(t)} of ${Lt(n)}`,previous:"Previous",next:"Next",noChanges:"No file has changed.",unrecorded:"Changes in a shared checkout are shown only while Peers and “Keep copies of uncommitted work” are on.",shared:"These changes are already in your checkout. Those of other sessions are left out.",savedSoFar:"This is the work as it was last saved, which happens when the worker finishes.",landedSoFar:"This is the work of the tasks that have landed so far.",includeHint:(e,t)=>`To merge ${t} too, run \`/merge ${e} --include ${t}\` in a conversation.`,outdated:"This work has changed since you opened it.",refresh:"Show it as it is now",kinds:{added:"New",deleted:"Deleted",renamed:"Renamed"},roles:{test:"Test",check:"Check script"},doubts:{person:"May be yours",line:"May be another session’s"},notes:{binary:"This is a binary file.","too-large":"This file is over 10 MB, which is too large to show.","no-copy":"This file is binary, is over 500 kB or has no copy, so its lines cannot be shown.",mixed:"Edits by others lie between these, and show here too.",crlf:"These lines end in CRLF.","not-utf8":"Each � stands for bytes that are not UTF-8.","long-lines":"Lines of over 5,000 characters are cut.",executable:"The file is now executable.","not-executable":"The file is no longer executable.",link:"This is a symbolic link, and its text is where it points.",submodule:"This is a submodule, and its text is the commit that it is at."},onlyRenamed:"Its content is the same.",emptyFile:"There are no lines to show.",noNewline:"No line break at the end of the file",moreRows:e=>`Show more (${_t(e,"line")} left)`,commentOn:(e,t)=>`Comment on ${t?"removed ":""}line ${e}`,comment:"What should change here?",outdatedComment:"Outdated comment",lineWas:"This line has changed or left the diff:",removeComment:"Remove the comment",commentHint:"Click a line’s number to comment on it.",requestChanges:"Request changes",toWorker:"The worker gets this as your own words, and takes the task up again.",toWorkers:"Each comment goes, as your own words, to the worker that wrote its line.",toSession:"This is put into the session’s input, for you to send.",note:"A note on the whole",noteFor:"The note is for",chooseTask:"Choose a task",send:"Send",putInInput:"Put it in the input",sent:e=>`Sent to the ${e.length===1?"worker":"workers"} of ${Wo(e)}.`,merge:"Merge",mergeAnyway:"Merge despite the doubts",mergeHint:(e,t,n)=>`Merge puts ${e} on ${t}${n?", if the check passes there":", with no check"}. Click a line’s number to comment on it.`,merging:"Merging. You can close this while the check runs.",discard:"Discard",discardHint:"The work and its checkout go, and your own checkout is not touched. It can be brought back for some days.",confirmDiscard:"Discard the work",bringBack:"Bring it back"},undo:{neededBy:e=>`This work is needed by ${Wo(e)}.`,title:"Undo",open:"Undo…",explanation:"Only the ticked files change, and what others did to them stays. You can take the undo back.",nothing:"There is nothing left to undo.",sure:"Changed by this work",mayBeYours:"These changes may be yours",mayBeOthers:"These changes may be another session’s",impossible:"These cannot be undone",effects:{revert:"Will be reverted",merge:"Will be reverted, keeping later edits",delete:"Will be deleted","bring-back":"Will come back"},confirm:e=>`Undo ${_t(e,"file")}`,done:e=>`Undone in ${_t(e,"file")}.`,stays:"It stays as it is.",takeBack:"Take it back",reversible:e=>`Restores and undos that you can take back (${e})`,takenBack:"That is taken back.",partlyTakenBack:"These files could not be taken back:"},losses:{title:"Lost work",you:"You",by:"Caused by",byOneOf:"Caused by one of",mayBeYours:"It may also have been you, while that command ran.",deleted:"Deleted",overwritten:"Overwritten",noCopy:"There is no copy of it.",restore:"Restore",clash:"Not restored: the file has changed since, and the lost work cannot be merged into it.",clashLines:"Replacing it removes the lines marked − and keeps a copy of them.",clashBinary:"Replacing it removes all that it holds now, and keeps a copy of that.",clashMore:e=>`The difference goes on for ${_t(e,"more line")}.`,keepFile:"Keep the file as it is",replaceFile:"Replace the file",restoreAll:e=>`Restore all ${e}`,restored:e=>`${_t(e,"file")} restored.`,more:e=>`${_t(e,"more lost file")} will show as you deal with these.`,gaps:e=>`Not covered by the copies (${e})`},notifications:{allow:"Turn on notifications",denied:"This browser does not allow notifications for this page.",body:"Click to open the board in DSH.",titles:{approval:"An approval waits for you",question:"An agent has a question",interrupted:"A restart cut a session off",failedTurn:"A session has stopped on an error",held:"A task waits for you",loss:"Uncommitted work was overwritten",decision:"A task needs your decision",paused:"A task is paused",silent:"A worker has gone silent",failure:"A task has failed",review:"A task is ready for your review",budget:"A token budget is spent",stuck:"A plan is stuck",plan:"A plan has finished"}},claims:{title:"Claimed files",release:"Release",waiting:"Waiting for it:",kinds:{explicit:"claimed it",task:"holds it for its task",reserved:"is next in the queue",auto:"is editing it"}}};var Ri={locale:"zh-CN",say:e=>Vo(e,"zh"),untitled:"未命名会话",cannotOpen:"无法打开该会话，它可能已归档或不存在。",copyId:"复制会话 ID",copied:"已复制",close:"关闭",dismiss:"忽略",loading:"加载中…",showAll:"展开全部",showLess:"收起",more:e=>`另有 ${e} 个`,ago(e){return e<60?e<1?"刚刚":`${e} 分钟前`:e<1440?`${Math.floor(e/60)} 小时前`:`${Math.floor(e/1440)} 天前`},duration(e){let t=Math.max(0,Math.round(e/1e3)),n=Math.floor(t/60);return n<60?n<1?`${t} 秒`:`${n} 分钟`:`${Math.floor(n/60)} 小时 ${n%60} 分钟`},context:{label:"上下文用量",tokens:e=>`${e} token`,of:(e,t)=>`${e} / ${t} token`},lineStatus:{waiting:"等你处理",interrupted:"已中断",failed:"上一轮失败",running:"运行中",idle:"空闲",offline:"未加载"},taskStatus:Si,noAnswer:"DSH 没有响应。请确认它仍在运行，然后重试。",problems:{offline:"DSH 没有响应",offlineHint:"当前内容可能已过时。页面会自动重连。",retry:"立即重试",fault:"插件无法在此进程中工作。",settings:"请检查设置文件",wrongValue:e=>`${e} 的值有误，未被采用。`,unknownKey:e=>`没有名为“${e}”的设置。`,noMapping:"本插件的配置必须是键值映射，例如“peers: false”。",recent:"插件遇到了问题",notDone:"操作未成功",stoodDown:"部分功能无法在当前 DSH 上运行",standsDown:(e,t)=>`“${e}”已停用：它需要 ${t.join("、")}，而当前 DSH 缺少或已更改这些接口。运行 /coordination-doctor 查看详情。`,pageChanged:"插件的部分界面已停用",gaps:e=>`它需要 ${e.join("、")}，而当前 DSH 的页面缺少或已更改这些接口。其余部分不受影响。`},settings:{readOnly:"无法在此页面更改这些设置。请在运行 DSH 的机器上编辑设置文件。",count:e=>`${e} 项设置`,reset:"重置",unsaved:"DSH 未能保存。请确认设置文件格式正确且可写。",add:"添加",unknownName:"未找到",otherTool:"其他插件提供的工具",noSuchTool:e=>`目前没有插件提供名为“${e}”的工具。`,firstSession:"选择会话",secondSession:"另一个会话",mostMessages:"消息条数上限",messages:e=>`最多 ${e} 条消息`,removePair:"移除这一对",defaultPreset:"DSH 默认",fields:{peers:["同伴","同一文件夹中的会话可以互发消息，且不会覆盖彼此的文件。"],leader:["Leader","由一个会话向执行会话派发任务，并汇总报告。"],resume:["继续","崩溃或重启打断工作后，提示你一键继续。"],handoff:["交接","上下文将满时，把工作移交给新会话。"],notify:["浏览器通知","每有一项新的待处理事项或计划完成时通知一次，通知中不含对话内容。"],autoClaim:["写入时自动认领文件","会话写过的文件由它持有，直到本轮或任务结束。"],claimMinutes:["认领的有效分钟数","从持有者停止活动时算起。"],keepChanges:["为未提交的改动保留副本","记录每个文件由谁改动，以便恢复丢失的内容。"],keepMegabytes:["副本的容量上限（MB）","按每个仓库计，最旧的版本先删除。"],allowedPairs:["允许的会话对","未添加任何会话对时，同一文件夹中的会话都可以互发消息。"],maxWorkers:["同时进行的任务数","按每个 Leader 计，其余任务等待。"],workerPreset:["新执行会话的预设","不能是 Leader 预设。"],reportMaxChars:["报告长度","单位为字符，超长时省略中间部分。"],checkSeconds:["检查命令的时限","单位为秒。"],quietMinutes:["执行会话静默多久后报告","单位为分钟。命令仍在运行时不算静默。"],tokenBudget:["任务的 token 预算","用于未指定预算的任务，用完即暂停。0 表示不限。"],keepDays:["遗留内容的保留天数","包括未提交改动的副本、未纳入合并的文件、检查日志和备用的检出目录。"],workspaceRoots:["新工作区所在的文件夹","每行一个。Leader 只能在这些文件夹中创建工作区。"],allowTools:["Leader 可用的其他工具","未勾选时，Leader 只派发任务。"],writeTools:["需要审批的 Leader 工具","未勾选的工具将不经询问直接运行。"],fullAccessPresets:["免审批的权限预设","使用这些预设的 Leader 不会请求审批。"],autoTrigger:["允许智能体自行交接","需要交接时，智能体收尾后直接交接，不再询问。"],triggerRatio:["上下文达到此比例时交接","例如 0.65 或 65%。"],triggerTokens:["达到此 token 数时也交接","0 表示关闭。"],minTurns:["交接前的最少轮数","轮数不足的会话不会提示交接。"],cooldownMs:["两次交接的间隔","单位为毫秒。"],handoffMaxChars:["摘要长度","单位为字符。"],handoffCarryChars:["原样携带内容的长度","单位为字符，包括你的请求、未完成待办和改动的文件。"],handoffsPerHour:["每小时交接次数","按每条工作线计，你发起的不计入。"],handoffsPerDay:["每天交接次数","按每条工作线计，你发起的不计入。"]},expects:{range:(e,t)=>`请输入 ${e} 到 ${t} 之间的整数。`,byKey:{quietMinutes:"请输入大于 0 且不超过 10080（一周）的分钟数。",claimMinutes:"请输入大于 0 且不超过 10080（一周）的分钟数。"},byKind:{toggle:"已保存的值既不是 true 也不是 false。",number:"请输入数字。",share:"请输入大于 0 且不超过 1 的比例，例如 0.65 或 65%。",names:"已保存的值不是由这些名称组成的列表，请重新勾选。",folders:"每个文件夹必须是绝对路径，或以 ~ 开头。",pairs:"每一对需要两个会话，消息条数须在 1 到 100 之间。",preset:"请选择一个预设。"}}},resume:{title:"此会话被重启打断",continue:"继续",continuing:"正在继续…",calls:{unknown:"结果未知：",approvals:"当时在等待审批：",jobs:"被打断的后台任务：",questions:"尚未回答：",notStarted:"尚未开始："},failed:e=>`上次尝试继续时出错：${e}`,reply:"智能体当时正在准备下一步，没有工具在运行。",subagents:e=>`${e} 个子智能体被打断，继续后智能体可以恢复它们。`,background:"后台工作被打断。",queued:"你之前排队的消息，会先于你现在发送的内容执行。",attachmentOnly:"一个附件",drop:"撤回",lostMessage:"最后一条消息在记录之前被打断。",waiting:e=>`另有 ${e} 条等待中的消息也会执行。`},handoff:{due:"上下文即将用满",explanation:"可以由新会话接手，并带上摘要和你的原话。本会话随后停止。",next:"下一步做什么（可选）",preview:"预览交接包",handOff:"交接",notNow:"暂不",movedTo:"已交接给",moveDraft:"带着草稿过去",movedHint:"工作在那里继续。在此发消息会开始一条新的工作线。",earlier:"打开交接前的会话",later:"打开接手的会话"},cards:{kinds:{peer:"同伴消息",brief:"任务说明",report:"任务报告",notice:"任务动态",handoff:"交接包",check:"检查未通过"},from:{peer:"消息来自",brief:"任务来自",report:"报告来自",notice:"动态来自",handoff:"交接自",check:"检查设定者"},notYou:"其他智能体，不是你",notice:"插件通知",byPlugin:"来自插件，不是你",check:"检查命令",setup:"准备命令",folder:"文件夹",paths:"为任务认领的路径",after:"前置任务",worktree:"工作树",cancelledWithIt:"一并取消",dispatch:"派发的任务",taskFor:"派发给",taskForNew:"派发给新会话",cutOff:"被打断",fromYou:"你在看板上写的内容",yourWords:"你的原话",notDispatched:"未派发",brief:"任务说明",package:{requests:"你的原话",task:"未完成的任务",plan:"你批准的计划",goal:"未完成的目标",todos:"未完成的待办",tasks:"向此会话报告的任务",stopped:"因交接而停止",reminders:"已转到此会话的提醒",leftOut:"部分内容未能放入，智能体可用 read_handoff 读取。",exact:"完整原文"}},evidence:{title:"证据",source:"取自日志和 git，而非执行会话的自述",verdicts:{passed:"检查通过",doubtful:"结果存疑",failed:"检查未通过",unchecked:"未检查"},check:"由插件运行的检查",files:"改动的文件",leftOut:"未纳入提交",checkOfMerge:"在合并结果上运行的检查",usage:(e,t,n,o)=>`${e} 次请求。token：输入 ${t}，缓存 ${n}，输出 ${o}。`,wholeOutput:"完整输出：",commands:"命令",lastCommands:(e,t)=>`共 ${t} 条命令，以下是最后 ${e} 条`,none:"无"},board:{title:"看板",withCount:e=>`看板：${e} 项需要你处理`,withProblem:"看板：出现问题",filter:"筛选会话、任务和文件",empty:"这里还没有内容",emptyHint:"会话完成第一轮对话后会出现在这里。用 Leader 预设新建会话，即可把工作拆成任务。",lines:"工作线",noLines:"过去一天没有活动的会话。",earlier:"此前：",tasks:"任务",noTasks:"还没有任务。任务由使用 Leader 预设的会话派发。",moreLines:e=>`过去一天另有 ${e} 条工作线有活动，可用筛选查找。`,waitsForFile:e=>`等待 ${e}`,changes:e=>e>0?`${e} 个未提交的文件`:"改动",tryAgain:"重试",noMatch:"没有符合筛选条件的内容。",showMore:(e,t)=>e<t?`再显示 ${e} 项（还有 ${t} 项）`:`再显示 ${e} 项`},needs:{title:"需要你处理",none:"目前没有需要你处理的事项。",approval:"审批",allow:"允许一次",reject:"拒绝",waitsForApproval:"等待审批",notTaken:"DSH 未接受该答复，此审批可能已被处理或撤回。",behindAnother:"请先处理该会话的另一项审批。",open:"打开会话",question:"提问",plan:"有一份计划等你审阅。",answer:"回答",yourAnswer:"你的回答",otherAnswer:"或者用你自己的话回答",answerNotTaken:"DSH 未接受该回答，此问题可能已被回答或撤回。",decision:"待决定",paused:"已暂停",silent:"执行会话无响应",stuck:"计划受阻",held:"任务被搁置",stopped:"任务已停止",giveUp:"放弃",holdsUp:e=>`${e.map(t=>`“${t}”`).join("、")}因此无法继续。`,outputLimit:"模型达到输出 token 上限，回复被截断。",writeThere:"你在该会话中发送消息后，它会继续。",spent:(e,t)=>`已用掉 ${e.toLocaleString("zh")} 个 token，预算为 ${t.toLocaleString("zh")}。新预算高于已用量后才会继续。`,review:"待审阅",budget:"预算用完",hint:"给执行会话的提示（可选）",carryOn:"请继续这项任务。",retry:"重试",newBudget:"新的 token 预算，0 表示不限",raise:"调高预算",wrongBudget:e=>`请输入大于 ${e} 的整数，例如 1500000 或 150万；输入 0 表示不限。`,failure:"任务失败",details:"报告与证据",continueAll:e=>`全部继续（${e}）`},tasks:{worker:"执行会话",report:"报告",latestWords:"执行会话的最新回复",noReport:"执行会话没有给出报告。",cancel:"取消",keep:"保留",confirm:"将通知它的 Leader。已修改的文件保持原样。",endsToo:e=>`以下任务将一并结束：“${e.join("”、“")}”。`,checking:"正在运行检查",budget:e=>`用到 ${e} 个 token 时暂停。`,confirmCancel:"取消任务",order:"依赖顺序",notDrawn:e=>`另有 ${e} 个仅在下方列表中`,after:e=>`前置任务：${e.join("、")}`,merge:{unmerged:"未合并",landed:"已并入计划",merging:"正在合并…",refused:"合并被拒",merged:"已合并",discarded:"已丢弃"},mergeInto:(e,t)=>t?`已合并到 ${e}（${t}）。`:`尚未合并到 ${e}。`,staysOnDisk:e=>`工作树仍保留在磁盘上：${e}`},plans:{title:"计划",one:"计划",report:"计划报告",update:"计划动态",briefs:"任务说明",taskNumber:e=>`任务 ${e}`,progress:(e,t)=>`已完成 ${e}/${t}`,timeline:"时间线",phases:{waiting:"等待",preparing:"准备",working:"工作",checking:"检查",stalled:"停滞",landing:"合并队列"}},since:{title:"自你上次查看以来",failed:e=>`${e} 项失败`,finished:e=>`${e} 项完成`,merged:e=>`${e} 项已合并`},review:{title:"审阅",open:"审阅",toBoard:"返回看板",back:"返回",files:e=>`${e} 个文件`,fileList:"改动的文件",filter:"筛选文件",range:(e,t,n)=>`${e}–${t}，共 ${n} 个`,previous:"上一页",next:"下一页",noChanges:"没有文件改动。",unrecorded:"只有开启“同伴”和“为未提交的改动保留副本”，才能显示共享检出目录中的改动。",shared:"这些改动已在你的检出目录中。其他会话的改动不在此列。",savedSoFar:"这里显示最近一次保存的内容。执行会话结束时才会保存。",landedSoFar:"这里显示目前已并入计划的任务的改动。",includeHint:(e,t)=>`如需一并合并 ${t}，请在对话中运行 \`/merge ${e} --include ${t}\`。`,outdated:"打开之后，这项工作又有了变化。",refresh:"查看最新内容",kinds:{added:"新增",deleted:"删除",renamed:"重命名"},roles:{test:"测试",check:"检查脚本"},doubts:{person:"可能是你改的",line:"可能是其他会话改的"},notes:{binary:"这是二进制文件。","too-large":"文件超过 10 MB，无法显示。","no-copy":"该文件是二进制文件、超过 500 kB 或没有副本，无法逐行显示。",mixed:"其间夹有他人的修改，也一并显示在这里。",crlf:"这些行以 CRLF 结尾。","not-utf8":"� 表示不是 UTF-8 的字节。","long-lines":"超过 5000 个字符的行已被截断。",executable:"文件现在可执行。","not-executable":"文件不再可执行。",link:"这是符号链接，内容是它指向的位置。",submodule:"这是子模块，内容是它所在的提交。"},onlyRenamed:"内容没有变化。",emptyFile:"没有可显示的行。",noNewline:"文件末尾没有换行符",moreRows:e=>`显示更多（还有 ${e} 行）`,commentOn:(e,t)=>`评论${t?"已删除的":""}第 ${e} 行`,comment:"这里需要怎么改？",outdatedComment:"评论已过时",lineWas:"这一行已被修改，或已不在差异中：",removeComment:"删除评论",commentHint:"点击行号即可评论。",requestChanges:"要求修改",toWorker:"这些内容将作为你的原话发给执行会话，任务随即继续。",toWorkers:"每条评论都将作为你的原话，发给写下该行的执行会话。",toSession:"这些内容将填入该会话的输入框，由你发送。",note:"整体意见",noteFor:"整体意见发给",chooseTask:"选择任务",send:"发送",putInInput:"填入输入框",sent:e=>`已发给“${e.join("”、“")}”的执行会话。`,merge:"合并",mergeAnyway:"虽有疑点，仍然合并",mergeHint:(e,t,n)=>`${n?"合并结果通过检查后":"不经检查"}，${e} 将合并到 ${t}。点击行号即可评论。`,merging:"正在合并。检查运行期间可以关闭此窗口。",discard:"丢弃",discardHint:"这些改动及其检出目录将被移除，你自己的检出目录不受影响。保留期内仍可恢复。",confirmDiscard:"确认丢弃",bringBack:"恢复任务"},undo:{neededBy:e=>`${e.map(t=>`“${t}”`).join("、")}依赖这些改动。`,title:"撤销",open:"撤销…",explanation:"只会改动勾选的文件，其中他人的修改会保留。撤销之后还可以还原。",nothing:"没有可撤销的改动。",sure:"这项工作改动的文件",mayBeYours:"这些改动可能是你做的",mayBeOthers:"这些改动可能来自其他会话",impossible:"无法撤销的文件",effects:{revert:"将恢复原样",merge:"将撤销，保留后来的修改",delete:"将被删除","bring-back":"将被找回"},confirm:e=>`撤销 ${e} 个文件`,done:e=>`已撤销 ${e} 个文件的改动。`,stays:"保持原样。",takeBack:"还原",reversible:e=>`可以还原的恢复和撤销（${e}）`,takenBack:"已还原。",partlyTakenBack:"以下文件未能还原："},losses:{title:"改动丢失",you:"你",by:"造成丢失的会话：",byOneOf:"由以下会话之一造成：",mayBeYours:"也可能是你在该命令运行期间所为。",deleted:"被删除",overwritten:"被覆盖",noCopy:"没有它的副本。",restore:"恢复",clash:"未恢复：该文件此后又有改动，丢失的改动无法合并进去。",clashLines:"替换文件会去掉标有 − 的行，并为其保留副本。",clashBinary:"替换文件会去掉它当前的全部内容，并为其保留副本。",clashMore:e=>`其后还有 ${e} 行差异。`,keepFile:"保持文件不变",replaceFile:"替换文件",restoreAll:e=>`全部恢复（${e}）`,restored:e=>`已恢复 ${e} 个文件。`,more:e=>`处理完这些后，还会显示另外 ${e} 个丢失的文件。`,gaps:e=>`副本未覆盖的内容（${e}）`},notifications:{allow:"开启通知",denied:"此浏览器不允许本页面发送通知。",body:"点击以在 DSH 中打开看板。",titles:{approval:"有一项审批在等你",question:"智能体有问题要问你",interrupted:"有会话被重启打断",loss:"未提交的改动被覆盖",decision:"有任务需要你决定",paused:"有任务已暂停",silent:"有执行会话没有响应",failure:"有任务失败了",review:"有任务等你审阅",budget:"token 预算已用完",stuck:"有计划受阻",failedTurn:"有会话因出错而停止",held:"有任务在等你",plan:"有计划已结束"}},claims:{title:"已认领的文件",release:"释放",waiting:"正在等待：",kinds:{explicit:"已认领",task:"为任务持有",reserved:"排在队首",auto:"正在编辑"}}};var vs=(0,Tt.createContext)(void 0);function S(){let e=(0,Tt.useContext)(vs);if(!e)throw new Error("A surface was mounted outside the app");return e}function ne({subscribe:e,get:t}){return(0,Tt.useSyncExternalStore)(e,t)}var ws={en:$i,zh:Ri};function f(){return ws[ne(S().page.language)]}function sn(e,t){let n=S().memory.cell(e,t);return[ne(n),o=>n.set(o)]}function An(e){let t=S().memory.unsentCell(e,w(),"");return[ne(t),n=>t.set(n)]}function V(e){let{feed:t}=S();return(0,Tt.useSyncExternalStore)(t.subscribe,()=>e(t.get()))}function R(e){return V(({sections:t})=>t[e])}function Mt(e){let{sessions:t}=S().page;return(0,Tt.useSyncExternalStore)(t.subscribe,()=>t.canOpen(e))}function Bo(e){let{sessions:t}=S().page,n=(0,Tt.useSyncExternalStore)(t.subscribe,()=>t.titleOf(e));return V(({sections:r})=>r.lines?.find(s=>s.sessionId===e)?.title)??n}function an(){let{sessions:e}=S().page,t=R("lines"),n=(0,Tt.useMemo)(()=>new Map(t?.map(o=>[o.sessionId,o.title])),[t]);return o=>o&&(n.get(o)??e.titleOf(o))}function cn(e){let t=n=>n.id.toLowerCase()===e?.toLowerCase();return V(({sections:n})=>e?n.plans?.find(t)??n.tasks?.find(t):void 0)}var Ge=class extends Error{constructor(n){super(n.error);this.failure=n}failure};async function J(e,t,n,o){let r=AbortSignal.timeout(4e4),i=await e.call(t,n,o?AbortSignal.any([o,r]):r);if(!i.ok)throw new Ge(i);return i.value}async function Zn(e,t){let n=[];for(let o of e)await t(o).catch(r=>n.push(r));if(n.length>0)throw n[0]}var yn=require("react");var Ct=require("react/jsx-runtime"),du=/[\u202a-\u202e\u2066-\u2069]/g;function Ai(e){return`‹U+${e.charCodeAt(0).toString(16).toUpperCase().padStart(4,"0")}›`}function L(e){return e.replace(du,Ai)}var pu=/(?!\t)[\p{Cc}\u200b\u2028\u2029\u2060\ufeff]/gu,fu={"\r":"‹CR›","\n":"‹LF›"};function Pe(e){return L(e).replace(pu,t=>fu[t]??Ai(t))}function N({children:e}){return(0,Ct.jsx)("bdi",{children:L(e)})}function X({children:e}){return(0,Ct.jsx)("code",{className:"cs-code",children:L(e).replaceAll(" ⏎ ",`
`)})}function ln({children:e}){let[,t=e,n,o=""]=/^([^`]*)`(.*)`([^`]*)$/.exec(e)??[];return(0,Ct.jsxs)("bdi",{children:[L(t),n&&(0,Ct.jsx)(X,{children:n}),L(o)]})}function je({children:e,code:t=!1}){return(0,Ct.jsx)("div",{className:t?"cs-text cs-scroll cs-mono":"cs-text cs-scroll",tabIndex:0,children:L(e)})}function Qn({children:e}){return(0,Ct.jsx)("div",{className:"cs-text",children:L(e)})}function $t({children:e}){let t=f(),n=(0,yn.useRef)(null),[o,r]=(0,yn.useState)(!1),[s,i]=(0,yn.useState)(!1);return(0,yn.useLayoutEffect)(()=>{let c=n.current;if(!c||o)return;let a=new ResizeObserver(()=>i(c.scrollHeight>c.clientHeight+1));return a.observe(c),()=>a.disconnect()},[o]),(0,Ct.jsxs)("div",{children:[(0,Ct.jsx)("div",{ref:n,className:o?"cs-text":"cs-text cs-clamped",children:L(e)}),s&&(0,Ct.jsx)("button",{type:"button",className:"cs-more","aria-expanded":o,onClick:()=>r(!o),children:o?t.showLess:t.showAll})]})}var Ei=require("react/jsx-runtime");function eo(e,t){if(!(e instanceof Ge))return t.noAnswer;let{reason:n}=e.failure;return L(n?t.say(n):e.message)}function B({error:e}){let t=f();return e===void 0?null:(0,Ei.jsx)("p",{className:"cs-error",role:"alert",children:eo(e,t)})}var oo=require("react");var bs="dsh-coordination-suite",ae="coordination-suite",Oi=`plugin:${bs}`,Ii=`api/${ae}/call`;var gn=["peers","leader","resume","handoff"];function to(e,t){console.error(`[${ae}] ${e} failed.`,t)}function yt(e,t){try{return t()}catch(n){to(e,n);return}}var Di=yt("Loading the components",()=>require("@deepseek-ai/dsh-client-ui-primitives"))??{},no={Button:({variant:e,size:t,...n})=>(0,oo.createElement)("button",{type:"button",...n}),Input:({icon:e,...t})=>(0,oo.createElement)("input",t),StateDot:({state:e})=>(0,oo.createElement)("span",{className:"cs-dot","data-tone":e}),Tooltip:({children:e})=>e,writeClipboard:async()=>!1},{Button:Pi=no.Button,Input:at=no.Input,StateDot:zi=no.StateDot,Tooltip:jo=no.Tooltip,writeClipboard:_i=no.writeClipboard}=Di;function gt(e){let t=Di[`Icon${e}Regular`];return n=>t&&(0,oo.createElement)(t,{size:14,...n})}var En=gt("CheckOutline"),un=gt("CloseOutline"),Li=gt("CopyOutline"),Mi=gt("FolderClose"),ro=gt("ShareOutline"),Fi=gt("InfoOutline"),qo=gt("ChevronLeftOutline"),Vi=gt("PaperPlaneOutline"),Ft=gt("ChevronRightOutline"),Ho=gt("SearchOutline"),Rt=gt("ChecklistOutline"),Uo=gt("WarningOutline");var Go=require("react/jsx-runtime"),Re={blocked:"warning",interrupted:"warning",paused:"warning",failed:"error",running:"ongoing",queued:"quiet",waiting:"quiet",completed:"done",cancelled:"quiet"},Ko={passed:"done",doubtful:"warning",failed:"error",unchecked:"quiet"},Wi={unmerged:"quiet",landed:"done",merging:"ongoing",refused:"error",merged:"done",discarded:"quiet"},so={waiting:"warning",interrupted:"warning",failed:"error",running:"ongoing",idle:"quiet",offline:"quiet"};function vt({tone:e}){return e==="quiet"||e==="ongoing"?(0,Go.jsx)("span",{className:"cs-dot","data-tone":e,"aria-hidden":!0}):(0,Go.jsx)(zi,{state:e})}function E({tone:e="quiet",children:t}){return(0,Go.jsx)("span",{className:"cs-tag","data-tone":e,children:t})}var Yo=require("react"),mu="button:not([aria-expanded], .cs-gutter), .cs-choice",hu="data-steady",yu=500,gu=100;function Bi({parentElement:e},t){if(!e)return{left:0,top:0,height:0};let n=t.get(e);if(n)return n;let{left:o,top:r,height:s}=Bi(e,t),i={left:o+e.scrollLeft,top:r+e.scrollTop,height:s+e.scrollHeight};return t.set(e,i),i}function vu(e){let t=new WeakMap;function n(){let[s,i]=[performance.now(),new Map],c=Array.from(e.querySelectorAll(mu),a=>{let[{x:l,y:u},{left:p,top:d,height:m}]=[a.getBoundingClientRect(),Bi(a,i)],[g,y]=[[l,u].map(Math.round).join(),[l+p,u+d,m].map(Math.round).join()],[h,v]=[t.get(a),a.textContent],$=h?.label===v&&(h.inWindow===g||h.inLayout===y)?h.since:s;return t.set(a,{label:v,inWindow:g,inLayout:y,since:$}),[a,s-$>=yu]});for(let[a,l]of c)a.toggleAttribute(hu,l)}let o=new AbortController;for(let s of["pointermove","pointerdown"])e.addEventListener(s,n,{capture:!0,signal:o.signal});let r=setInterval(n,gu);return n(),()=>{o.abort(),clearInterval(r)}}function dn(){let e=(0,Yo.useRef)(null);return(0,Yo.useEffect)(()=>e.current?vu(e.current):void 0,[]),e}var ji=require("react/jsx-runtime");function x({variant:e="outline",onClick:t,...n}){return(0,ji.jsx)(Pi,{size:"sm",variant:e,onClick:o=>o.detail<2&&t(),...n})}var Xo=require("react"),Jo=require("react/jsx-runtime"),wu=new Intl.NumberFormat("en",{notation:"compact",maximumSignificantDigits:3});function Ke(e){return wu.format(e)}function On(e){let[t,n]=(0,Xo.useState)(Date.now);return(0,Xo.useEffect)(()=>{let o=e&&setInterval(()=>n(Date.now()),e);return()=>clearInterval(o)},[e]),t}function In({added:e,removed:t}){return(0,Jo.jsxs)("span",{className:"cs-counts",children:[!!e&&(0,Jo.jsxs)("span",{"data-tone":"done",children:["+",e?.toLocaleString("en")]}),!!t&&(0,Jo.jsxs)("span",{"data-tone":"error",children:["−",t?.toLocaleString("en")]})]})}var Ye=require("react/jsx-runtime");function Zo(e,t){let{status:n,merge:o}=e;if("isChecking"in e&&e.isChecking)return t.tasks.checking;let r=n==="completed"||o?.state==="discarded";return o&&r?t.tasks.merge[o.state]:t.taskStatus[n]}function Jt({title:e,id:t}){return(0,Ye.jsxs)(Ye.Fragment,{children:[(0,Ye.jsx)("span",{className:"cs-name",title:L(e),children:(0,Ye.jsx)(N,{children:e})}),(0,Ye.jsx)("span",{className:"cs-id",children:t})]})}function Qo({files:e,...t}){return(0,Ye.jsxs)("span",{className:"cs-row cs-faint cs-fixed",children:[f().review.files(e),(0,Ye.jsx)(In,{...t})]})}function Vt({work:{verdict:e,merge:t,open:n}}){let{tasks:o,evidence:r}=f();return(0,Ye.jsxs)(Ye.Fragment,{children:[e&&(0,Ye.jsx)(E,{tone:Ko[e],children:r.verdicts[e]}),t&&!n&&(0,Ye.jsx)(E,{tone:Wi[t.state],children:o.merge[t.state]})]})}function io(){let{page:e,memory:t}=S();if(!ne(e.gaps).includes("sidebar.footer.action"))return n=>t.board.set({review:n,isReviewOnly:t.board.get()===void 0})}function qe({id:e,variant:t="outline"}){let{review:n}=f(),o=io();return o&&(0,Ye.jsx)(x,{variant:t,onClick:()=>o({kind:"work",id:e}),children:n.open})}var bu=b({task_id:w()});function ao({tool:e,args:t}){return e==="merge_task"&&xt(bu,t)?t.task_id.trim():void 0}function ks(e,t){return ao(e)?.toLowerCase()===t.toLowerCase()}function er({id:e,at:t}){return`${e} ended ${t}`}function ku(e){let{id:t,status:n,note:o,since:r}=e;if(!e.open)return{key:er(e),kind:n==="completed"?"review":"failure",view:e};let s=`${t} ${JSON.stringify(o)} ${r}`;return o?.code==="budget-spent"?{key:s,kind:"budget",view:e}:{key:s,kind:n==="blocked"?"decision":n==="paused"?"paused":"silent",view:e}}function xu(e){let{id:t,note:n}=e;return e.open?{key:`${t} ${JSON.stringify(n)}`,kind:n?.code==="budget-spent"?"budget":"stuck",view:e}:{key:er(e),kind:"review",view:e}}var Nu={"leader-halted":"leader","leader-archived":"leader","claims-unavailable":"leader","cut-off-by-restart":"worker","held-interrupted":"worker","held-stopped":"worker","held-refused":"worker","held-archived":"worker","held-elsewhere":"worker"};function Su({tasks:e=[],interruptions:t=[],lines:n=[]}){let o=s=>{let i=s.open&&s.note&&Nu[s.note.code];return i?s[i]:void 0},r=s=>t.some(({sessionId:i,cut:c,continuing:a})=>i===s&&(c??a))||n.some(({sessionId:i,status:c})=>i===s&&(c==="running"||c==="waiting"));return[...Map.groupBy(e,o)].flatMap(([s,i])=>s&&!r(s)?[{key:`${s} holds ${i[0]?.id} ${i[0]?.since}`,kind:"held",view:i,sessionId:s}]:[])}function Wt(e){let{approvals:t=[],questions:n=[],interruptions:o=[],failedTurns:r=[],tasks:s=[],plans:i=[],changes:c}=e,a=[...i.filter(d=>d.needsPerson).map(xu).reverse(),...s.filter(d=>d.needsPerson).map(ku).reverse()],l=d=>a.find(m=>m.kind==="review"&&ks(d,m.view.id)),u=new Set(t.map(l)),p=Map.groupBy(c?.losses??[],({root:d,by:m,owners:g,at:y})=>JSON.stringify([d,m,g,y]));return[...t.map(d=>({key:l(d)?.key??d.id,kind:"approval",view:d})),...n.map(d=>({key:`${d.sessionId} ${d.id}`,kind:"question",view:d})),...o.filter(({cut:d})=>d).map(d=>({key:`${d.sessionId} interrupted ${d.turns}`,kind:"interrupted",view:d})),...r.map(d=>({key:`${d.sessionId} failed ${d.turn}`,kind:"failedTurn",view:d})),...Su(e),...Array.from(p,([d,m])=>({key:d,kind:"loss",view:m})),...a.filter(d=>d.kind!=="review"),...a.filter(d=>d.kind==="review"&&!u.has(d))]}var pn=require("react");function D(){let{page:e,memory:t}=S(),n=(0,pn.useRef)(!1);(0,pn.useEffect)(()=>(n.current=!0,()=>{n.current=!1}),[]);let[o,r]=(0,pn.useState)({busy:!1,error:void 0});function s(c){r({busy:!0,error:void 0}),c().then(()=>r({busy:!1,error:void 0}),a=>n.current?r({busy:!1,error:a}):t.strayError.set(a))}return{...o,attempt:s,clearError:()=>r(({busy:c})=>({busy:c,error:void 0})),send:(c,a)=>s(()=>J(e,c,a))}}function Ae(e,t,n){let{page:o}=S(),r=JSON.stringify([t,n]),[s,i]=(0,pn.useState)({});return(0,pn.useEffect)(()=>{let c=!0,[a]=JSON.parse(r);if(a)return J(o,e,a).then(l=>c&&i({request:r,value:l}),l=>c&&i({request:r,error:l})),()=>{c=!1}},[o,e,r]),{...s,stale:s.request!==r}}var vn=require("react/jsx-runtime");function tr(e){let t=ne(S().page.language);return e?.reason[t]}function nr(e){let{needs:t}=f(),n=D(),o=r=>n.attempt(async()=>{if(!await e?.answer(r))throw new Ge({error:t.notTaken})});return{busy:n.busy,error:n.error,answer:o}}function or({busy:e,answer:t}){let{needs:n}=f();return(0,vn.jsxs)(vn.Fragment,{children:[(0,vn.jsx)(x,{disabled:e,onClick:()=>t(!1),children:n.reject}),(0,vn.jsx)(x,{variant:"primary",disabled:e,onClick:()=>t(!0),children:n.allow})]})}var Ui=require("react");function rr(e){let t=new Map(e.map(o=>[o.id,o]));function n(o){let r=t.get(o);return t.delete(o),r?[...r.after.flatMap(n),r]:[]}return e.flatMap(({id:o})=>n(o))}function qi(e,t){let n=Math.max(0,...Array.from(e.values(),({row:r})=>r+1)),o=[];for(let r of t){let s=r.after.flatMap(a=>e.get(a)??[]),i=Math.max(0,...s.map(a=>a.column+1)),c=Math.max(o[i]??n,s[0]?.row??n);o[i]=c+1,e.set(r.id,{task:r,column:i,row:c})}}function sr(e){let t=new Map;return qi(t,rr(e).slice(0,30)),{nodes:[...t.values()],omitted:e.length-t.size}}function Tu(e){let t=new Map;for(let{id:n,after:o}of e){let r=new Set(o.flatMap(s=>t.get(s)??[]));if(r.size>0)for(let[s,i]of t)r.has(i)&&t.set(s,n);t.set(n,n)}return[...Map.groupBy(e,n=>t.get(n.id)).values()].filter(n=>n.length>1).reverse()}function Hi(e){let t=Tu(rr(e)),n=t.filter(s=>s.some(i=>i.open)),o=n.length>0?n:t.slice(0,1),r=new Map;for(let s of o){let i=Math.max(0,s.findIndex(a=>a.open)),c=Math.max(0,Math.min(i-1,s.length-30));qi(r,s.slice(c,c+30-r.size))}return{nodes:[...r.values()],omitted:o.flat().length-r.size}}var Bt=require("react/jsx-runtime"),ir=184,Dn=66,co=36,Ns=10;function lo({column:e,row:t}){return{left:e*(ir+co),top:t*(Dn+Ns)}}function xs(e,t,n){return`C${e+co/2} ${t} ${e+co/2} ${n} ${e+co-4} ${n}`}function Cu(e,t){let[n,o]=[lo(e),lo(t)],[r,s,i,c]=[n.left+ir,n.top+Dn/2,o.left-co,o.top+Dn/2],a=n.top+Dn+Ns/2,l=r===i?xs(r,s,c):`${xs(r,s,a)}H${i}${xs(i,a,c)}`;return`M${r} ${s}${l}h3m-4 -3.5l4 3.5l-4 3.5`}function ar({nodes:e,caption:t,chosen:n,onChoose:o}){let r=f(),s=({task:a})=>e.filter(l=>a.after.includes(l.task.id)),i=Math.max(0,...e.map(a=>lo(a).left))+ir,c=Math.max(0,...e.map(a=>lo(a).top))+Dn+Ns;return(0,Bt.jsx)("div",{className:"cs-graph",children:(0,Bt.jsxs)("div",{style:{width:i,height:c},children:[(0,Bt.jsx)("svg",{width:i,height:c,"aria-hidden":!0,children:e.flatMap(a=>s(a).map(l=>(0,Bt.jsx)("path",{d:Cu(l,a)},`${l.task.id} ${a.task.id}`)))}),e.map(a=>{let{id:l,title:u}=a.task,p=s(a).map(({task:d})=>d.title);return(0,Bt.jsxs)("button",{type:"button",className:"cs-node",style:{...lo(a),width:ir,height:Dn},title:L(p.length>0?`${u}
${r.tasks.after(p)}`:u),"aria-pressed":l===n,onClick:()=>o(l),children:[(0,Bt.jsx)("span",{className:"cs-node-title",children:(0,Bt.jsx)(N,{children:u})}),(0,Bt.jsx)("span",{className:"cs-row cs-faint",children:t(a.task)})]},l)})]})})}var fe=Z(w(),""),ct=Z(Jn([A(w()),we(w(),Yt(e=>[e]))]),[]);function Pn(e,t){let n=Be(we(w(),ss(),b(e)),t);return n.success?n.output:F(b(e),{})}var wn=require("react/jsx-runtime"),$u=we(b({key:fe,title:fe,brief:fe,after:ct}),Yt(({key:e,after:t,...n})=>({...n,id:e.trim(),after:t.map(o=>o.trim()),open:!0}))),cr=Z(A($u),[]);function lr({tasks:e,...t}){return e.length>0&&(0,wn.jsx)(ar,{nodes:sr(e).nodes,...t})}function uo({heading:e,task:t}){return(0,wn.jsxs)("section",{className:"cs-stack cs-brief",children:[(0,wn.jsx)("strong",{children:(0,wn.jsx)(ln,{children:e})}),(0,wn.jsx)("div",{className:"cs-text",children:L(t.brief)})]})}var jt=require("react/jsx-runtime"),Ru=b({tasks:cr});function ur({reason:e,call:t}){let{plans:n}=f(),o=(0,Ui.useRef)(null),r=t?.tool==="dispatch_plan"?Be(Ru,t.args):void 0,s=r?.success?r.output.tasks:[],[i="",c=""]=e.split(`

`,2),a=c.split(`
`).slice(1),l=/\n│ [^\n]*$/.test(e);if(s.length===0||a.length!==s.length||!l)return(0,jt.jsx)(je,{children:e});let u=p=>s.findIndex(({id:d})=>d===p);return(0,jt.jsxs)("div",{className:"cs-stack cs-plan-request",tabIndex:0,children:[(0,jt.jsx)("div",{children:i.split(`
`).map((p,d)=>(0,jt.jsx)("p",{children:(0,jt.jsx)(ln,{children:p})},d))}),(0,jt.jsx)(lr,{tasks:s,caption:({id:p})=>n.taskNumber(u(p)+1),onChoose:p=>o.current?.children[u(p)]?.scrollIntoView({block:"nearest"})}),(0,jt.jsx)("div",{ref:o,className:"cs-stack",children:s.map((p,d)=>(0,jt.jsx)(uo,{heading:a[d]??"",task:p},p.id))})]})}var Gi=b({command:we(w(),is(/[\n\r]/))}),Au=/^(?:(?:dispatch|amend|cancel|discard|merge)_task|dispatch_plan|create_workspace|handoff_session|send_agent_message)$/;function dr({tool:e,reason:t}){return Au.test(e)&&!!t.en}function pr(e,t=""){let n=Object.entries(e??{}),o=n.some(([s])=>s==="command"),r=([s,i])=>(s==="justification"||s==="sandbox_permissions")&&t.includes(String(i));return n.filter(s=>!r(s)&&!(o&&s[0]==="description")).map(([s,i])=>`${s==="command"?"$":`${s}:`} ${typeof i=="string"?i:JSON.stringify(i)}`).join(`
`)}function Eu({sections:e}){return(e.approvals??[]).filter(({args:t})=>xt(Gi,t))}function Ss({sessionId:e,tool:t,callId:n},{sections:o}){return o.approvals?.find(r=>r.sessionId===e&&r.tool===t&&r.callId===n)}function fr(e,t){let n=Ss(e,t);return xt(Gi,n?.args)?n:void 0}function Ki(e,t){let n=()=>Eu(e.get()).map(({id:r})=>r).join(),o=n();return e.subscribe(()=>{n()!==o&&(o=n(),t())})}var wt=require("react/jsx-runtime");function Yi({approval:e}){let{needs:t}=f(),n=dn(),o=nr(e),r=tr(e),s=V(l=>Ss(e,l)),i=V(l=>fr(e,l)),c=cn(s&&ao(s));function a(l){let{key:u,target:p,repeat:d,altKey:m,ctrlKey:g,metaKey:y,shiftKey:h}=l,v=u==="Enter"&&!(p instanceof HTMLButtonElement);!v&&u!=="Escape"||m||g||y||h||(l.preventDefault(),l.stopPropagation(),!d&&!o.busy&&o.answer(v))}return(0,wt.jsxs)("section",{ref:n,className:"cs cs-approval cs-steadied","aria-label":t.waitsForApproval,onKeyDown:a,children:[(0,wt.jsxs)("header",{className:"cs-row","data-tone":"warning",children:[(0,wt.jsx)(vt,{tone:"warning"}),t.waitsForApproval]}),(0,wt.jsx)(ur,{reason:r||e.tool,call:s}),i&&(0,wt.jsx)(je,{code:!0,children:pr(i.args,r)}),(0,wt.jsxs)("footer",{className:"cs-row cs-wrap",children:[c&&(0,wt.jsx)(qe,{id:c.id}),(0,wt.jsx)(B,{error:o.error}),(0,wt.jsx)("div",{className:"cs-actions",children:(0,wt.jsx)(or,{...o})})]})]})}var Ji=`/* The card is shaped like DSH's own approval card. */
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

/* DSH's own card shows the plugin's questions about a command, and would cut off a list of files that has no spaces. */
[data-approval-scroll] {
  overflow-wrap: anywhere;
}
`;function po({page:e,feed:t},n,o){for(let r of t.get().sections.approvals?.filter(s=>ks(s,n))??[]){let s=e.approvals.get().get(r.sessionId);s?.tool===r.tool&&s.callId===r.callId&&s.answer(o)}}function Xi(e){let t=new Set;return e.feed.subscribe(()=>{let{tasks:n=[],plans:o=[]}=e.feed.get().sections,[r,s]=[t,[...n,...o]];t=new Set(s.filter(({merge:i})=>i?.state==="merging").map(({id:i})=>i));for(let{id:i,merge:c}of s)r.has(i)&&c?.state==="merged"&&po(e,i,!0)})}var Je=class{constructor(t){this.value=t}value;#e=new Set;get=()=>this.value;subscribe=t=>(this.#e.add(t),()=>this.#e.delete(t));set(t){if(t!==this.value){this.value=t;for(let n of this.#e)n()}}};var Ts=`${ae}/unsent`,mr=class{board=new Je(void 0);strayError=new Je(void 0);#e=new Map;#t={};cell(t,n){return this.#e.has(t)||this.#e.set(t,new Je(n)),this.#e.get(t)}unsentCell(t,n,o){let r=this.#t[t]??=o;return this.cell(t,!this.#e.has(t)&&xt(n,r)?r:o)}keepUnsent(){let t=()=>{let n=Object.entries(this.#t).map(([r,s])=>[r,this.#e.get(r)?.get()??s]),o=Object.fromEntries(n.filter(([,r])=>Object(r).length>0));try{sessionStorage.setItem(Ts,JSON.stringify(o))}catch{yt("Keeping unsent words",()=>sessionStorage.setItem(Ts,JSON.stringify(o,(r,s)=>r==="rows"?[]:s)))}};try{this.#t=F(Pt(w(),ht()),JSON.parse(sessionStorage.getItem(Ts)??"{}"))}catch{}return window.addEventListener("pagehide",t),()=>{window.removeEventListener("pagehide",t),t()}}};function hr(e){try{return JSON.parse(localStorage.getItem(`${ae}/${e}`)??"null")}catch{return null}}function yr(e,t){try{localStorage.setItem(`${ae}/${e}`,JSON.stringify(t))}catch{}}var Cs="notified",Iu=500,Du=Z(A(w()),[]);function $s(){return typeof Notification>"u"?"denied":Notification.permission}function Pu(e){let t=e.plans?.filter(({open:n,status:o})=>!n&&o!=="cancelled")??[];return new Map([...Wt(e).map(({key:n,kind:o})=>[n,o]),...t.map(n=>[er(n),"plan"])])}function Zi({page:e,feed:t,memory:n}){let o;function r(i,c){let{notifications:a}=ws[e.language.get()],l=new Notification(a.titles[c],{body:a.body,tag:`${ae} ${i}`});l.addEventListener("click",()=>{window.focus(),n.board.set(n.board.get()??{}),l.close()})}function s(i){let c=F(Du,hr(Cs)),a=i.filter(([l])=>!c.includes(l));yr(Cs,[...c,...a.map(([l])=>l)].slice(-Iu));for(let[l,u]of a)yt("Notifying",()=>r(l,u))}return t.subscribe(()=>{let{link:i,sections:c}=t.get();if(i!=="online")return;let a=[...Pu(c)],l=a.filter(([u])=>o?.has(u)===!1);o??=new Set;for(let[u]of a)o.add(u);for(let{id:u}of c.approvals??[])o.add(u);l.length===0||!c.settings?.on.includes("notify")||$s()!=="granted"||navigator.locks.request(`${ae}/${Cs}`,()=>s(l)).catch(u=>to("Notifying",u))})}function Qi({feed:e}){let t=document.title,n=t;function o(c){document.title!==n&&(t=document.title);let a=c>0?`(${c}) ${t}`:t;document.title!==a&&(document.title=a),n=document.title}function r(){let{link:c,sections:a}=e.get();o(c==="online"?Wt(a).length:0)}let s=new MutationObserver(()=>document.title===n||r());s.observe(document.head,{childList:!0,characterData:!0,subtree:!0});let i=e.subscribe(r);return()=>{s.disconnect(),i(),o(0)}}var Ee=require("react/jsx-runtime");function ea({link:e,sections:{health:t,settings:n}}){let o=gn.some(r=>n?.unmet[r]?.length);return e==="offline"||o||!!(t?.fault||t?.recent.length||n?.wrong.length)}function bn({title:e,lines:t,children:n}){return(0,Ee.jsxs)("div",{className:"cs-notice",role:"alert",children:[(0,Ee.jsx)(Uo,{size:16}),(0,Ee.jsxs)("div",{className:"cs-grow",children:[(0,Ee.jsx)("strong",{children:e}),t.map(o=>(0,Ee.jsx)("p",{children:L(o)},o))]}),n]})}function ta(){let{problems:e,settings:t}=f(),{unmet:n={}}=R("settings")??{},o=gn.flatMap(r=>{let s=n[r]??[];return s.length>0?[e.standsDown(t.fields[r][0],s)]:[]});return o.length>0&&(0,Ee.jsx)(bn,{title:e.stoodDown,lines:o})}function gr(){let{feed:e,page:t,memory:n}=S(),o=ne(n.strayError),r=f(),s=ne(t.gaps),{problems:i,say:c,dismiss:a}=r,l=D(),u=V(({link:h})=>h==="offline"),{fault:p,recent:d=[]}=R("health")??{},{known:m={},wrong:g=[]}=R("settings")??{},y=h=>h===""?i.noMapping:Object.hasOwn(m,h)?i.wrongValue(h):i.unknownKey(h);return u?(0,Ee.jsx)(bn,{title:i.offline,lines:[i.offlineHint],children:(0,Ee.jsx)(x,{onClick:e.restart,children:i.retry})}):(0,Ee.jsxs)(Ee.Fragment,{children:[o!==void 0&&(0,Ee.jsx)(bn,{title:i.notDone,lines:[eo(o,r)],children:(0,Ee.jsx)(x,{onClick:()=>n.strayError.set(void 0),children:a})}),p&&(0,Ee.jsx)(bn,{title:i.fault,lines:[c(p)]}),g.length>0&&(0,Ee.jsx)(bn,{title:i.settings,lines:g.map(y)}),s.length>0&&(0,Ee.jsx)(bn,{title:i.pageChanged,lines:[i.gaps(s)]}),d.length>0&&(0,Ee.jsx)(bn,{title:i.recent,lines:d,children:(0,Ee.jsx)(x,{disabled:l.busy,onClick:()=>l.send("clear-problems",{}),children:a})})]})}var Gt=require("react");var na=require("react");function zu(e){let t=[];function n(r){t=r.composedPath().filter(s=>s instanceof HTMLElement)}let o=new MutationObserver(()=>{let[r]=t;r&&(!r.isConnected||r.matches(":disabled"))&&(document.activeElement===r||document.activeElement===document.body)&&t.find(i=>i.isConnected&&i.matches('[tabindex="-1"]'))?.focus({preventScroll:!0})});return e.addEventListener("focusin",n),o.observe(e,{subtree:!0,childList:!0,attributeFilter:["disabled"]}),()=>{e.removeEventListener("focusin",n),o.disconnect()}}function oa(e){(0,na.useEffect)(()=>e.current?zu(e.current):void 0,[e])}var vr=require("react");var fo=require("react/jsx-runtime"),mo=(0,vr.createContext)(()=>{});function ho(){let{sessions:e}=S().page,t=(0,vr.useContext)(mo);return n=>{e.open(n),t()}}function j({id:e,fallback:t}){let n=f(),o=ho(),r=Bo(e)??t??n.untitled;return Mt(e)?(0,fo.jsx)("button",{type:"button",className:"cs-name cs-link",title:L(r),onClick:()=>o(e),children:(0,fo.jsx)(N,{children:r})}):(0,fo.jsx)("span",{className:"cs-name",title:n.cannotOpen,children:(0,fo.jsx)(N,{children:r})})}var ra=require("react");var Rs=require("react/jsx-runtime");function wr({explains:e=!1}){let{notifications:t}=f(),[n,o]=(0,ra.useState)($s);return!R("settings")?.on.includes("notify")||n==="granted"?null:n==="denied"?e&&(0,Rs.jsx)("p",{className:"cs-faint",children:t.denied}):(0,Rs.jsx)("button",{type:"button",className:"cs-more",onClick:()=>{Notification.requestPermission().then(o)},children:t.allow})}var ia=require("react");var kn=require("react/jsx-runtime"),sa=50;function Me({first:e,children:t}){let{board:n}=f(),[o,r]=(0,ia.useState)(0),s=e+o,i=t.length-s;return(0,kn.jsxs)(kn.Fragment,{children:[(0,kn.jsx)("ul",{className:"cs-rows",children:t.slice(0,s)}),i>0&&(0,kn.jsx)("button",{type:"button",className:"cs-more cs-rows-more",onClick:()=>r(o+sa),children:n.showMore(Math.min(i,sa),i)})]})}var At=require("react/jsx-runtime");function He({kind:e,tone:t="warning",subject:n,actions:o,error:r,children:s}){return(0,At.jsxs)("li",{className:"cs-need","aria-label":e,tabIndex:-1,children:[(0,At.jsxs)("div",{className:"cs-row cs-need-head",children:[(0,At.jsx)(E,{tone:t,children:e}),n]}),(0,At.jsxs)("div",{className:"cs-stack cs-need-body",children:[s,(0,At.jsx)(B,{error:r})]}),(0,At.jsx)("div",{className:"cs-actions",children:o})]})}function zn({reason:e}){let{say:t}=f();return e&&(0,At.jsx)("p",{className:"cs-soft",children:(0,At.jsx)(N,{children:t(e)})})}function xn({id:e,variant:t="primary"}){let{needs:n}=f(),[o,r]=[ho(),Mt(e)];return(0,At.jsx)(x,{variant:t,disabled:!r,onClick:()=>o(e),children:n.open})}var Ue=require("react/jsx-runtime");function aa(e){let{callId:t,sessionId:n,tool:o,args:r}=e,s=cn(ao(e)),{needs:i}=f(),c=ne(S().page.approvals).get(n),a=c?.tool===o&&c.callId===t?c:void 0,l=nr(a),u=tr(a),p=a&&dr(a)?"":pr(r,u),d=a?(0,Ue.jsx)(or,{...l}):(0,Ue.jsx)(xn,{id:n,variant:"outline"}),m=(0,Ue.jsxs)(Ue.Fragment,{children:[(0,Ue.jsx)(j,{id:n}),(0,Ue.jsx)("span",{className:"cs-id",children:o})]});return(0,Ue.jsxs)(He,{kind:i.approval,subject:m,actions:(0,Ue.jsxs)(Ue.Fragment,{children:[s&&(0,Ue.jsx)(qe,{id:s.id}),d]}),error:l.error,children:[u&&(0,Ue.jsx)(ur,{reason:u,call:e}),p&&(0,Ue.jsx)(je,{code:!0,children:p}),c&&!a&&(0,Ue.jsx)("p",{className:"cs-faint",children:i.behindAnother})]})}var ga=require("react");var ca=require("react/jsx-runtime"),_u=2e4;function qt({time:e}){let t=f(),n=On(_u),o=new Date(e);return(0,ca.jsx)("time",{className:"cs-faint cs-fixed",dateTime:o.toISOString(),title:o.toLocaleString(t.locale),children:t.ago(Math.max(0,Math.floor((n-e)/6e4)))})}var la=require("react");var et=require("react/jsx-runtime");function yo({files:e}){let{say:t,undo:n}=f();return e.map(({path:o,obstacle:r})=>(0,et.jsxs)("p",{className:"cs-soft",children:[(0,et.jsx)(X,{children:Pe(o)})," ",(0,et.jsx)(N,{children:r?t(r):n.stays})]},`${o} ${r?.code}`))}function _n({action:e,details:t,onTakenBack:n,onClose:o,children:r}){let{page:s}=S(),{undo:i,close:c}=f(),a=D(),[l,u]=(0,la.useState)();async function p(){u((await J(s,"take-back",{action:e})).left),n?.()}return(0,et.jsxs)("div",{className:"cs-stack cs-confirm",role:"status",children:[(0,et.jsxs)("div",{className:"cs-row",children:[(0,et.jsx)(En,{size:14}),(0,et.jsx)("p",{className:"cs-grow",children:l?l.length>0?i.partlyTakenBack:i.takenBack:r}),l?.length!==0&&(0,et.jsx)(x,{disabled:a.busy,onClick:()=>a.attempt(p),children:i.takeBack}),o&&(0,et.jsx)("button",{type:"button",className:"cs-icon-button","aria-label":`${c}: ${r}`,onClick:o,children:(0,et.jsx)(un,{size:12})})]}),!l&&t,(0,et.jsx)(yo,{files:l??[]}),(0,et.jsx)(B,{error:a.error})]})}var Ln=require("react");var ua=require("react/jsx-runtime");function fn({label:e,onChange:t,onSubmit:n,...o}){return(0,ua.jsx)("textarea",{className:"cs-textarea cs-text-box",rows:1,"aria-label":e,placeholder:e,onChange:r=>t(r.target.value),onKeyDown:({key:r,ctrlKey:s,metaKey:i})=>r==="Enter"&&(s||i)&&n?.(),...o})}var Lu=0,da=0;function br(e){if(++Lu%10==0&&Date.now()-da>=50){da=Date.now(),setTimeout(e,0);return}let{port1:t,port2:n}=new MessageChannel;t.onmessage=()=>{t.close(),e()},n.postMessage(void 0)}var go=class e{diff(t,n,o={}){let r;typeof o=="function"?(r=o,o={}):"callback"in o&&(r=o.callback);let s=this.castInput(t,o),i=this.castInput(n,o),c=this.removeEmpty(this.tokenize(s,o)),a=this.removeEmpty(this.tokenize(i,o));return this.diffWithOptionsObj(c,a,o,r)}diffWithOptionsObj(t,n,o,r){var s;let i=_=>{let Ce=[];for(let mt=_;mt;){let rt=mt.previousComponent;delete mt.previousComponent,Ce.push(mt),mt=rt}Ce.reverse(),m&&(Ce=this.expandDiscarded(Ce,m,o));let ot=this.buildValues(Ce,n,t);if(ot=this.postProcess(ot,o),r){br(function(){r(ot)});return}else return ot},c=1,a=t.length+n.length;o.maxEditLength!=null&&(a=Math.min(a,o.maxEditLength));let l=(s=o.timeout)!==null&&s!==void 0?s:1/0,u=Date.now()+l,p=t.map(_=>this.normalizeToken(_,o)),d=n.map(_=>this.normalizeToken(_,o)),m=this.buildDiscardPlan(t,n,p,d,o),g=m?m.discard.oldSkNorm:p,y=m?m.discard.newSkNorm:d,h=y.length,v=g.length;if(m&&(a-=m.discard.discardedOld+m.discard.discardedNew),a<0){r&&br(function(){r(void 0)});return}let k={oldPos:-1,lastComponent:void 0},$=this.extractCommon(k,y,g,0,o);if(k.oldPos+1>=v&&$+1>=h)return i(k.lastComponent);let I=h+1,M=new Array(v+h+3);M[I]=k;let ve=-1/0,H=1/0;k.oldPos+1>=v&&(H=-1),$+1>=h&&(ve=1);let Qe=()=>{for(let _=Math.max(ve,-c);_<=Math.min(H,c);_+=2){let Ce,ot=M[I+_-1],mt=M[I+_+1];ot&&(M[I+_-1]=void 0);let rt=mt&&mt.oldPos-_<h,Un=ot&&ot.oldPos+1<v;if(!rt&&!Un){M[I+_]=void 0;continue}if(!Un||rt&&ot.oldPos<mt.oldPos?Ce=this.addToPath(mt,!0,!1,0,o):Ce=this.addToPath(ot,!1,!0,1,o),$=this.extractCommon(Ce,y,g,_,o),Ce.oldPos+1>=v&&$+1>=h)return i(Ce.lastComponent)||!0;M[I+_]=Ce,Ce.oldPos+1>=v&&(H=Math.min(H,_-1)),$+1>=h&&(ve=Math.max(ve,_+1))}c++};if(r)(function _(){br(function(){if(c>a||Date.now()>u)return r(void 0);Qe()||_()})})();else for(;c<=a&&Date.now()<=u;){let _=Qe();if(_)return _}}addToPath(t,n,o,r,s){let i=t.lastComponent;return i&&!s.oneChangePerToken&&i.added===n&&i.removed===o?{oldPos:t.oldPos+r,lastComponent:{count:i.count+1,added:n,removed:o,previousComponent:i.previousComponent}}:{oldPos:t.oldPos+r,lastComponent:{count:1,added:n,removed:o,previousComponent:i}}}extractCommon(t,n,o,r,s){let i=n.length,c=o.length,a=t.oldPos,l=a-r,u=0;for(;l+1<i&&a+1<c&&this.equals(o[a+1],n[l+1],s);)l++,a++,u++,s.oneChangePerToken&&(t.lastComponent={count:1,previousComponent:t.lastComponent,added:!1,removed:!1});return u&&!s.oneChangePerToken&&(t.lastComponent={count:u,previousComponent:t.lastComponent,added:!1,removed:!1}),t.oldPos=a,l}equals(t,n,o){return o.comparator?o.comparator(t,n):t===n}normalizeToken(t,n){return n.ignoreCase&&typeof t=="string"?t.toLowerCase():t}buildDiscardPlan(t,n,o,r,s){if(s.comparator||this.equals!==e.prototype.equals)return;let i=Math.min(o.length,r.length),c=0;for(;c<i&&o[c]===r[c];)c++;let a=new Set;for(let m=c;m<o.length;m++)a.add(o[m]);let l=new Set;for(let m=c;m<r.length;m++)l.add(r[m]);function u(m,g){let y=[],h=[];for(let v=c;v<m.length;v++)!Number.isNaN(m[v])&&g.has(m[v])&&(y.push(m[v]),h.push(v));return{skNorm:y,skToOrig:h}}let p=u(o,l),d=u(r,a);return{prefixLen:c,discard:{oldSkNorm:p.skNorm,newSkNorm:d.skNorm,oldSkToOrig:p.skToOrig,newSkToOrig:d.skToOrig,discardedOld:o.length-c-p.skNorm.length,discardedNew:r.length-c-d.skNorm.length}}}expandDiscarded(t,n,o){let{prefixLen:r,discard:s}=n,i=r+s.discardedOld+s.oldSkNorm.length,c=r+s.discardedNew+s.newSkNorm.length,a=[];function l(g,y,h){if(o.oneChangePerToken)for(let v=0;v<g;v++)a.push({added:y,removed:h,count:1});else g&&a.push({added:y,removed:h,count:g})}l(r,!1,!1);let u=0,p=0,d=r,m=r;for(let g of t)if(g.added)p+=g.count;else if(g.removed)u+=g.count;else{let y=0;for(let h=0;h<g.count;h++){let v=s.oldSkToOrig[u++],k=s.newSkToOrig[p++];(v!==d||k!==m)&&(l(y,!1,!1),y=0,l(v-d,!1,!0),l(k-m,!0,!1)),y++,d=v+1,m=k+1}l(y,!1,!1)}return l(i-d,!1,!0),l(c-m,!0,!1),a}removeEmpty(t){let n=[];for(let o=0;o<t.length;o++)t[o]&&n.push(t[o]);return n}castInput(t,n){return t}tokenize(t,n){return Array.from(t)}join(t){return t.join("")}postProcess(t,n){return t}get useLongestToken(){return!1}buildValues(t,n,o){let r=t.length,s=0,i=0,c=0;for(;s<r;s++){let a=t[s];if(a.removed)a.value=this.join(o.slice(c,c+a.count)),c+=a.count;else{if(!a.added&&this.useLongestToken){let l=n.slice(i,i+a.count);l=l.map(function(u,p){let d=o[c+p];return d.length>u.length?d:u}),a.value=this.join(l)}else a.value=this.join(n.slice(i,i+a.count));i+=a.count,a.added||(c+=a.count)}}return t}};var As=class extends go{tokenize(t){return t.slice()}join(t){return t}removeEmpty(t){return t}},Mu=new As;function pa(e,t,n){return Mu.diff(e,t,n)}var Fu=200;function vo([e,t,n]){return{line:e==="-"?t:n,isRemoved:e==="-"}}function wo(e,{line:t,isRemoved:n}){let o=vo(e);return o.line===t&&o.isRemoved===n}function fa(e,t,n){let o=l=>l.filter(u=>u[e.isRemoved?1:2]>0),[r,s]=[o(t),o(n)],i=r.findIndex(l=>wo(l,e)),c=pa(r,s,{comparator:(l,u)=>l[3]===u[3],timeout:Fu}),a=0;for(let{added:l,removed:u,count:p,value:d}of c??[]){if(l)continue;let m=u?void 0:d[i-a],g=()=>p<r.length&&!d.some(y=>/[\p{L}\p{N}]/u.test(y[3]));if(m)return g()||vo(m).isRemoved!==e.isRemoved?void 0:vo(m).line;a+=p}}var tt=require("react/jsx-runtime");function Es(e){return e.rows.find(t=>wo(t,e))?.[3]}function Os({draft:e,comments:t}){let{review:n}=f();return(0,tt.jsx)("button",{type:"button",className:"cs-icon-button","aria-label":n.removeComment,onClick:()=>t.set(e,void 0),children:(0,tt.jsx)(un,{size:12})})}function Is({draft:e,comments:t,autoFocus:n=!1}){let{review:o}=f();return(0,tt.jsxs)("div",{className:"cs-row cs-comment",children:[(0,tt.jsx)(fn,{label:o.comment,value:e.text,autoFocus:n,onChange:r=>t.set(e,r)}),(0,tt.jsx)(Os,{draft:e,comments:t})]})}function ma({comments:e}){let{review:t}=f();return e.all.filter(({isOutdated:n})=>n).map(n=>(0,tt.jsxs)("section",{className:"cs-stack","aria-label":t.outdatedComment,children:[(0,tt.jsxs)("div",{className:"cs-row cs-wrap",children:[(0,tt.jsx)(E,{tone:"warning",children:t.outdatedComment}),(0,tt.jsx)(X,{children:Pe(`${n.path}:${n.line}`)}),(0,tt.jsx)("span",{className:"cs-faint",children:t.lineWas}),(0,tt.jsx)(X,{children:Pe(Es(n)??"")})]}),(0,tt.jsx)(Is,{draft:n,comments:e})]},n.id))}var Fe=require("react/jsx-runtime"),Vu=(0,Ln.memo)(function({row:[t,n,o,r],index:s,tabIndex:i}){let{review:c}=f();if(t==="@"||t==="\\")return(0,Fe.jsx)("div",{className:"cs-hunk",children:t==="@"?Pe(r):c.noNewline});let a=(0,Fe.jsxs)(Fe.Fragment,{children:[(0,Fe.jsx)("span",{children:n||""}),(0,Fe.jsx)("span",{children:o||""})]});return(0,Fe.jsxs)("div",{className:"cs-diff-row","data-sign":t,children:[i===void 0?(0,Fe.jsx)("span",{className:"cs-gutter",children:a}):(0,Fe.jsx)("button",{type:"button",className:"cs-gutter","data-row":s,tabIndex:i,"aria-label":c.commentOn(o||n,t==="-"),children:a}),(0,Fe.jsx)("span",{className:"cs-sign",children:t}),(0,Fe.jsx)("code",{children:Pe(r)})]})});function Wu(e){let t=e.key==="ArrowDown"?1:e.key==="ArrowUp"?-1:0,n=t?[...e.currentTarget.querySelectorAll("[data-row]")]:[],o=n.indexOf(e.target);o<0||(e.preventDefault(),n[o+t]?.focus())}function kr({path:e,rows:t,comments:n}){let[o,r]=(0,Ln.useState)(),s=n?.all.filter(a=>a.path===e&&!a.isOutdated)??[],i=a=>s.find(l=>wo(a,l)&&a[3]===Es(l));function c({target:a}){let l=Number(a.closest("[data-row]")?.dataset.row),u=t[l];u&&(r(l),i(u)||n?.add(e,t,u))}return(0,Fe.jsx)("div",{className:"cs-diff",onClick:c,onKeyDown:Wu,children:t.map((a,l)=>{let u=i(a);return(0,Fe.jsxs)(Ln.Fragment,{children:[(0,Fe.jsx)(Vu,{row:a,index:l,tabIndex:n&&(l===(o??1)?0:-1)}),n&&u&&(0,Fe.jsx)(Is,{draft:u,comments:n,autoFocus:l===o})]},l)})})}var Xt=require("react/jsx-runtime");function ha({path:e,clash:{diff:t},busy:n,onReplace:o,onKeep:r}){let{losses:s}=f();return(0,Xt.jsxs)("div",{className:"cs-stack cs-clash",role:"group","aria-label":e,children:[(0,Xt.jsxs)("p",{children:[s.clash," ",t?s.clashLines:s.clashBinary]}),t&&(0,Xt.jsx)(kr,{path:e,rows:t.rows,comments:void 0}),t&&t.more>0&&(0,Xt.jsx)("p",{className:"cs-faint",children:s.clashMore(t.more)}),(0,Xt.jsxs)("div",{className:"cs-actions",children:[(0,Xt.jsx)(x,{variant:"ghost",disabled:n,onClick:r,children:s.keepFile}),(0,Xt.jsx)(x,{disabled:n,onClick:o,children:s.replaceFile})]})]})}var le=require("react/jsx-runtime"),Bu=5;function va(){return sn("restored",void 0)}function wa(){let{losses:e}=f(),[t,n]=va(),o=V(({sections:r})=>r.changes?.reversible.some(({action:s})=>s===t?.action));return t&&o&&(0,le.jsx)(_n,{action:t.action,onClose:()=>n(void 0),children:e.restored(t.files)},t.action)}function ya({ids:e}){let{losses:t}=f();return e.map(n=>n?(0,le.jsx)(j,{id:n},n):(0,le.jsx)("span",{children:t.you},"person"))}function ba({losses:e}){let{page:t}=S(),{losses:n,dismiss:o}=f(),r=D(),[,s]=va(),[i,c]=(0,ga.useState)({}),[a]=e;if(!a)return null;let l=(y,h)=>c(v=>({...v,[y]:h}));function u(y,h){let v,k=Zn(y,async({root:$,id:I})=>{let M=await J(t,"restore",{root:$,id:I,replacing:h,action:v?.action});l(I,M.clash),M.action&&(v={action:M.action,files:(v?.files??0)+1})});r.attempt(()=>k.finally(()=>v&&s(v)))}function p(y){let h=i[y.id];return h&&(0,le.jsx)(ha,{path:y.path,clash:h,busy:r.busy,onReplace:()=>u([y],h.present),onKeep:()=>l(y.id,void 0)})}let d=e.filter(({canRestore:y})=>y),m=()=>r.attempt(()=>Zn(e,({root:y,id:h})=>J(t,"dismiss-loss",{root:y,id:h}))),g=(0,le.jsxs)(le.Fragment,{children:[(0,le.jsx)(x,{variant:"ghost",disabled:r.busy,onClick:m,children:o}),(0,le.jsx)(x,{variant:"primary",disabled:r.busy||d.length===0,onClick:()=>u(d),children:d.length>1?n.restoreAll(d.length):n.restore})]});return(0,le.jsxs)(He,{kind:n.title,tone:"error",subject:(0,le.jsx)(ya,{ids:a.owners}),actions:g,error:r.error,children:[(0,le.jsxs)("div",{className:"cs-row cs-wrap cs-facts",children:[(0,le.jsxs)("span",{className:"cs-row cs-wrap",children:[a.by.length>1?n.byOneOf:n.by,(0,le.jsx)(ya,{ids:a.by})]}),(0,le.jsx)(qt,{time:a.at}),e.some(({mayBePersons:y})=>y)&&(0,le.jsx)("span",{children:n.mayBeYours})]}),(0,le.jsx)(Me,{first:Bu,children:e.map(y=>(0,le.jsxs)("li",{className:"cs-row cs-wrap cs-loss",title:y.root,children:[(0,le.jsx)(X,{children:y.path}),(0,le.jsx)(E,{children:y.wasDeleted?n.deleted:n.overwritten}),!y.canRestore&&(0,le.jsx)("span",{className:"cs-faint",children:n.noCopy}),y.canRestore&&d.length>1&&(0,le.jsx)("button",{type:"button",className:"cs-more cs-link",disabled:r.busy,onClick:()=>u([y]),children:n.restore}),p(y)]},y.id))})]})}var ze=require("react/jsx-runtime"),ju=A(b({id:w(),selected:A(w()),custom:ls(w())}));function qu({item:{question:e,detail:t,options:n,multiSelect:o},reply:r,onChange:s,onSubmit:i}){let{needs:c}=f(),{id:a,selected:l,custom:u=""}=r;function p(d){let m=l.filter(g=>g!==d);s(o?{...r,selected:l.includes(d)?m:[...m,d]}:{id:a,selected:[d]})}return(0,ze.jsxs)("div",{className:"cs-labelled",role:"group","aria-label":e,children:[(0,ze.jsx)(Qn,{children:[e,t].filter(Boolean).join(`
`)}),n.map(({label:d,description:m})=>(0,ze.jsxs)("label",{className:"cs-choice",children:[(0,ze.jsx)("input",{type:o?"checkbox":"radio",checked:l.includes(d),onChange:()=>p(d)}),(0,ze.jsxs)("span",{className:"cs-row cs-wrap",children:[(0,ze.jsx)(N,{children:d}),(0,ze.jsx)("span",{className:"cs-faint",children:m&&(0,ze.jsx)(N,{children:m})})]})]},d)),(0,ze.jsx)(fn,{label:n.length>0?c.otherAnswer:c.yourAnswer,value:u,onChange:d=>s({id:a,selected:o?l:[],custom:d}),onSubmit:i})]})}function ka({id:e,sessionId:t,questions:n}){let{needs:o}=f(),r=D(),s=ne(S().page.questions).get(t),i=S().memory.unsentCell(`replies ${t} ${e}`,ju,[]),c=ne(i),a=s?.items.map(({question:h})=>h).join(`
`)===n.join(`
`)?s:void 0,l=(0,ze.jsx)(j,{id:t});if(!a)return(0,ze.jsx)(He,{kind:o.question,subject:l,actions:(0,ze.jsx)(xn,{id:t}),children:(0,ze.jsx)(Qn,{children:n.join(`
`)||o.plan})});let u=h=>c.find(v=>v.id===h.id)??{id:h.id,selected:[]},p=a.items.map(u).map(({custom:h,...v})=>h?.trim()?{...v,custom:h.trim()}:v),d=p.every(({selected:h,custom:v})=>h.length>0||v);function m(){!d||r.busy||r.attempt(async()=>{if(!await a?.answer(p))throw new Ge({error:o.answerNotTaken});i.set([])})}function g(h){a?.engage(),i.set([...c.filter(v=>v.id!==h.id),h])}let y=(0,ze.jsx)(x,{variant:"primary",disabled:!d||r.busy,onClick:m,children:o.answer});return(0,ze.jsx)(He,{kind:o.question,subject:l,actions:y,error:r.error,children:a.items.map(h=>(0,ze.jsx)(qu,{item:h,reply:u(h),onChange:g,onSubmit:m},h.id))})}var Nn=require("react/jsx-runtime");function Sn({of:e,action:t}){let n=f(),{sessionId:o,cut:r,continuing:s}=e,i=t.busy||s;return(0,Nn.jsxs)(Nn.Fragment,{children:[r&&(0,Nn.jsx)(x,{variant:"ghost",disabled:i,onClick:()=>t.send("dismiss-interruption",{sessionId:o}),children:n.dismiss}),(0,Nn.jsx)(x,{variant:r?"primary":"outline",disabled:i,onClick:()=>t.send("continue",{sessionId:o}),children:s?n.resume.continuing:n.resume.continue})]})}var lt=require("react/jsx-runtime"),Hu=["unknown","approvals","jobs","questions","notStarted"];function xr({cut:e,waiting:t,failure:n}){let{resume:o}=f();if(!e)return null;let r=Hu.flatMap(c=>e[c].map(a=>({kind:c,text:a}))),s=[e.subagents.length>0&&o.subagents(e.subagents.length),e.background&&o.background,e.lostMessage&&o.lostMessage].filter(Boolean),i=[...s,r.length+s.length===0&&!n&&o.reply,t&&o.waiting(t)].filter(Boolean);return(0,lt.jsxs)(lt.Fragment,{children:[r.length>0&&(0,lt.jsx)("ul",{className:"cs-list cs-cut-off",children:r.map(({kind:c,text:a},l)=>(0,lt.jsxs)("li",{children:[(0,lt.jsx)("span",{className:"cs-soft",children:o.calls[c]})," ",c==="questions"?(0,lt.jsx)(N,{children:a}):(0,lt.jsx)(X,{children:a})]},l))}),i.length>0&&(0,lt.jsx)("p",{className:"cs-soft",children:i.join(" ")}),n&&(0,lt.jsx)("p",{className:"cs-error",role:"alert",children:(0,lt.jsx)(N,{children:o.failed(n)})})]})}var Tn=require("react/jsx-runtime");function be({label:e,children:t}){return(0,Tn.jsxs)("div",{className:"cs-labelled",role:"group","aria-label":e,children:[(0,Tn.jsx)("div",{className:"cs-label","aria-hidden":!0,children:e}),t]})}function ut({label:e,items:t}){return t.length===0?null:(0,Tn.jsx)(be,{label:e,children:(0,Tn.jsx)("ul",{className:"cs-list",children:t.map((n,o)=>(0,Tn.jsx)("li",{children:n},o))})})}var Cn=require("react/jsx-runtime");function Nr({of:{sessionId:e,prompts:t},action:n}){let{resume:o}=f();return t.length===0?null:(0,Cn.jsx)(be,{label:o.queued,children:(0,Cn.jsx)("ul",{className:"cs-list cs-cut-off",children:t.map(({id:r,text:s})=>(0,Cn.jsxs)("li",{className:"cs-row",children:[(0,Cn.jsx)("span",{className:"cs-grow cs-said cs-text",children:L(s)||o.attachmentOnly}),(0,Cn.jsx)(x,{disabled:n.busy,onClick:()=>n.send("drop-prompt",{sessionId:e,promptId:r}),children:o.drop})]},r))})})}var ue=require("react/jsx-runtime");function xa(e){let t=f(),n=D(),{sessionId:o}=e;return(0,ue.jsxs)(He,{kind:t.lineStatus.interrupted,subject:(0,ue.jsx)(j,{id:o}),actions:(0,ue.jsx)(Sn,{of:e,action:n}),error:n.error,children:[(0,ue.jsx)(xr,{...e}),(0,ue.jsx)(Nr,{of:e,action:n})]})}function Na({sessionId:e,turn:t,error:n}){let{needs:o,lineStatus:r,dismiss:s}=f(),i=D(),c=(0,ue.jsxs)(ue.Fragment,{children:[(0,ue.jsx)(x,{variant:"ghost",disabled:i.busy,onClick:()=>i.send("dismiss-failed-turn",{sessionId:e,turn:t}),children:s}),(0,ue.jsx)(xn,{id:e})]});return(0,ue.jsxs)(He,{kind:r.failed,tone:"error",subject:(0,ue.jsx)(j,{id:e}),actions:c,error:i.error,children:[(0,ue.jsx)("p",{className:"cs-soft",children:(0,ue.jsx)(N,{children:n??o.outputLimit})}),(0,ue.jsx)("p",{className:"cs-faint",children:o.writeThere})]})}function Sa({sessionId:e,tasks:t}){let{needs:n}=f(),o=D(),r=R("interruptions")?.find(i=>i.sessionId===e),s=r?(0,ue.jsx)(Sn,{of:r,action:o}):(0,ue.jsx)(xn,{id:e});return(0,ue.jsxs)(He,{kind:n.held,subject:(0,ue.jsx)(j,{id:e}),actions:s,error:o.error,children:[(0,ue.jsx)("p",{children:(0,ue.jsx)(N,{children:n.holdsUp(t.map(({title:i})=>i))})}),(0,ue.jsx)(zn,{reason:t[0]?.note})]})}var qa=require("react");var bo=require("react/jsx-runtime");function Mn({items:e}){let{say:t}=f();return e.map((n,o)=>(0,bo.jsxs)("p",{className:"cs-finding",children:[(0,bo.jsx)(Uo,{}),(0,bo.jsx)(ln,{children:t(n)})]},o))}var dt=require("react/jsx-runtime");function Ds(e){return e.code==="exited"?e.params.exitCode===0?"done":"error":["timed-out","timed-out-after","killed"].includes(e.code)?"error":"quiet"}function Sr({command:e,ended:t,output:n,log:o,isOfMerge:r}){let{evidence:s,say:i}=f();return(0,dt.jsxs)(be,{label:r?s.checkOfMerge:s.check,children:[(0,dt.jsxs)("div",{className:"cs-command",children:[(0,dt.jsx)(X,{children:e}),t&&(0,dt.jsx)(E,{tone:Ds(t),children:i(t)})]}),n&&(0,dt.jsx)(je,{code:!0,children:n}),o&&(0,dt.jsxs)("p",{className:"cs-faint",children:[s.wholeOutput," ",(0,dt.jsx)(X,{children:o})]})]})}function Tr({files:e,more:t}){let n=f(),{leftOut:o}=n.evidence;return(0,dt.jsx)(ut,{label:t>0?`${o} (${n.more(t)})`:o,items:e.map(({path:r,reason:s},i)=>(0,dt.jsxs)("div",{className:"cs-command",children:[(0,dt.jsx)(X,{children:r}),(0,dt.jsx)(E,{children:n.say(s)})]},i))})}var mn=w(),Cr=C(),Ta={"gap-no-git":{},"gap-home":{},"gap-slow":{},"gap-crowded":{limit:Cr},"gap-large":{files:K,megabytes:Cr},"gap-left-out":{files:Cr},"gap-disk":{error:mn},"gap-full":{files:Cr}},Ca={"undo-conflict":{},"undo-committed":{},"undo-partly-committed":{},"undo-in-commit":{},"undo-commit-unknown":{},"undo-still-staged":{},"undo-moved-here":{},"undo-taken-away":{},"undo-forgotten":{},"undo-unrecorded":{},"undo-not-covered":{why:pe(Ta)},"undo-no-copy":{},"undo-blocked":{},"undo-moved-on":{},"undo-unwritable":{error:mn}},Uu=pe(Ca),$a={...Ta,...Ca,"changes-off":{},"changes-own-checkout":{},"restore-needs-path":{},"nothing-to-restore":{path:mn},"version-unknown":{path:mn,label:mn},"not-restored":{path:mn,why:Uu},"restore-clash":{path:mn,going:K,label:T(mn)},"loss-gone":{},"nothing-to-take-back":{}};var Xe=w(),Aa={"checkout-remade":{damage:ye(["gone","incomplete","emptied"]),hadUnsavedWork:Ve(),lost:K}},Ra={...Aa,"changed-nothing":{},"fails-as-it-was":{files:K,ended:st},"conflict-untouched":{files:K},"taken-out-is-back":{lines:K},"target-lines-dropped":{lines:K},"key-added":{files:K},"bulk-added":{files:K},"submodule-changed":{files:K},"untracked-by-worker":{files:K},"markers-left":{files:K},"left-in-stash":{files:K},"left-on-other-commit":{},"needs-left-out":{files:K,ended:st},"check-names-checkout":{path:Xe},"search-path-in-checkout":{variable:Xe,path:Xe},"link-into-checkout":{path:Xe},"imported-other-copy":{files:K},"python-reads-checkout":{},"hook-refused":{ended:st,output:Xe},"not-reviewed":{cause:it}},Ea={...Ra,"task-in-doubt":{task:Xe,title:Xe,doubt:pe(Ra)}},Ps={"left-out-key":{},"left-out-large":{},"left-out-link":{},"left-out-ignored":{},"left-out-cache":{},"left-out-repository":{},"left-out-check":{},"left-out-setup":{}},Oa={"checked-apart":{},"edits-mixed":{files:K},"checked-among-others":{cause:it}},Ia={...Ea,...Oa,"nothing-ran":{},"unread-powershell":{},"no-test-run":{},"last-run-unknown":{command:Xe},"last-run-failed":{command:Xe,ended:st},"last-run-unfinished":{command:Xe,ended:st},"exit-of-later-part":{command:Xe},"changed-after-run":{files:Xe},"still-in-background":{command:Xe},"worked-elsewhere":{folder:Xe}},Da={"person-steered":{messages:C()},"team-stays":{names:Xe},"summary-by-agent":{},"summary-from-log":{}},Ig=pe(Oa),Dg=pe(Aa),Pa=pe(Ea),Pg=pe(Ps);function za(e){return e!=="left-out-cache"&&e!=="left-out-repository"}var $r={"held-moving":{},"held-interrupted":{},"held-stopped":{},"held-refused":{},"held-archived":{},"held-offline":{},"held-idle":{},"held-elsewhere":{},"held-budget":{}},zs={"target-gone":{},"target-archived":{},"removed-from-queue":{},verbatim:St.verbatim},_a=pe(zs);var Zt=w(),_s={"merge-impossible":{cause:it},"merge-worktree-in-use":{},"merge-cut-off":{cause:it},"merge-doubtful":{task:Zt,doubts:we(A(Pa),Kt())},"merge-changed-since-card":{},"merge-conflict-sent-back":{target:Zt,files:K},"merge-conflict":{target:Zt,files:K},"merge-check-failed":{ended:st,files:K},"merge-checkout-dirty":{files:K,checkout:T(Zt)},"merge-checkout-busy":{},"merge-checkout-locked":{file:Zt},"merge-checkout-switched":{target:Zt},"merge-files-claimed":{files:K},"merge-target-moved":{target:Zt},"plan-unfinished":{tasks:K},"plan-conflict":{target:Zt},"plan-check-failed":{ended:st,output:Zt},"plan-stuck":{cause:it},"kept-in-use":{}},Gu={..._s,...St},Rr=pe(Gu);var pt=w(),Ls={"notice-continuing":{},"notice-restart":{},"notice-task-cancelled":{task:pt},"notice-task-merged":{task:pt},"notice-task-discarded":{task:pt},"notice-task-amended":{task:pt},"notice-retry":{},"notice-budget-raised":{},"notice-task-goes-on":{task:pt},"notice-files-free":{paths:pt},"notice-claim-ended":{paths:pt},"notice-work-lost":{paths:pt},"notice-work-changed":{paths:pt},"notice-work-undone":{paths:pt},"notice-work-back":{paths:pt},"notice-overwrote":{paths:pt},"notice-others-at-work":{sessions:C()},"notice-wrap-up":{},"notice-handed-off":{successor:pt},verbatim:St.verbatim},Ug=pe(Ls);var Ku=ye(["stopped","cut-short","background","unknown-call"]),Yu=ye(["wait","todo","carry-on","finish"]),La={"summary-state":{},"summary-no-reply":{},"summary-open":{items:A(Ku),todos:C()},"summary-next":{step:T(Yu)},"report-sent-back":{}};var W=w(),Fa=we(A(W),Kt()),Ma=ye(gn),Ju=ye(["empty","unclosed","unsupported","alternatives"]),Xu={"host-unusable":{members:Fa},"second-host":{file:W},"ledger-damaged":{path:W,place:T(W)},"ledger-newer":{path:W,format:C()},"ledger-unopenable":{path:W,detail:W}},Va={...Xu,"ledger-unwritable":{path:W,detail:W},"shutting-down":{},"member-missing":{member:W},"member-changed":{member:W},"feature-off":{feature:Ma},"feature-unavailable":{feature:Ma,members:Fa},"no-action":{},"request-malformed":{place:T(W)},"no-session":{},"no-task":{},"changed-since-shown":{},"not-in-diff":{},"budget-too-low":{spent:C()},"undo-while-at-work":{},"session-archived":{},"no-working-directory":{},"handed-off":{},"not-interrupted":{},"already-handed-off":{successor:W},"handoff-not-due":{},"handoff-of-nothing":{},"handoff-unread":{},"handoff-leaves-team":{names:W},"next-too-long":{length:C(),limit:C()},"successor-not-made":{cause:it},"merge-usage":{},"no-worktree":{task:W},"task-still-open":{task:W,status:W},"task-never-started":{task:W},"task-in-plan":{task:W,plan:W},"task-discarded":{task:W},"amend-merged":{task:W},"amend-not-kept":{task:W},"amend-archived":{task:W},"amend-owner-first":{task:W},"discard-merged":{task:W},"not-left-out":{task:W,path:W},"merge-refused":{why:Rr,output:W,log:T(W)},"release-needs-path":{},"nobody-holds":{path:W},"path-unusable":{path:W,flaw:Ju},"path-outside":{path:W,workspace:W}};var me=w(),Ms={"awaits-task":{task:me,until:ye(["complete","merged","landed"])},"awaits-repair":{task:me},"provider-down":{name:me},"worker-awaits-decision":{task:me},"worker-busy":{task:T(me)},"leader-archived":{},"leader-halted":{},"no-free-slot":{maxWorkers:C()},"claims-unavailable":{members:we(A(me),Kt())},"paths-held":{path:me},"awaits-approval":{tool:me},"awaits-answer":{},"awaits-file":{path:T(me)},"awaits-reminder":{dueAt:C()},"cut-off-by-restart":{},"awaits-decision":{stated:me,doubt:T(ye(["not-done","not-restated"]))},"stopped-in-plan":{},"provider-failed":{provider:me,detail:me},"provider-given-up":{provider:me,detail:me},"provider-refused":{provider:me,detail:me},"going-in-circles":{call:me,rounds:C()},"budget-spent":{of:me,budget:C()},silent:{since:C()},"empty-reply":{},"stopped-short":{stated:me},"output-limit":{},"turn-error":{detail:me},"turn-unknown":{kind:me},"worker-not-started":{cause:it},"worker-gone":{},"brief-refused":{},"not-committed":{cause:it},"conflict-left":{files:K},"check-failed":{ended:st,run:C(),runsAllowed:C()},"not-landed":{why:Rr},undone:{files:C()},"cancelled-by-leader":{},"cancelled-by-person":{},discarded:{},"worker-stopped":{},"worker-stopped-waiting":{},"worker-archived":{},"turn-aborted":{detail:T(me)},"leader-gone":{},"brief-lost":{why:T(_a)},"predecessor-ended":{task:me,status:ye(["failed","cancelled"])}},Zu={...Ms,...$r,verbatim:St.verbatim},rv=pe(Zu);var Qu={...hs,...St,...$r,...zs,...Ms,..._s,...Ia,...Ps,...Da,...Ls,...La,...Va,...$a},Ar=pe(Qu);var Et=Jn([Ar,we(w(),Yt(e=>({code:"verbatim",params:{text:e}})))]);var ke=require("react/jsx-runtime"),ed=b({verdict:ye(["passed","doubtful","failed","unchecked"]),check:T(b({command:w(),ended:T(Et),output:T(w()),log:T(w()),isOfMerge:T(Ve())})),findings:A(Et),files_changed:A(w()),files_changed_more:C(),diffstat:T(b({added:C(),removed:C()})),left_out:T(A(b({path:w(),reason:Et})),[]),left_out_more:T(C(),0),usage:T(b({requests:C(),input:C(),cached:C(),output:C()})),commands:T(A(b({command:w(),ended:Et})),[]),commands_more:T(C(),0)});function Er({data:e}){let{evidence:t,say:n,more:o}=f(),r=Be(ed,e);if(!r.success)return null;let{verdict:s,check:i,findings:c,files_changed:a,files_changed_more:l,diffstat:u,left_out:p,left_out_more:d,usage:m,commands:g,commands_more:y}=r.output;return(0,ke.jsxs)("section",{className:"cs-evidence","aria-label":t.title,children:[(0,ke.jsxs)("div",{className:"cs-row cs-wrap",children:[(0,ke.jsx)("strong",{children:t.title}),(0,ke.jsx)(E,{tone:Ko[s],children:t.verdicts[s]}),(0,ke.jsx)("span",{className:"cs-faint",children:t.source})]}),i&&(0,ke.jsx)(Sr,{...i}),(0,ke.jsx)(Mn,{items:c}),(0,ke.jsx)(be,{label:t.files,children:(0,ke.jsxs)("div",{className:"cs-chips",children:[a.map((h,v)=>(0,ke.jsx)(X,{children:h},v)),a.length===0&&(0,ke.jsx)("span",{className:"cs-soft",children:t.none}),l>0&&(0,ke.jsx)("span",{className:"cs-faint",children:o(l)}),u&&a.length>0&&(0,ke.jsx)("span",{className:"cs-faint",children:`+${u.added} −${u.removed}`})]})}),(0,ke.jsx)(Tr,{files:p,more:d}),(0,ke.jsx)(ut,{label:y>0?t.lastCommands(g.length,g.length+y):t.commands,items:g.map(({command:h,ended:v},k)=>(0,ke.jsxs)("div",{className:"cs-command",children:[(0,ke.jsx)(X,{children:h}),(0,ke.jsx)(E,{tone:Ds(v),children:n(v)})]},k))}),m&&m.requests>0&&(0,ke.jsx)("p",{className:"cs-faint",children:t.usage(m.requests,Ke(m.input),Ke(m.cached),Ke(m.output))})]})}var Vs=require("react/jsx-runtime");function Fs({phrases:e,children:t}){return(0,Vs.jsx)($t,{children:Ci(t,e,ne(S().page.language))})}function Or({children:e}){return(0,Vs.jsx)(Fs,{phrases:[{code:"report-sent-back"}],children:e})}var Oe=require("react/jsx-runtime");function Ir({task:e}){let{tasks:t,cards:n,loading:o,say:r}=f(),s=V(({sections:a})=>a.lines?.find(l=>e.open&&l.sessionId===e.worker)),{value:i,error:c}=Ae("task",{taskId:e.id},[e,s?.activeAt,s?.context]);return i?(0,Oe.jsxs)("div",{className:"cs-stack cs-task-details",children:[e.worker&&(0,Oe.jsx)(be,{label:t.worker,children:(0,Oe.jsx)("div",{className:"cs-row",children:(0,Oe.jsx)(j,{id:e.worker})})}),e.budget!==void 0&&(0,Oe.jsx)("p",{className:"cs-faint",children:t.budget(Ke(e.budget))}),e.merge&&e.merge.state!=="discarded"&&(0,Oe.jsxs)(be,{label:n.worktree,children:[(0,Oe.jsx)("p",{children:(0,Oe.jsx)(N,{children:t.mergeInto(e.merge.target,e.merge.commit?.slice(0,7))})}),e.merge.reason&&(0,Oe.jsx)("p",{className:"cs-soft",children:(0,Oe.jsx)(N,{children:e.merge.commit?t.staysOnDisk(r(e.merge.reason)):r(e.merge.reason)})})]}),i.brief&&(0,Oe.jsx)(be,{label:n.brief,children:(0,Oe.jsx)($t,{children:i.brief})}),(i.report||!e.open)&&(0,Oe.jsx)(be,{label:e.open?t.latestWords:t.report,children:i.report?(0,Oe.jsx)(Or,{children:i.report}):(0,Oe.jsx)("p",{className:"cs-soft",children:t.noReport})}),e.worker&&e.status!=="queued"&&(0,Oe.jsx)(Er,{data:i.evidence})]}):c?(0,Oe.jsx)(B,{error:c}):(0,Oe.jsx)("p",{className:"cs-faint",children:o})}var Wa=require("react");var he=require("react/jsx-runtime");function Ws({task:e,action:t}){let{tasks:n}=f(),o=(R("tasks")??[]).filter(({id:r})=>e.endsToo.includes(r)).map(({title:r})=>r);return(0,he.jsxs)("div",{className:"cs-row cs-wrap cs-confirm",children:[(0,he.jsxs)("p",{className:"cs-lead",children:[n.confirm," ",o.length>0&&(0,he.jsx)(N,{children:n.endsToo(o)})]}),(0,he.jsx)(x,{variant:"primary",disabled:t.busy,onClick:()=>t.send("cancel-task",{taskId:e.id,version:e.version}),children:n.confirmCancel})]})}function Fn({task:e,isChosen:t=!1}){let{tasks:n,taskStatus:o,say:r}=f(),s=D(),[i,c]=sn(`${t?"chosen":"open"} ${e.id}`,t),[a,l]=(0,Wa.useState)(!1),u=e.plan!==void 0&&e.status!=="completed"&&!e.isChecking,p=e.worker!==void 0&&e.status!=="queued"&&(e.status!=="waiting"||e.merge);return(0,he.jsxs)("li",{className:"cs-task",children:[(0,he.jsxs)("div",{className:"cs-row",children:[(0,he.jsxs)("button",{type:"button",className:"cs-row cs-grow cs-task-title","aria-expanded":i,onClick:()=>c(!i),children:[(0,he.jsx)(Ft,{size:12,className:"cs-chevron"}),(0,he.jsx)(Jt,{...e})]}),(0,he.jsx)(qt,{time:e.at}),p&&(0,he.jsx)(qe,{id:e.id,variant:"ghost"}),e.open&&(0,he.jsx)(x,{variant:"ghost",disabled:s.busy,onClick:()=>l(!a),children:a?n.keep:n.cancel})]}),(0,he.jsxs)("div",{className:"cs-chips",children:[u&&(0,he.jsx)(E,{tone:Re[e.status],children:o[e.status]}),e.isChecking?(0,he.jsx)(E,{tone:"ongoing",children:n.checking}):(0,he.jsx)(Vt,{work:e})]}),e.note&&(0,he.jsx)("p",{className:i?"cs-faint":"cs-faint cs-one-line",children:(0,he.jsx)(N,{children:r(e.note)})}),a&&e.open&&(0,he.jsx)(Ws,{task:e,action:s}),(0,he.jsx)(B,{error:s.error}),i&&(0,he.jsx)(Ir,{task:e})]})}var Ba=require("react");var ko=require("react/jsx-runtime");function _e({label:e,startsOpen:t=!1,children:n}){let[o,r]=(0,Ba.useState)(t);return(0,ko.jsxs)("div",{className:"cs-fold",children:[(0,ko.jsxs)("button",{type:"button",className:"cs-more","aria-expanded":o,onClick:()=>r(!o),children:[(0,ko.jsx)(Ft,{size:12,className:"cs-chevron"}),e]}),o&&n]})}var Ht=require("react/jsx-runtime"),td=1e3;function $n(e){return rr(R("tasks")?.filter(t=>t.plan===e)??[])}function Bs(e){return V(({sections:{tasks:t=[],tokens:n}})=>t.reduce((o,{id:r,plan:s})=>o+(r===e||s===e?n?.[r]??0:0),0))}function Dr({plan:e}){let{plans:t,context:n,duration:o}=f(),r=$n(e.id),s=Bs(e.id),i=On(e.open?td:void 0),c=r.filter(({status:a})=>a==="completed").length;return(0,Ht.jsxs)(Ht.Fragment,{children:[(0,Ht.jsxs)("span",{className:"cs-meter",children:[(0,Ht.jsx)("span",{className:"cs-progress","aria-hidden":!0,children:r.map(({id:a,status:l})=>(0,Ht.jsx)("span",{"data-tone":Re[l]},a))}),t.progress(c,r.length)]}),(0,Ht.jsx)("span",{children:o((e.open?i:e.at)-e.createdAt)}),(0,Ht.jsx)("span",{children:e.budget?n.of(Ke(s),Ke(e.budget)):n.tokens(Ke(s))})]})}var nd=/^\d{1,3}(?:[,_ ]\d{3})+(?=\.\d+$|$)/,od={"":1,k:1e3,m:1e6,万:1e4,亿:1e8};function xo(e,t=!1){let n=e.normalize("NFKC").replaceAll("。",".").trim();return t?n:n.replace(nd,o=>o.replace(/\D/g,""))}function No(e){return Number(e.toPrecision(14))}function ja(e){let[,t,n=""]=/^(\d+(?:\.\d+)?) ?([km万亿]?)$/.exec(xo(e).toLowerCase())??[],o=No(Number(t)*(od[n]??1));return Number.isSafeInteger(o)?o:void 0}var O=require("react/jsx-runtime");function Ha({ids:e}){let{needs:t}=f(),{plans:n=[],tasks:o=[]}=V(s=>s.sections),r=[...n,...o].filter(({id:s})=>e.includes(s)).map(({title:s})=>s);return r.length>0&&(0,O.jsx)("p",{children:(0,O.jsx)(N,{children:t.holdsUp(r)})})}function Ua({task:e,action:t}){let n=()=>t.send("dismiss-task",{taskId:e.id,version:e.version});return(0,O.jsx)(x,{variant:"ghost",disabled:t.busy,onClick:n,children:f().dismiss})}function Ga({task:e,kind:t}){let{page:n}=S(),{needs:o,tasks:r}=f(),s=D(),[i,c]=(0,qa.useState)(!1),{id:a,version:l,note:u,holdsUp:p}=e,[d,m]=An(`words ${a} ${l}`),g=u?.code==="awaits-decision",{value:y}=Ae("task",g?{taskId:a}:null,e.since),h=e.open&&!u?.code.startsWith("provider-"),v=d.trim()||(h&&!g?o.carryOn:""),k=!s.busy&&(v!==""||!h);function $(){k&&s.attempt(()=>J(n,"carry-on",{taskId:a,version:l,words:v}).then(()=>m("")))}let I=(0,O.jsxs)(O.Fragment,{children:[t==="failure"&&p.length===0&&(0,O.jsx)(Ua,{task:e,action:s}),p.length>0&&(0,O.jsx)(x,{variant:"ghost",disabled:s.busy,onClick:()=>c(!i),children:i?r.keep:o.giveUp}),t==="failure"&&!!e.merge?.diffstat?.files&&(0,O.jsx)(qe,{id:a}),(0,O.jsx)(x,{variant:"primary",disabled:!k,onClick:$,children:g?o.answer:o.retry})]}),M=y?.question;return(0,O.jsxs)(He,{kind:e.status==="cancelled"?o.stopped:o[t],tone:t==="failure"?"error":"warning",subject:(0,O.jsx)(Jt,{...e}),actions:I,error:s.error,children:[(!M||g&&u.params.doubt)&&(0,O.jsx)(zn,{reason:u}),M&&(0,O.jsx)(Qn,{children:M}),(0,O.jsx)(Ha,{ids:p}),i&&(0,O.jsx)(Ws,{task:e,action:s}),(0,O.jsx)(fn,{label:g?o.yourAnswer:o.hint,value:d,onChange:m,onSubmit:$}),(0,O.jsx)(_e,{label:o.details,children:(0,O.jsx)(Ir,{task:e})})]})}function Ka({work:e}){let{needs:t}=f(),n=D(),{id:o,version:r,budget:s=0}=e,i=Bs(o),[c,a]=sn(`budget ${o} ${s}`,void 0),l=c??Number((2*Math.max(s,i)).toPrecision(2)).toLocaleString("en");function u(){let d=ja(l);d!==void 0&&(d===0||d>i)?n.send("set-budget",{taskId:o,version:r,budget:d}):n.attempt(()=>Promise.reject(new Ge({error:t.wrongBudget(i)})))}let p=(0,O.jsx)(x,{variant:"primary",disabled:n.busy,onClick:u,children:t.raise});return(0,O.jsxs)(He,{kind:t.budget,subject:(0,O.jsx)(Jt,{...e}),actions:p,error:n.error,children:[(0,O.jsx)("p",{className:"cs-soft",children:t.spent(i,s)}),(0,O.jsxs)("label",{className:"cs-row cs-wrap",children:[t.newBudget,(0,O.jsx)(at,{className:"cs-input cs-amount",value:l,onChange:d=>a(d.target.value),onKeyDown:d=>d.key==="Enter"&&!d.nativeEvent.isComposing&&u()})]})]})}function Ya({work:e}){let{needs:t}=f(),n=D(),{id:o,status:r,merge:s}=e,i="holdsUp"in e?e.holdsUp:[],c=(0,O.jsxs)(O.Fragment,{children:["holdsUp"in e&&i.length===0&&(0,O.jsx)(Ua,{task:e,action:n}),(0,O.jsx)(qe,{id:o,variant:"primary"})]}),a=r==="failed"||s?.state==="refused";return(0,O.jsxs)(He,{kind:t.review,tone:a?"warning":"done",subject:(0,O.jsx)(Jt,{...e}),actions:c,error:n.error,children:[(0,O.jsxs)("div",{className:"cs-row cs-wrap",children:[(0,O.jsx)(Vt,{work:e}),s?.diffstat&&(0,O.jsx)(Qo,{...s.diffstat})]}),(0,O.jsx)(zn,{reason:s?.reason}),(0,O.jsx)(Ha,{ids:i})]})}function Ja({work:e,kind:t}){let{needs:n}=f(),o="worker"in e&&e.worker;return(0,O.jsxs)(He,{kind:n[t],subject:(0,O.jsx)(Jt,{...e}),actions:(0,O.jsx)(qe,{id:e.id}),children:[(0,O.jsx)(zn,{reason:e.note}),o&&(0,O.jsx)("div",{className:"cs-row",children:(0,O.jsx)(j,{id:o})})]})}var oe=require("react/jsx-runtime"),rd=12;function sd({need:e}){switch(e.kind){case"approval":return(0,oe.jsx)(aa,{...e.view});case"question":return(0,oe.jsx)(ka,{...e.view});case"interrupted":return(0,oe.jsx)(xa,{...e.view});case"failedTurn":return(0,oe.jsx)(Na,{...e.view});case"held":return(0,oe.jsx)(Sa,{sessionId:e.sessionId,tasks:e.view});case"loss":return(0,oe.jsx)(ba,{losses:e.view});case"review":return(0,oe.jsx)(Ya,{work:e.view});case"budget":return(0,oe.jsx)(Ka,{work:e.view});case"silent":case"stuck":return(0,oe.jsx)(Ja,{work:e.view,kind:e.kind});default:return(0,oe.jsx)(Ga,{task:e.view,kind:e.kind})}}function Xa(){let{page:e}=S(),{needs:t,losses:n}=f(),o=D(),r=V(l=>l.sections),s=Wt(r),i=r.changes?.moreLosses??0,c=s.flatMap(l=>l.kind==="interrupted"?l.view.sessionId:[]),a=()=>Zn(c,l=>J(e,"continue",{sessionId:l}));return(0,oe.jsxs)("section",{className:"cs-stack","aria-label":t.title,tabIndex:-1,children:[(0,oe.jsxs)("header",{className:"cs-row cs-wrap cs-section-head",children:[(0,oe.jsx)("h3",{children:t.title}),s.length>0&&(0,oe.jsx)("span",{className:"cs-badge",children:s.length}),(0,oe.jsxs)("div",{className:"cs-actions",children:[(0,oe.jsx)(wr,{}),c.length>1&&(0,oe.jsx)(x,{disabled:o.busy,onClick:()=>o.attempt(a),children:t.continueAll(c.length)})]})]}),(0,oe.jsx)(B,{error:o.error}),(0,oe.jsx)(wa,{}),s.length>0?(0,oe.jsx)("div",{className:"cs-panel",children:(0,oe.jsx)(Me,{first:rd,children:s.map(l=>(0,oe.jsx)(sd,{need:l},l.kind==="approval"?l.view.id:l.key))})}):(0,oe.jsxs)("p",{className:"cs-row cs-placeholder",children:[(0,oe.jsx)(En,{size:14}),t.none]}),i>0&&(0,oe.jsx)("p",{className:"cs-faint",children:n.more(i)})]})}var Pr=require("react");var bt=require("react/jsx-runtime");function zr({tasks:e,isPlan:t=!1}){let n=f(),{nodes:o,omitted:r}=(0,Pr.useMemo)(()=>(t?sr:Hi)(e),[e,t]),[s,i]=(0,Pr.useState)();if(!o.some(({column:l})=>l>0))return null;let c=o.find(({task:l})=>l.id===s)?.task,a=l=>(0,bt.jsxs)(bt.Fragment,{children:[(0,bt.jsx)(vt,{tone:Re[l.status]}),Zo(l,n)]});return(0,bt.jsxs)("section",{className:"cs-status-group","aria-label":n.tasks.order,children:[(0,bt.jsxs)("h5",{className:"cs-row",children:[n.tasks.order,r>0&&(0,bt.jsx)("span",{className:"cs-faint",children:n.tasks.notDrawn(r)})]}),(0,bt.jsx)(ar,{nodes:o,caption:a,chosen:s,onChoose:l=>i(l===s?void 0:l)}),c&&(0,bt.jsx)("ul",{children:(0,bt.jsx)(Fn,{task:c,isChosen:!0},c.id)})]})}var Za=["waiting","preparing","working","checking","stalled","landing","ended"];function Qa(e,t){return e.flatMap(([n,o],r)=>{let[s=t,i]=e[r+1]??[],c=e[r-1]?.[1]==="checking"&&(i==="ended"||i==="landing")&&s-n<1e3;return o==="ended"||c||s<=n?[]:[{phase:o,from:n,to:s}]})}var Le=require("react/jsx-runtime"),id=2e3;function ec({plan:e,tasks:t}){let{plans:n,duration:o,locale:r}=f(),{value:s,error:i}=Ae("timeline",{taskId:e.id},t.map(({since:g})=>g)),c=On(e.open?id:void 0),a=e.createdAt,l=Math.max(e.open?c:e.at,a+1,...t.map(({open:g,since:y})=>g?y:0)),u=g=>`${100*g/(l-a)}%`,p=({phase:g,from:y,to:h})=>`${n.phases[g]} ${o(h-y)}`,d=t.map(g=>({task:g,spans:Qa(s?.[g.id]??[],l).filter(({from:y})=>y<l)})),m=new Set(d.flatMap(({spans:g})=>g.map(({phase:y})=>y)));return(0,Le.jsxs)("section",{className:"cs-status-group","aria-label":n.timeline,children:[(0,Le.jsx)("h5",{children:n.timeline}),(0,Le.jsxs)("div",{className:"cs-timeline",children:[(0,Le.jsx)(B,{error:i}),d.map(({task:{id:g,title:y},spans:h})=>(0,Le.jsxs)("div",{className:"cs-timeline-row",children:[(0,Le.jsx)("span",{className:"cs-one-line",title:L(y),children:(0,Le.jsx)(N,{children:y})}),(0,Le.jsx)("div",{className:"cs-track",role:"img","aria-label":h.map(p).join(", "),children:h.map((v,k)=>(0,Le.jsx)("span",{"data-phase":v.phase,title:p(v),style:{left:u(v.from-a),width:u(v.to-v.from)}},k))})]},g)),(0,Le.jsx)("div",{className:"cs-timeline-row cs-faint",children:(0,Le.jsxs)("div",{className:"cs-row cs-axis",children:[(0,Le.jsx)("span",{children:new Date(a).toLocaleTimeString(r,{timeStyle:"short"})}),(0,Le.jsxs)("span",{children:["+",o(l-a)]})]})}),(0,Le.jsx)("div",{className:"cs-row cs-wrap cs-facts",children:Za.map(g=>g!=="ended"&&m.has(g)&&(0,Le.jsxs)("span",{className:"cs-row cs-legend",children:[(0,Le.jsx)("span",{"data-phase":g}),n.phases[g]]},g))})]})]})}var Q=require("react/jsx-runtime"),ad=3;function cd({plan:e}){let{taskStatus:t,board:n}=f(),[o,r]=sn(`open ${e.id}`,!1),s=$n(e.id);return(0,Q.jsxs)("li",{className:"cs-panel cs-plan","aria-label":e.title,children:[(0,Q.jsxs)("div",{className:"cs-plan-head",children:[(0,Q.jsxs)("button",{type:"button",className:"cs-row cs-task-title","aria-expanded":o,onClick:()=>r(!o),children:[(0,Q.jsx)(Ft,{size:12,className:"cs-chevron"}),(0,Q.jsx)(Jt,{...e})]}),(0,Q.jsx)(qe,{id:e.id,variant:e.open?"ghost":"outline"}),(0,Q.jsxs)("div",{className:"cs-row cs-wrap cs-facts",children:[(0,Q.jsx)("span",{className:"cs-chips",children:e.open?(0,Q.jsx)(E,{tone:Re[e.status],children:t[e.status]}):(0,Q.jsx)(Vt,{work:e})}),(0,Q.jsx)(Dr,{plan:e}),(0,Q.jsx)(j,{id:e.leader})]})]}),o&&(0,Q.jsxs)(Q.Fragment,{children:[(0,Q.jsx)(zr,{tasks:s,isPlan:!0}),(0,Q.jsx)(ec,{plan:e,tasks:s}),(0,Q.jsxs)("section",{className:"cs-status-group",children:[(0,Q.jsx)("h5",{children:n.tasks}),(0,Q.jsx)("ul",{children:s.map(i=>(0,Q.jsx)(Fn,{task:i},i.id))})]})]})]})}function tc({query:e}){let{plans:t}=f(),n=an(),o=R("tasks")??[],r=({id:c,title:a,leader:l})=>zt(e,a,c,n(l)),s=(R("plans")??[]).filter(c=>r(c)||o.some(a=>a.plan===c.id&&r(a))).reverse(),i=s.filter(c=>c.open||c.needsPerson);return s.length===0?null:(0,Q.jsxs)("section",{className:"cs-stack","aria-label":t.title,children:[(0,Q.jsx)("header",{className:"cs-row cs-section-head",children:(0,Q.jsx)("h3",{children:t.title})}),(0,Q.jsx)(Me,{first:i.length+ad,children:[...new Set([...i,...s])].map(c=>(0,Q.jsx)(cd,{plan:c},c.id))})]})}var hn=require("react");var rc=require("react");var ld=A(b({id:w(),path:w(),line:C(),isRemoved:Ve(),isOutdated:T(Ve()),text:w(),rows:A(us([ye(["+","-"," ","@","\\"]),C(),C(),w()]))})),nc=[],ud=3e3;async function dd(e,t,n,o){let{path:r=""}=o[0]??{},s=Math.max(...o.map(({rows:c})=>c.length))+ud,i=[];try{for(let c=1;c>0&&i.length<s;){let a=await J(e,"diff",{subject:t,version:n,path:r,from:i.length});i.push(...a.rows),c=a.more}}catch(c){if(!(c instanceof Ge&&c.failure.reason?.code==="not-in-diff"))throw c}return i}async function oc(e,t,n,o){let r=new Map;for(let s of Map.groupBy(o,({path:i})=>i).values()){let i=await dd(e,t,n,s);for(let c of s){let a=fa(c,c.rows,i);r.set(c.id,a===void 0?{isOutdated:!0}:{line:a,rows:i,isOutdated:!1})}}return s=>({...s,...r.get(s.id)})}function sc(e,t){let{page:n,memory:o}=S(),r=o.unsentCell(`comments ${e.id}`,ld,nc),s=ne(r),i=s.filter(({text:c})=>c.trim());return(0,rc.useEffect)(()=>{let c=!0;return t&&r.get().length>0&&oc(n,e,t.version,r.get()).then(a=>c&&r.set(r.get().map(a)),()=>{}),()=>{c=!1}},[n,e,t,r]),{all:s,written:i,add:(c,a,l)=>r.set([...s,{...vo(l),id:ms(8),path:c,rows:a,text:""}]),set:({id:c},a)=>r.set(s.flatMap(l=>l.id!==c?l:a===void 0?[]:{...l,text:a})),async toSend(){let c=await oc(n,e,t?.version??"",i);return i.map(c).map(({id:a,rows:l,...u})=>u)},clear:()=>r.set(nc)}}var Ut=require("react");function ic(e,t){let n=e.map(({path:o,line:r,isRemoved:s,isOutdated:i,text:c})=>`In ${di(o)}, ${s?"removed line":"line"} ${r}${i?" of an earlier version, which has changed since":""}:
${c}`);return[t,...n].filter(Boolean).join(`

`)}function _r({page:e},t,n,o){function r(){let i=e.composer.get();typeof i!="object"||i.sessionId!==t||!i.setDraft||(s(),i.setDraft([i.draft,n].filter(Boolean).join(`

`)),o?.())}let s=e.composer.subscribe(r);e.sessions.open(t),r()}var ac=require("react");var ge=require("react/jsx-runtime");function cc({subject:e,comments:t,busy:n,onSend:o,onCancel:r}){let{review:s}=f(),[i,c]=An(`note ${e.id}`),a=$n(e.id).filter(({status:v})=>v!=="cancelled"),[l,u]=(0,ac.useState)(""),{written:p}=t,d=i.trim(),m=a.length===1?a[0]?.id:l||void 0,g=!n&&(d?a.length===0||m!==void 0:p.length>0);function y(){t.clear(),c("")}let h=()=>{g&&o({note:d,noteFor:m,forget:y})};return(0,ge.jsxs)(ge.Fragment,{children:[(0,ge.jsxs)("div",{className:"cs-stack cs-review-panel",role:"group","aria-label":s.requestChanges,children:[(0,ge.jsx)("p",{className:"cs-soft",children:e.kind==="line"?s.toSession:a.length>1?s.toWorkers:s.toWorker}),p.map(v=>(0,ge.jsxs)("div",{className:"cs-row",children:[v.isOutdated&&(0,ge.jsx)(E,{tone:"warning",children:s.outdatedComment}),(0,ge.jsxs)("p",{className:"cs-one-line",children:[(0,ge.jsx)(X,{children:Pe(`${v.path}:${v.line}`)})," ",(0,ge.jsx)(N,{children:v.text})]}),(0,ge.jsx)(Os,{draft:v,comments:t})]},v.id)),(0,ge.jsx)(fn,{label:s.note,value:i,autoFocus:!0,onChange:c,onSubmit:h}),a.length>1&&d&&(0,ge.jsxs)("label",{className:"cs-row",children:[(0,ge.jsx)("span",{className:"cs-fixed",children:s.noteFor}),(0,ge.jsxs)("select",{className:"cs-select cs-wide",value:l,onChange:v=>u(v.target.value),children:[(0,ge.jsx)("option",{value:"",children:s.chooseTask}),a.map(({id:v,title:k})=>(0,ge.jsx)("option",{value:v,children:L(k)},v))]})]})]}),(0,ge.jsxs)("div",{className:"cs-actions",children:[(0,ge.jsx)(x,{variant:"ghost",onClick:r,children:s.back}),(0,ge.jsx)(x,{variant:"primary",disabled:!g,onClick:h,children:e.kind==="line"?s.putInInput:s.send})]})]})}var js=require("react");var de=require("react/jsx-runtime"),pd=20;function lc({subject:e,onUndone:t,onCancel:n}){let{page:o}=S(),{undo:r,review:s,loading:i}=f(),c=D(),[a,l]=(0,js.useState)(0),{value:u,error:p,stale:d}=Ae("undo-preview",{subject:e},a),[m,g]=(0,js.useState)(new Map),{version:y="",files:h=[]}=u??{},v=(R("tasks")??[]).filter(({open:H,after:Qe})=>H&&Qe.includes(e.id)),k=h.filter(({obstacle:H})=>!H),$=({path:H,doubt:Qe})=>m.get(H)??!Qe,I=k.filter($).map(({path:H})=>H),M=()=>J(o,"undo",{subject:e,version:y,paths:I}).then(t,H=>{throw l(a+1),H}),ve=(H,Qe)=>Qe.length>0&&(0,de.jsx)(be,{label:H,children:(0,de.jsx)(Me,{first:pd,children:Qe.map(_=>(0,de.jsx)("li",{children:(0,de.jsxs)("label",{className:"cs-choice",children:[(0,de.jsx)("input",{type:"checkbox",checked:$(_),onChange:Ce=>g(new Map(m).set(_.path,Ce.target.checked))}),(0,de.jsxs)("span",{className:"cs-row cs-wrap",children:[(0,de.jsx)(X,{children:Pe(_.path)}),_.effect&&(0,de.jsx)(E,{tone:_.effect==="delete"?"error":"quiet",children:r.effects[_.effect]})]})]})},_.path))})});return(0,de.jsxs)(de.Fragment,{children:[(0,de.jsxs)("div",{className:"cs-stack cs-review-panel",role:"group","aria-label":r.title,children:[!u&&!p&&(0,de.jsx)("p",{className:"cs-faint",children:i}),u&&(0,de.jsx)("p",{className:"cs-soft",children:h.length>0?r.explanation:r.nothing}),v.length>0&&(0,de.jsx)("p",{children:(0,de.jsx)(N,{children:r.neededBy(v.map(({title:H})=>H))})}),ve(r.sure,k.filter(({doubt:H})=>!H)),ve(r.mayBeYours,k.filter(({doubt:H})=>H==="person")),ve(r.mayBeOthers,k.filter(({doubt:H})=>H==="line")),k.length<h.length&&(0,de.jsx)(be,{label:r.impossible,children:(0,de.jsx)(yo,{files:h.filter(({obstacle:H})=>H)})})]}),(0,de.jsx)(B,{error:p??c.error}),(0,de.jsxs)("div",{className:"cs-actions",children:[(0,de.jsx)(x,{variant:"ghost",onClick:n,children:s.back}),(0,de.jsx)(x,{variant:"primary",disabled:c.busy||d||I.length===0,onClick:()=>c.attempt(M),children:r.confirm(I.length)})]})]})}var re=require("react/jsx-runtime");function uc({subject:e,work:t,review:n,comments:o,refresh:r}){let s=S(),{review:i,tasks:c,undo:a}=f(),l=D(),u=(0,Ut.useContext)(mo),p=R("tasks")??[],[d,m]=(0,Ut.useState)(),[g,y]=(0,Ut.useState)([]),[h,v]=(0,Ut.useState)(),{version:k,source:$,files:I,doubts:M,canMerge:ve,canAmend:H,discardsToo:Qe}=n,_={taskId:e.id,version:k},{state:Ce,target:ot="",commit:mt}=t?.merge??{},rt=l.busy||Ce==="merging",Un=on=>on.map(Kn=>p.find(Do=>Do.id===Kn)?.title??Kn),ri=(0,Ut.useRef)(null);(0,Ut.useEffect)(()=>{document.activeElement===document.body&&ri.current?.focus()},[d,rt]);let Gn=()=>m(void 0);function Io(on){y([]),l.attempt(()=>on().then(Gn).finally(r))}async function zl(){(await J(s.page,"merge",_)).merged&&po(s,e.id,!0)}async function _l(){await J(s.page,"discard",_),po(s,e.id,!1)}function Ll({forget:on,...Kn}){Io(async()=>{let Do=await o?.toSend()??[];if(e.kind==="line")return u(),_r(s,e.id,ic(Do,Kn.note),on);y(await J(s.page,"request-changes",{..._,...Kn,comments:Do})),on(),po(s,e.id,!1)})}function Ml(on){v(on),Gn(),r()}let Fl=(0,re.jsxs)("div",{className:"cs-actions",children:[Qe&&(0,re.jsx)(x,{variant:"ghost",disabled:rt,onClick:()=>m("discard"),children:i.discard}),$==="shared"&&I.length>0&&(0,re.jsx)(x,{disabled:rt,onClick:()=>m("undo"),children:a.open}),t?.note?.code==="discarded"&&H&&(0,re.jsx)(x,{disabled:rt,onClick:()=>Io(()=>J(s.page,"carry-on",{..._,words:""})),children:i.bringBack}),o&&(0,re.jsxs)(x,{disabled:rt,onClick:()=>m("changes"),children:[i.requestChanges,o.written.length>0&&` (${o.written.length})`]}),ve&&(0,re.jsx)(x,{variant:"primary",disabled:rt,onClick:()=>Io(zl),children:M.length>0?i.mergeAnyway:i.merge})]}),si=Ce==="merging"?i.merging:Ce==="merged"||Ce==="landed"?c.mergeInto(ot,mt?.slice(0,7)):g.length>0&&t?.open?i.sent(Un(g)):ve?i.mergeHint(n.commit?.slice(0,7)??"",ot,n.check!==void 0):o&&I.length>0&&i.commentHint;return(0,re.jsxs)("footer",{ref:ri,tabIndex:-1,className:"cs-review-foot",children:[h&&(0,re.jsxs)("div",{className:"cs-stack cs-review-panel",children:[(0,re.jsx)(_n,{action:h.action,onTakenBack:r,onClose:()=>v(void 0),children:a.done(h.undone)},h.action),(0,re.jsx)(yo,{files:h.left})]}),(0,re.jsx)(B,{error:l.error}),d==="changes"&&o?(0,re.jsx)(cc,{subject:e,comments:o,busy:rt,onSend:Ll,onCancel:Gn}):d==="undo"?(0,re.jsx)(lc,{subject:e,onUndone:Ml,onCancel:Gn}):d==="discard"&&Qe?(0,re.jsxs)(re.Fragment,{children:[(0,re.jsxs)("p",{className:"cs-lead",children:[i.discardHint," ",Qe.length>0&&(0,re.jsx)(N,{children:c.endsToo(Un(Qe))})]}),(0,re.jsxs)("div",{className:"cs-actions",children:[(0,re.jsx)(x,{variant:"ghost",onClick:Gn,children:c.keep}),(0,re.jsx)(x,{variant:"primary",disabled:rt,onClick:()=>Io(_l),children:i.confirmDiscard})]})]}):(0,re.jsxs)(re.Fragment,{children:[(0,re.jsx)("p",{className:"cs-lead cs-soft",role:"status",children:si&&(0,re.jsx)(N,{children:si})}),Fl]})]})}var en=require("react");var Qt=require("react");var xe=require("react/jsx-runtime"),fd=20,md=300;function qs({kind:e,role:t,doubt:n,isBrief:o=!1}){let{review:r}=f();return(0,xe.jsxs)(xe.Fragment,{children:[e!=="changed"&&!(o&&(t||e==="added"))&&(0,xe.jsx)(E,{tone:e==="deleted"?"error":"quiet",children:r.kinds[e]}),t&&(0,xe.jsx)(E,{tone:t==="test"&&e==="added"?"ongoing":"warning",children:r.roles[t]}),n&&!o&&(0,xe.jsx)(E,{tone:"warning",children:r.doubts[n]})]})}function dc({file:e,first:t,load:n,comments:o}){let{review:r,loading:s,board:i}=f(),c=D(),a=(0,Qt.useRef)(null),[l,u]=(0,Qt.useState)(t),[p,d]=(0,Qt.useState)(!0),{path:m,from:g,added:y=0,removed:h=0}=e;async function v(){let M=l?.rows??[],ve=await n(m,M.length);u({...ve,rows:[...M,...ve.rows]})}let k=(0,Qt.useRef)(()=>{});(0,Qt.useEffect)(()=>{k.current=()=>c.attempt(v)}),(0,Qt.useEffect)(()=>{if(t||!a.current)return;let M=new IntersectionObserver(ve=>{ve.some(({isIntersecting:H})=>H)&&(M.disconnect(),k.current())});return M.observe(a.current),()=>M.disconnect()},[t]);let $=fd*Math.min(y+h+2,md),I=l?.notes.map(M=>r.notes[M])??[];return l?.rows.length===0&&I.length===0&&I.push(g?r.onlyRenamed:r.emptyFile),(0,xe.jsxs)("section",{ref:a,className:"cs-file","aria-label":m,children:[(0,xe.jsxs)("header",{className:"cs-row cs-wrap",children:[(0,xe.jsxs)("button",{type:"button",className:"cs-row cs-task-title","aria-expanded":p,onClick:()=>d(!p),children:[(0,xe.jsx)(Ft,{size:12,className:"cs-chevron"}),(0,xe.jsx)("bdi",{className:"cs-path",children:Pe(g?`${g} → ${m}`:m)})]}),(0,xe.jsx)(qs,{...e}),(0,xe.jsx)("span",{className:"cs-actions",children:(0,xe.jsx)(In,{...e})})]}),p&&I.length>0&&(0,xe.jsx)("p",{className:"cs-faint",children:I.join(" ")}),p&&l&&(0,xe.jsx)(kr,{path:m,rows:l.rows,comments:o}),p&&!l&&!c.error&&(0,xe.jsx)("p",{className:"cs-faint",style:{height:$},children:s}),(0,xe.jsx)(B,{error:c.error}),p&&(l?l.more>0:c.error!==void 0)&&(0,xe.jsx)("button",{type:"button",className:"cs-more",disabled:c.busy,onClick:()=>c.attempt(v),children:l?r.moreRows(l.more):i.tryAgain})]})}var Ne=require("react/jsx-runtime"),So=50,hd=10;function pc({subject:e,review:{version:t,files:n,first:o},comments:r}){let{page:s}=S(),{review:i,board:c}=f(),[a,l]=(0,en.useState)(""),[u,p]=(0,en.useState)(),d=(0,en.useRef)(null),m=(0,en.useMemo)(()=>n.filter(({path:v,from:k,role:$})=>zt(a,v,k,$&&i.roles[$])),[n,a,i]),g=u??0,y=m.slice(g,g+So);(0,en.useEffect)(()=>{u!==void 0&&d.current?.scrollIntoView()},[u]);let h=m.length>So&&(0,Ne.jsxs)("div",{className:"cs-row cs-wrap cs-pager",children:[(0,Ne.jsx)("span",{className:"cs-faint cs-grow",children:i.range(g+1,g+y.length,m.length)}),(0,Ne.jsx)(x,{disabled:g===0,onClick:()=>p(g-So),children:i.previous}),(0,Ne.jsx)(x,{disabled:g+So>=m.length,onClick:()=>p(g+So),children:i.next})]});return(0,Ne.jsxs)("div",{className:"cs-files",children:[(0,Ne.jsxs)("nav",{className:"cs-stack","aria-label":i.fileList,children:[n.length>=hd&&(0,Ne.jsx)(at,{className:"cs-input",icon:(0,Ne.jsx)(Ho,{size:14}),"aria-label":i.filter,placeholder:i.filter,value:a,onChange:v=>{l(v.target.value),p(void 0)}}),(0,Ne.jsx)("ul",{children:y.map((v,k)=>{let[,$="",I=""]=/^(.*\/)?(.*)$/s.exec(Pe(v.path))??[];return(0,Ne.jsx)("li",{children:(0,Ne.jsxs)("button",{type:"button",className:"cs-row cs-task-title",title:$+I,onClick:()=>d.current?.children[k]?.scrollIntoView(),children:[(0,Ne.jsxs)("span",{className:"cs-grow",children:[(0,Ne.jsx)("bdi",{className:"cs-name",children:I}),$&&(0,Ne.jsx)("bdi",{className:"cs-faint cs-one-line",children:$})]}),(0,Ne.jsx)(qs,{...v,isBrief:!0}),(0,Ne.jsx)(In,{...v})]})},v.path)})}),h]}),(0,Ne.jsxs)("div",{ref:d,className:"cs-stack cs-diffs",children:[y.map(v=>(0,Ne.jsx)(dc,{file:v,first:v===n[0]?o:void 0,load:(k,$)=>J(s,"diff",{subject:e,version:t,path:k,from:$}),comments:r},v.path)),y.length===0&&(0,Ne.jsx)("p",{className:"cs-placeholder",children:c.noMatch}),h]})]})}var q=require("react/jsx-runtime"),Hs=new WeakMap;function yd(e){return Hs.has(e)||Hs.set(e,e.commit??String(performance.now())),Hs.get(e)??""}function gd({review:e,work:t}){let{review:n,taskStatus:o}=f(),{source:r,files:s,check:i,doubts:c,leftOut:a,leftOutMore:l,canMerge:u}=e,p=g=>s.reduce((y,h)=>y+(h[g]??0),0),d=a.find(({reason:g})=>za(g.code)),m=t?.merge?.state==="refused"?t.merge.reason:void 0;return(0,q.jsxs)("div",{className:"cs-stack",children:[(0,q.jsxs)("div",{className:"cs-row cs-wrap",children:[t&&t.status!=="completed"&&(0,q.jsx)(E,{tone:Re[t.status],children:o[t.status]}),t&&(0,q.jsx)(Vt,{work:t}),(0,q.jsx)(Qo,{files:s.length,added:p("added"),removed:p("removed")})]}),r==="shared"&&(0,q.jsx)("p",{className:"cs-faint",children:n.shared}),r==="commit"&&t?.open&&(0,q.jsx)("p",{className:"cs-faint",children:"worker"in t?n.savedSoFar:n.landedSoFar}),(0,q.jsx)(Mn,{items:m?[m,...c]:c}),i&&(0,q.jsx)(Sr,{...i}),(0,q.jsx)(Tr,{files:a,more:l}),u&&t&&d&&(0,q.jsx)("p",{className:"cs-faint",children:(0,q.jsx)(ln,{children:n.includeHint(t.id,d.path)})})]})}function vd(e,t){let[n,o]=(0,hn.useState)(0),{value:r,error:s,stale:i}=Ae("review",{subject:e},n),c=()=>o(d=>d+1),a=t?.merge?.state,l=r?.canMerge===!0&&a!=="merged"&&a!=="discarded",u=(0,hn.useRef)({version:t?.version,state:a});(0,hn.useEffect)(()=>{let d=u.current;u.current={version:t?.version,state:a},(d.state==="merging"&&a!=="merging"||d.version!==t?.version&&!l)&&o(g=>g+1)},[t?.version,a,l]);let p=l&&!i&&a!=="merging"&&t!==void 0&&t.version!==r.version;return{review:r,error:s,isOutdated:p,refresh:c}}function fc({subject:e,onBack:t,closer:n}){let{review:o,loading:r,untitled:s}=f(),i=cn(e.kind==="work"?e.id:void 0),c=Bo(e.id),{review:a,error:l,isOutdated:u,refresh:p}=vd(e,i),d=sc(e,a),m=Mt(e.id),g=(e.kind==="line"?m:a?.canAmend&&i?.note?.code!=="discarded")?d:void 0,y=(0,hn.useRef)(null);return(0,hn.useEffect)(()=>y.current?.focus(),[]),(0,q.jsxs)("div",{className:"cs-board-page cs-review",children:[(0,q.jsxs)("header",{className:"cs-board-head",children:[t&&(0,q.jsx)("button",{type:"button",className:"cs-icon-button","aria-label":o.toBoard,onClick:t,children:(0,q.jsx)(qo,{size:14})}),(0,q.jsxs)("h2",{className:"cs-row",children:[(0,q.jsx)("span",{className:"cs-name",children:(0,q.jsx)(N,{children:i?.title??c??s})}),i&&(0,q.jsx)("span",{className:"cs-id",children:i.id})]}),n]}),u&&(0,q.jsxs)("div",{className:"cs-row cs-confirm cs-outdated",role:"alert",children:[(0,q.jsx)("p",{className:"cs-grow",children:o.outdated}),(0,q.jsx)(x,{onClick:p,children:o.refresh})]}),(0,q.jsxs)("div",{ref:y,className:"cs-board-body",tabIndex:-1,children:[(0,q.jsx)(B,{error:l}),!a&&!l&&(0,q.jsx)("p",{className:"cs-empty",children:r}),a&&(0,q.jsx)(gd,{review:a,work:i}),g&&(0,q.jsx)(ma,{comments:g}),a?.files.length===0&&(0,q.jsx)("p",{className:"cs-placeholder",children:a.source==="unrecorded"?o.unrecorded:o.noChanges}),a&&a.files.length>0&&(0,q.jsx)(pc,{subject:e,review:a,comments:g},yd(a))]}),a&&(0,q.jsx)(uc,{subject:e,work:i,review:a,comments:g,refresh:p})]})}var To=require("react/jsx-runtime");function Lr({size:e}){return(0,To.jsxs)("svg",{width:e,height:e,viewBox:"0 0 16 16",fill:"none",stroke:"currentColor",strokeWidth:"1.3",strokeLinecap:"round","aria-hidden":!0,children:[(0,To.jsx)("rect",{x:"1.2",y:"1.2",width:"13.6",height:"13.6",rx:"3.2"}),(0,To.jsx)("path",{d:"M4.9 4.9v4.2M8 4.9v6.2M11.1 4.9v2.2"})]})}var Se=require("react/jsx-runtime"),wd=6;function bd({sessionId:e,path:t,name:n,kind:o,purpose:r,waiters:s}){let{claims:i}=f(),c=D();return(0,Se.jsxs)("li",{className:"cs-claim",children:[(0,Se.jsxs)("div",{className:"cs-row",children:[(0,Se.jsx)("div",{className:"cs-grow",children:(0,Se.jsx)(X,{children:n})}),(0,Se.jsx)(x,{disabled:c.busy,onClick:()=>c.send("release-claim",{sessionId:e,path:t}),children:i.release})]}),(0,Se.jsxs)("div",{className:"cs-row cs-wrap cs-facts",children:[(0,Se.jsx)(j,{id:e}),(0,Se.jsx)(N,{children:r??i.kinds[o]})]}),s.length>0&&(0,Se.jsxs)("div",{className:"cs-row cs-wrap cs-facts",children:[(0,Se.jsx)("span",{"data-tone":"warning",children:i.waiting}),[...new Set(s)].map(a=>(0,Se.jsx)(j,{id:a},a))]}),(0,Se.jsx)(B,{error:c.error})]})}function mc({query:e}){let{claims:t}=f(),n=an(),o=(R("claims")??[]).filter(r=>zt(e,r.name,r.purpose,r.sessionId,...[r.sessionId,...r.waiters].map(n))).sort((r,s)=>s.waiters.length-r.waiters.length);return o.length===0?null:(0,Se.jsxs)("section",{className:"cs-stack","aria-label":t.title,children:[(0,Se.jsxs)("header",{className:"cs-row cs-section-head",children:[(0,Se.jsx)("h3",{children:t.title}),(0,Se.jsx)("span",{className:"cs-faint",children:o.length})]}),(0,Se.jsx)("div",{className:"cs-panel",children:(0,Se.jsx)(Me,{first:wd,children:o.map(r=>(0,Se.jsx)(bd,{...r},`${r.sessionId} ${r.path}`))})})]})}var Vn=require("react/jsx-runtime");function hc(){let{losses:e,say:t}=f(),n=V(({sections:o})=>o.changes?.gaps)??[];return n.length===0?null:(0,Vn.jsx)(_e,{label:e.gaps(n.length),children:n.map(({root:o,gap:r})=>(0,Vn.jsxs)("p",{className:"cs-soft",children:[(0,Vn.jsx)(X,{children:o})," ",(0,Vn.jsx)(N,{children:t(r)})]},`${o} ${r.code}`))})}var Wn=require("react/jsx-runtime");function Mr({use:e,spelledOut:t=!1}){let n=f(),o=Ke(e.tokens);if(!e.window)return(0,Wn.jsx)("span",{className:"cs-meter",children:n.context.tokens(o)});let r=Math.min(100,Math.round(100*e.tokens/e.window)),s=n.context.of(o,Ke(e.window));return(0,Wn.jsxs)("span",{className:"cs-meter",title:`${n.context.label}: ${s}`,children:[(0,Wn.jsx)("span",{className:"cs-meter-bar",role:"meter","aria-label":n.context.label,"aria-valuenow":r,children:(0,Wn.jsx)("span",{style:{width:`${r}%`}})}),r,"%",t&&` · ${s}`]})}var Fr=require("react");var Bn=require("react/jsx-runtime"),kd=1500;function Us({label:e,children:t,...n}){return(0,Bn.jsx)(jo,{label:e,side:"bottom",children:(0,Bn.jsx)("button",{type:"button",className:"cs-icon-button","aria-label":e,...n,children:t})})}function jn({id:e}){let t=f(),[n,o]=(0,Fr.useState)(!1);return(0,Fr.useEffect)(()=>{let r=n?setTimeout(()=>o(!1),kd):void 0;return()=>clearTimeout(r)},[n]),(0,Bn.jsx)(Us,{label:n?t.copied:t.copyId,onClick:()=>{_i(e).then(o)},children:n?(0,Bn.jsx)(En,{size:14}):(0,Bn.jsx)(Li,{size:14})})}var z=require("react/jsx-runtime"),xd=8,yc=Object.keys(so);function Nd({line:e,task:t,dismissed:n}){let o=f(),r=D(),{sessionId:s,status:i,context:c,earlier:a}=e,l=io(),u=V(({sections:m})=>m.changes?.uncommitted[e.id]??0),p=V(({sections:m})=>m.claims?.find(({waiters:g})=>g.includes(s))?.name),d=t?`${t.id} ${t.title}`:e.doing;return(0,z.jsxs)("li",{className:"cs-line",children:[(0,z.jsxs)("div",{className:"cs-row",children:[(0,z.jsx)(vt,{tone:so[i]}),(0,z.jsx)(j,{id:s}),e.leader&&(0,z.jsx)(E,{children:"Leader"}),e.inWorktree&&(0,z.jsx)(E,{children:o.cards.worktree}),(0,z.jsxs)("div",{className:"cs-actions",children:[n&&(0,z.jsx)(Sn,{of:n,action:r}),(0,z.jsx)(jn,{id:s})]})]}),d&&!e.title?.startsWith(d)&&(0,z.jsx)("p",{className:"cs-soft cs-one-line",title:L(d),children:(0,z.jsx)(N,{children:d})}),(0,z.jsxs)("div",{className:"cs-row cs-wrap cs-facts",children:[(0,z.jsx)("span",{"data-tone":t?.isChecking?"ongoing":so[i],children:t?.isChecking?o.tasks.checking:o.lineStatus[i]}),p&&(0,z.jsx)("span",{"data-tone":"warning",children:(0,z.jsx)(N,{children:o.board.waitsForFile(p)})}),(0,z.jsx)(qt,{time:e.activeAt}),c&&(0,z.jsx)(Mr,{use:c}),l&&!e.leader&&!e.inWorktree&&(0,z.jsx)("button",{type:"button",className:"cs-link",onClick:()=>l({kind:"line",id:s}),children:o.board.changes(u)})]}),a.length>0&&(0,z.jsxs)("div",{className:"cs-row cs-wrap cs-facts",children:[o.board.earlier,a.map(m=>(0,z.jsx)(j,{id:m},m))]}),(0,z.jsx)(B,{error:r.error})]})}function Sd(e,t){let n=so[e.status]==="quiet";return yc.indexOf(e.status)-yc.indexOf(t.status)||(n?t.activeAt-e.activeAt:0)}function gc({query:e}){let{board:t}=f(),n=R("interruptions")?.filter(({cut:p})=>!p),o=R("tasks")?.filter(p=>p.open),r=an(),s=R("moreLines")??0,{value:i=[]}=Ae("find-lines",s>0&&e?{query:e}:null),c=({sessionId:p})=>{let d=o?.filter(m=>m.worker===p);return d?.find(m=>m.status!=="waiting")??d?.[0]};function a(p){let{title:d,workspace:m,folder:g,doing:y,sessionId:h,earlier:v}=p,k=e?c(p):void 0;return zt(e,d,m??g,y,h,k?.id,k?.title,...v.map(r))}let l=[...e?i:[],...R("lines")??[]],u=[...new Map(l.map(p=>[p.id,p])).values()].filter(a).sort(Sd);return(0,z.jsxs)("section",{className:"cs-stack","aria-label":t.lines,children:[(0,z.jsx)("header",{className:"cs-row cs-section-head",children:(0,z.jsx)("h3",{children:t.lines})}),u.length===0&&(0,z.jsx)("p",{className:"cs-placeholder",children:e?t.noMatch:t.noLines}),Array.from(Map.groupBy(u,p=>p.folder),([p,d])=>(0,z.jsxs)("section",{className:"cs-panel","aria-label":d[0]?.workspace??p,children:[(0,z.jsxs)("h4",{className:"cs-row",title:p,children:[(0,z.jsx)(Mi,{size:14}),(0,z.jsx)("span",{className:"cs-name",children:(0,z.jsx)(N,{children:d[0]?.workspace??p})}),(0,z.jsx)("span",{className:"cs-faint",children:d.length})]}),(0,z.jsx)(Me,{first:xd,children:d.map(m=>(0,z.jsx)(Nd,{line:m,task:c(m),dismissed:n?.find(g=>g.sessionId===m.sessionId)},m.id))})]},p)),s>0&&!e&&(0,z.jsx)("p",{className:"cs-faint",children:t.moreLines(s)})]})}var Ot=require("react/jsx-runtime"),Td=10;function Cd({action:e,kind:t,at:n,root:o,files:{names:r,more:s}}){let{undo:i,losses:c}=f(),a=(0,Ot.jsxs)("div",{className:"cs-row cs-wrap cs-facts",title:o,children:[(0,Ot.jsx)(qt,{time:n}),r.map((l,u)=>(0,Ot.jsx)(X,{children:Pe(l)},u)),s>0&&(0,Ot.jsxs)("span",{children:["+",s]})]});return(0,Ot.jsx)("li",{className:"cs-loss",children:(0,Ot.jsx)(_n,{action:e,details:a,children:(t==="undo"?i.done:c.restored)(r.length+s)})})}function vc(){let{undo:e}=f(),t=V(({sections:n})=>n.changes?.reversible)??[];return t.length===0?null:(0,Ot.jsx)(_e,{label:e.reversible(t.length),children:(0,Ot.jsx)(Me,{first:Td,children:t.map(n=>(0,Ot.jsx)(Cd,{...n},n.action))})})}var Co=require("react");var Gs=["failed","finished","merged"],wc=b({at:C(),outcomes:Pt(w(),w()),tokens:Pt(w(),C())});function Vr({status:e,merge:t}){return t?.state==="merged"?"merged":e==="failed"?"failed":e==="completed"?"finished":void 0}function bc(e){return`${Vr(e)} ${e.at}`}function $d({plans:e=[],tasks:t=[]}){let n=new Set(e.flatMap(({id:o,open:r})=>r?o:[]));return[...e,...t.filter(({plan:o})=>!o||n.has(o))].filter(Vr)}function kc(e,t){let{plans:n=[],tasks:o=[],tokens:r={}}=e,s=[...n,...o].filter(Vr);return{at:t,outcomes:Object.fromEntries(s.map(i=>[i.id,bc(i)])),tokens:r}}function xc(e,t){let n=$d(t).filter(r=>e.outcomes[r.id]!==bc(r)),o=Object.entries(t.tokens??{}).map(([r,s])=>Math.max(0,s-(e.tokens[r]??0)));return{...Object.groupBy(n,r=>Vr(r)??"finished"),tokens:o.reduce((r,s)=>r+s,0)}}var kt=require("react/jsx-runtime"),Nc="last-look",Ks=5,Rd={failed:"error",finished:"done",merged:"ongoing"};function Sc(){let{feed:e}=S(),{since:t,more:n,context:o}=f(),r=io(),[s]=(0,Co.useState)(()=>F(Z(wc,{at:0,outcomes:{},tokens:{}}),hr(Nc))),[i]=(0,Co.useState)(()=>xc(s,e.get().sections));return(0,Co.useEffect)(()=>{function c(){let{sections:a}=e.get();a.tasks&&yr(Nc,kc(a,Date.now()))}return window.addEventListener("pagehide",c),()=>{window.removeEventListener("pagehide",c),c()}},[e]),Gs.some(c=>i[c])?(0,kt.jsxs)("section",{className:"cs-stack cs-since","aria-label":t.title,children:[(0,kt.jsxs)("header",{className:"cs-row cs-wrap",children:[(0,kt.jsx)("strong",{children:t.title}),s.at>0&&(0,kt.jsx)(qt,{time:s.at}),i.tokens>0&&(0,kt.jsx)("span",{className:"cs-actions cs-faint",children:o.tokens(Ke(i.tokens))})]}),Gs.map(c=>{let a=i[c]??[];return a.length>0&&(0,kt.jsxs)("p",{className:"cs-row cs-wrap",children:[(0,kt.jsx)(E,{tone:Rd[c],children:t[c](a.length)}),a.slice(0,Ks).map(({id:l,title:u})=>(0,kt.jsx)("button",{type:"button",className:"cs-name cs-link",title:L(u),onClick:()=>r?.({kind:"work",id:l}),children:(0,kt.jsx)(N,{children:u})},l)),a.length>Ks&&(0,kt.jsx)("span",{className:"cs-faint",children:n(a.length-Ks)})]},c)})]}):null}var Ie=require("react/jsx-runtime"),Ad=8,Ed=3,Od=5,Id=Object.keys(Re);function Dd({leader:e,tasks:t}){let n=f(),o=Map.groupBy(t,r=>r.status);return(0,Ie.jsxs)("li",{className:"cs-panel",children:[(0,Ie.jsxs)("h4",{className:"cs-row",children:[(0,Ie.jsx)(Rt,{size:14}),(0,Ie.jsx)(j,{id:e}),(0,Ie.jsx)("span",{className:"cs-faint",children:t.length})]}),(0,Ie.jsx)(zr,{tasks:t}),Id.map(r=>{let s=o.get(r);if(!s)return null;let i=s.some(c=>c.open);return(0,Ie.jsxs)("section",{className:"cs-status-group","aria-label":n.taskStatus[r],children:[(0,Ie.jsxs)("h5",{className:"cs-row",children:[(0,Ie.jsx)(vt,{tone:Re[r]}),n.taskStatus[r],(0,Ie.jsx)("span",{className:"cs-faint",children:s.length})]}),(0,Ie.jsx)(Me,{first:i?Ad:Ed,children:(i?s:s.sort((c,a)=>a.at-c.at)).map(c=>(0,Ie.jsx)(Fn,{task:c},c.id))})]},r)})]})}function Tc({query:e}){let{board:t}=f(),n=an(),o=!!R("plans")?.length,r=R("tasks")?.filter(a=>!a.plan),s=r?.filter(a=>zt(e,a.title,a.id,n(a.leader),n(a.worker)));if(o&&r?.length===0||!s)return null;let i=a=>Number(a.some(l=>l.open)),c=[...Map.groupBy(s,a=>a.leader)].reverse().sort(([,a],[,l])=>i(l)-i(a));return(0,Ie.jsxs)("section",{className:"cs-stack cs-tasks","aria-label":t.tasks,children:[(0,Ie.jsx)("header",{className:"cs-row cs-section-head",children:(0,Ie.jsx)("h3",{children:t.tasks})}),s.length===0?(0,Ie.jsx)("p",{className:"cs-placeholder",children:e?t.noMatch:t.noTasks}):(0,Ie.jsx)(Me,{first:Od,children:c.map(([a,l])=>(0,Ie.jsx)(Dd,{leader:a,tasks:l},a))})]})}var U=require("react/jsx-runtime");function Pd({query:e}){let{board:t,loading:n}=f(),o=V(i=>i.link),r=V(({sections:i})=>i.lines!==void 0),s=V(({sections:i})=>!i.lines?.length&&!i.tasks?.length&&!i.claims?.length&&!i.changes?.reversible.length&&Wt(i).length===0);return o==="loading"?(0,U.jsx)("p",{className:"cs-empty",children:n}):!r||s&&o==="offline"?null:s?(0,U.jsxs)("div",{className:"cs-empty",children:[(0,U.jsx)(Lr,{size:32}),(0,U.jsx)("strong",{children:t.empty}),(0,U.jsx)("p",{children:t.emptyHint})]}):(0,U.jsxs)("div",{className:"cs-board-content","data-stale":o==="offline",children:[(0,U.jsx)(Sc,{}),(0,U.jsx)(Xa,{}),(0,U.jsx)(tc,{query:e}),(0,U.jsxs)("div",{className:"cs-columns",children:[(0,U.jsxs)("div",{className:"cs-column",children:[(0,U.jsx)(gc,{query:e}),(0,U.jsx)(mc,{query:e}),(0,U.jsx)(vc,{}),(0,U.jsx)(hc,{})]}),(0,U.jsx)(Tc,{query:e})]})]})}function Cc({review:e,isReviewOnly:t}){let{board:n,review:o,close:r}=f(),{board:s}=S().memory,i=dn();oa(i);let c=(0,Gt.useRef)(null),[a,l]=(0,Gt.useState)(""),u=(0,Gt.useCallback)(()=>{i.current?.close(),s.set(void 0)},[s,i]),p=t?u:()=>s.set({});(0,Gt.useEffect)(()=>i.current?.showModal(),[i]),(0,Gt.useEffect)(()=>c.current?.focus(),[e]),(0,Gt.useEffect)(()=>{function m(g){!e||g.key!=="Escape"||g.isComposing||(g.preventDefault(),g.stopPropagation(),g.repeat||p())}return window.addEventListener("keydown",m,!0),()=>window.removeEventListener("keydown",m,!0)});let d=(0,U.jsx)("button",{type:"button",className:"cs-icon-button","aria-label":r,onClick:u,children:(0,U.jsx)(un,{size:14})});return(0,U.jsx)("dialog",{ref:i,className:"cs cs-board cs-steadied","data-review":e!==void 0,"aria-label":e?o.title:n.title,onCancel:u,onClose:()=>s.set(void 0),onMouseDown:m=>m.target===m.currentTarget&&u(),children:(0,U.jsxs)(mo.Provider,{value:u,children:[e&&(0,U.jsx)(fc,{subject:e,onBack:t?void 0:p,closer:d},e.id),!t&&(0,U.jsxs)("div",{className:"cs-board-page",hidden:e!==void 0,children:[(0,U.jsxs)("header",{className:"cs-board-head",children:[(0,U.jsx)("h2",{children:n.title}),(0,U.jsx)(at,{className:"cs-input",icon:(0,U.jsx)(Ho,{size:14}),"aria-label":n.filter,placeholder:n.filter,value:a,onChange:m=>l(m.target.value)}),d]}),(0,U.jsxs)("div",{ref:c,className:"cs-board-body",tabIndex:-1,children:[(0,U.jsx)(gr,{}),(0,U.jsx)(ta,{}),(0,U.jsx)(Pd,{query:a})]})]})]})})}var It=require("react/jsx-runtime");function $c({wide:e}){let{board:t}=f(),{board:n}=S().memory,o=ne(n),r=V(({link:c,sections:a})=>c==="online"?Wt(a).length:0),s=V(ea),i=r>0?t.withCount(r):s?t.withProblem:t.title;return(0,It.jsxs)(It.Fragment,{children:[(0,It.jsx)(jo,{label:i,disabled:e||o!==void 0,children:(0,It.jsxs)("button",{type:"button",className:"cs cs-board-button","data-wide":e,"aria-label":i,"aria-haspopup":"dialog",onClick:()=>n.set({}),children:[(0,It.jsx)(Lr,{size:e?16:18}),e&&(0,It.jsx)("span",{className:"cs-grow",children:t.title}),(r>0||s)&&(0,It.jsx)("span",{className:"cs-badge","data-tone":r>0?"warning":"error",children:r>99?"99+":r||"!"})]})}),o&&(0,It.jsx)(Cc,{...o})]})}var Rc=`/*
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

.cs-clash {
  flex: 1 1 100%;
  min-width: 0;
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
`;var Ac=`.cs-card {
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
`;var qn=require("react/jsx-runtime");function Wr(e,t,n,{turn:o,callId:r,result:s}){let i=S().page.sessions.current(),c=s?.wasCutOff&&i&&e?{sessionId:i,turn:o,callId:r,title:n}:null,{value:a}=Ae("dispatched",c,e?.length),l=s?.wasCutOff?a?.neverRan:s?.isError;return{work:e?.find(u=>u.id===(a?.id??t)),hasFailed:l===!0}}function Br({work:e,hasFailed:t,result:n}){let{taskStatus:o,cards:r}=f();return e?(0,qn.jsx)(E,{tone:Re[e.status],children:o[e.status]}):t?(0,qn.jsx)(E,{tone:"error",children:r.notDispatched}):n?.wasCutOff&&(0,qn.jsx)(E,{tone:"warning",children:r.cutOff})}function jr({result:e}){return!e?.isError||e.wasCutOff?null:(0,qn.jsx)("p",{className:"cs-soft",children:(0,qn.jsx)(N,{children:e.text.replace(/^Error: /,"")})})}var qr=require("react/jsx-runtime");function Ze({label:e,items:t}){let n=t.filter(Boolean);return n.length===0?null:(0,qr.jsx)(be,{label:e,children:(0,qr.jsx)("div",{className:"cs-chips",children:n.map((o,r)=>(0,qr.jsx)(X,{children:o},r))})})}var Te=require("react/jsx-runtime");function Ec(e){let{args:t,result:n}=e,o=f(),r=Pn({title:fe,brief:fe,session_id:fe,check:fe,setup:fe,isolation:fe,paths:ct,after:ct},t),s=Pn({task_id:fe,session_id:fe},n?.text??""),{work:i,hasFailed:c}=Wr(R("tasks"),s.task_id,r.title,e),a=i?.id??s.task_id,l=i?i.worker:s.session_id||r.session_id,u=(0,Te.jsxs)("div",{className:"cs-stack",children:[(0,Te.jsx)("div",{className:"cs-text",children:L(r.brief)}),(0,Te.jsx)(Ze,{label:o.cards.setup,items:[r.setup]}),(0,Te.jsx)(Ze,{label:o.cards.check,items:[r.check]}),(0,Te.jsx)(Ze,{label:o.cards.paths,items:r.paths}),(0,Te.jsx)(Ze,{label:o.cards.after,items:r.after})]});return(0,Te.jsxs)("article",{className:"cs cs-card","aria-label":o.cards.dispatch,children:[(0,Te.jsxs)("header",{className:"cs-row",children:[(0,Te.jsx)(Rt,{size:14}),(0,Te.jsx)("span",{className:"cs-soft cs-fixed",children:l?o.cards.taskFor:o.cards.taskForNew}),l&&(0,Te.jsx)(j,{id:l})]}),(0,Te.jsxs)("div",{className:"cs-card-title",children:[(0,Te.jsx)("strong",{children:(0,Te.jsx)(N,{children:r.title})}),a&&(0,Te.jsx)("span",{className:"cs-id",children:a}),r.isolation==="worktree"&&(0,Te.jsx)(E,{children:o.cards.worktree}),(0,Te.jsx)(Br,{work:i,hasFailed:c,result:n})]}),(0,Te.jsx)(jr,{result:n}),(0,Te.jsx)(_e,{label:o.cards.brief,children:u})]})}var Fc=require("react");function Oc(e){return e.slice(0,e.indexOf("-"))}var Ld=/^(?<headline>[^\n]*)\n<coordination-mail kind="(?<kind>\w+)" from="(?<from>[^"\n]*)"(?: task="(?<task>[^"\n]*)")?>\n[^\n]*\n(?<body>(?:> [^\n]*\n)*)(?<rest>[^]*)<\/coordination-mail>$/,Ic=/^<person-said n="\d+"(?: answering=("(?:[^"\\]|\\.)*"))?>([^]*?)<\/person-said>$/gm,Md=/^The plan that the person approved\b.*$/m,Fd=/"(?:[^"\\]|\\.)*"/g;function Ys(e){return Array.from(e.matchAll(/^> (.*)$/gm),t=>t[1]).join(`
`)}function Hr(e){let t=Ld.exec(e)?.groups;if(!t)return;let{headline:n="",kind:o="",from:r="",task:s,body:i="",rest:c=""}=t,a=c.replace(Ic,""),[l="",u=""]=a.split(Md);try{return{kind:o,from:r,task:s,names:(n.match(Fd)??[]).map(p=>JSON.parse(p)),body:Ys(i),requests:Array.from(c.matchAll(Ic),([,p,d=""])=>({text:d,question:p&&JSON.parse(p)})),quoted:Ys(l),approvedPlan:Ys(u),data:Object.fromEntries(Array.from(a.matchAll(/^(\w+): ([[{"].*)$/gm),([,p,d=""])=>[p,JSON.parse(d)]))}}catch{return}}var Lc=require("react");var Dc=Z(Pt(w(),A(ht())),{});function Pc(e){let[t,n]=typeof e=="number"?["exited",{exitCode:e}]:[e].flat(),o=Be(Ar,{code:t,params:n});return o.success?o.output:void 0}function Js(e,t,n=""){let o=t(e,n);return o!==void 0?o:Array.isArray(e)?e.map(r=>Js(r,t,n)):typeof e!="object"||e===null?e:Object.fromEntries(Object.entries(e).map(([r,s])=>[r,Js(s,t,r)]))}function $o({codes:e,...t}){let n=new Map(Object.entries(F(Dc,e)).map(([r,s])=>[r,[...s]]));return Js(t,(r,s)=>typeof r=="string"&&n.has(s)?Pc(n.get(s)?.shift()):void 0)}function zc(e,{codes:t}){return F(Dc,t)[e]?.flatMap(n=>Pc(n)??[])??[]}var se=require("react/jsx-runtime"),_c=b({open_todos:ct,changed_files:ct,stopped_by_the_handoff:ct,reminders_that_are_now_yours:ct,left_behind:Z(A(Et),[]),unfinished_goal:fe,tasks_that_report_to_you:Z(A(b({id:w(),title:w()})),[])});function Ro(e){return e.map((t,n)=>(0,se.jsx)(N,{children:t},n))}function Ur({mail:e,text:t}){let{cards:n,evidence:o,say:r}=f(),s=n.package,i=F(_c,e.data),[c="",...a]=e.body.split(`
`),{heading:l}=$o({...e.data,heading:c.replace(/:$/,"")});return(0,se.jsxs)(se.Fragment,{children:[(0,se.jsx)(Mn,{items:F(_c,$o(e.data)).left_behind}),(0,se.jsx)(be,{label:r(F(Et,l)),children:(0,se.jsx)(Fs,{phrases:zc("phrases",e.data),children:a.join(`
`)})}),(0,se.jsx)(ut,{label:s.requests,items:e.requests.map(({text:u,question:p},d)=>(0,se.jsxs)("div",{className:"cs-said",children:[p&&(0,se.jsx)("p",{className:"cs-faint",children:(0,se.jsx)(N,{children:p})}),(0,se.jsx)($t,{children:u})]},d))}),e.quoted&&(0,se.jsx)(be,{label:s.task,children:(0,se.jsx)($t,{children:e.quoted})}),e.approvedPlan&&(0,se.jsx)(be,{label:s.plan,children:(0,se.jsx)($t,{children:e.approvedPlan})}),(0,se.jsx)(ut,{label:s.goal,items:Ro(i.unfinished_goal?[i.unfinished_goal]:[])}),(0,se.jsx)(ut,{label:s.todos,items:Ro(i.open_todos)}),(0,se.jsx)(ut,{label:s.tasks,items:Ro(i.tasks_that_report_to_you.map(({id:u,title:p})=>`${u} ${p}`))}),(0,se.jsx)(ut,{label:s.reminders,items:Ro(i.reminders_that_are_now_yours)}),(0,se.jsx)(ut,{label:s.stopped,items:Ro(i.stopped_by_the_handoff)}),(0,se.jsx)(Ze,{label:o.files,items:i.changed_files}),"left_out"in e.data&&(0,se.jsx)("p",{className:"cs-faint",children:s.leftOut}),(0,se.jsx)(_e,{label:s.exact,children:(0,se.jsx)(je,{code:!0,children:t})})]})}var G=require("react/jsx-runtime"),Vd=Z(ye(["peer","brief","report","notice","handoff","check"]),"notice"),Wd=b({status:ye(Object.keys(Re)),note:T(Et),steering:T(Et)}),Bd=b({check:fe,folder:fe,paths_claimed_for_you:ct,cancelled_with_it:ct}),jd={peer:Vi,brief:Rt,report:Rt,notice:Rt,check:Rt,handoff:ro};function Mc({mail:e,text:t}){let n=f(),o=F(Vd,e.kind),r=jd[o],s=o==="report"?Or:$t,{task:i,evidence:c}=(0,Lc.useMemo)(()=>$o(e.data),[e]),a=F(Z(T(Wd),void 0),i),l=F(Bd,e.data),u=cn(e.task),p=e.task?.startsWith("P-")===!0,d=o==="brief"?e.requests:[],m=d.length>0&&!e.body,g=o==="report"?n.plans.report:n.plans.update,y=m?n.cards.fromYou:p?g:void 0,h=[a?.note,a?.steering].flatMap(v=>v?[n.say(v)]:[]);return(0,G.jsxs)("article",{className:"cs cs-card","aria-label":y??n.cards.kinds[o],children:[(0,G.jsxs)("header",{className:"cs-row cs-wrap",children:[(0,G.jsxs)("div",{className:"cs-row cs-lead",children:[(0,G.jsx)(r,{size:14}),(0,G.jsx)("span",{className:"cs-soft cs-fixed",children:y??n.cards.from[o]}),!y&&(0,G.jsx)(j,{id:e.from,fallback:e.names[e.task?1:0]}),!y&&(0,G.jsx)(jn,{id:e.from})]}),!m&&(0,G.jsx)(E,{children:o==="check"||p&&!e.body?n.cards.byPlugin:n.cards.notYou})]}),e.task&&(0,G.jsxs)("div",{className:"cs-card-title",children:[(0,G.jsx)("strong",{children:(0,G.jsx)(N,{children:e.names[0]??""})}),(0,G.jsx)("span",{className:"cs-id",children:e.task}),o==="check"&&(0,G.jsx)(E,{tone:"error",children:n.evidence.verdicts.failed}),a&&(0,G.jsx)(E,{tone:Re[a.status],children:n.taskStatus[a.status]}),o==="report"&&u&&(0,G.jsx)("span",{className:"cs-actions",children:(0,G.jsx)(qe,{id:u.id})})]}),h.length>0&&(0,G.jsx)("p",{className:"cs-soft",children:(0,G.jsx)(N,{children:h.join(" ")})}),o==="handoff"?(0,G.jsx)(Ur,{mail:e,text:t}):e.body&&o!=="check"&&(0,G.jsx)(s,{children:e.body}),(0,G.jsx)(ut,{label:n.cards.yourWords,items:d.map((v,k)=>(0,G.jsx)("div",{className:"cs-said",children:(0,G.jsx)($t,{children:v.text})},k))}),(0,G.jsx)(Ze,{label:n.cards.check,items:[l.check]}),o==="check"&&e.body&&(0,G.jsx)(je,{code:!0,children:e.body}),(0,G.jsx)(Ze,{label:n.cards.folder,items:[l.folder]}),(0,G.jsx)(Ze,{label:n.cards.paths,items:l.paths_claimed_for_you}),(0,G.jsx)(Ze,{label:n.cards.cancelledWithIt,items:l.cancelled_with_it}),(0,G.jsx)(Er,{data:c})]})}var Dt=require("react/jsx-runtime");function Vc({id:e}){return Oc(e)!=="presence"}function qd({text:e,summary:t}){let{cards:n}=f();return(0,Dt.jsxs)("article",{className:"cs cs-card","aria-label":n.notice,children:[(0,Dt.jsxs)("header",{className:"cs-row cs-wrap",children:[(0,Dt.jsx)(Fi,{}),(0,Dt.jsx)("span",{className:"cs-soft cs-fixed",children:n.notice}),t&&(0,Dt.jsx)(N,{children:t})]}),(0,Dt.jsx)(_e,{label:n.package.exact,startsOpen:!t,children:(0,Dt.jsx)(je,{children:e})})]})}function Wc(e){let{text:t}=e,n=(0,Fc.useMemo)(()=>Hr(t),[t]);return n?(0,Dt.jsx)(Mc,{mail:n,text:t}):(0,Dt.jsx)(qd,{...e})}var Bc=require("react");var ie=require("react/jsx-runtime");function jc(e){let{args:t,result:n}=e,o=f(),{title:r,check:s,setup:i,tasks:c}=Pn({title:fe,check:fe,setup:fe,tasks:cr},t),a=Pn({plan_id:fe},n?.text??""),{work:l,hasFailed:u}=Wr(R("plans"),a.plan_id,r,e),p=$n(l?.id??""),[d,m]=(0,Bc.useState)(),g=c.find(({id:h})=>h===d);function y(h){let v=p.find(({key:k})=>k===h.id);return v?(0,ie.jsxs)(ie.Fragment,{children:[(0,ie.jsx)(vt,{tone:Re[v.status]}),Zo(v,o)]}):o.plans.taskNumber(c.indexOf(h)+1)}return(0,ie.jsxs)("article",{className:"cs cs-card","aria-label":o.plans.one,children:[(0,ie.jsxs)("header",{className:"cs-row",children:[(0,ie.jsx)(Rt,{size:14}),(0,ie.jsx)("span",{className:"cs-soft cs-grow",children:o.plans.one}),l&&(0,ie.jsx)(qe,{id:l.id})]}),(0,ie.jsxs)("div",{className:"cs-card-title",children:[(0,ie.jsx)("strong",{children:(0,ie.jsx)(N,{children:r})}),(0,ie.jsx)("span",{className:"cs-id",children:l?.id??a.plan_id}),l&&!l.open?(0,ie.jsx)(Vt,{work:l}):(0,ie.jsx)(Br,{work:l,hasFailed:u,result:n})]}),(0,ie.jsx)(jr,{result:n}),l&&(0,ie.jsx)("div",{className:"cs-row cs-wrap cs-facts",children:(0,ie.jsx)(Dr,{plan:l})}),n&&!(n.isError&&!l)&&(0,ie.jsx)(lr,{tasks:c,caption:y,chosen:d,onChoose:h=>m(h===d?void 0:h)}),g&&(0,ie.jsx)(uo,{heading:g.title,task:g}),(0,ie.jsx)(_e,{label:o.plans.briefs,children:(0,ie.jsxs)("div",{className:"cs-stack",children:[(0,ie.jsx)(Ze,{label:o.cards.setup,items:[i]}),(0,ie.jsx)(Ze,{label:o.cards.check,items:[s]}),c.map((h,v)=>(0,ie.jsx)(uo,{heading:h.title,task:h},v))]})})]})}var tn=require("react/jsx-runtime");function qc({id:e,label:t,children:n}){let o=ho();return(0,tn.jsx)(Us,{label:t,disabled:!Mt(e),onClick:()=>o(e),children:n})}function Hc({sessionId:e}){let{handoff:t}=f(),n=R("handoffs"),o=n?.find(({to:s})=>s===e)?.from,r=n?.findLast(({from:s})=>s===e)?.to;return(0,tn.jsxs)("span",{className:"cs cs-session-actions",children:[o&&(0,tn.jsx)(qc,{id:o,label:t.earlier,children:(0,tn.jsx)(qo,{})}),r&&(0,tn.jsx)(qc,{id:r,label:t.later,children:(0,tn.jsx)(Ft,{})}),(0,tn.jsx)(jn,{id:e})]})}function Hd({draft:e,hasAttachments:t}){return t||!/^\s*(?:$|\/handoff\b)/.test(e)}function Uc({page:{sessions:e,composer:t},feed:n}){let o,r;function s(){if(!r)return;let{from:a,current:l,to:u}=r,p=t.get(),d=e.current()!==a||typeof p=="object"&&Hd(p);!d&&(!p||!e.canOpen(l??u))||(r=void 0,d||e.open(l??u))}function i(){let{link:a,sections:l}=n.get();if(a!=="online")return;let u=o,{handoffs:p}=l;o=p&&new Set(p.map(({to:d})=>d)),u&&(r=p?.find(({from:d,to:m})=>d===e.current()&&!u.has(m))??r),s()}let c=[n.subscribe(i),e.subscribe(s),t.subscribe(s)];return()=>c.forEach(a=>a())}var Gr=require("react");var Rn=require("react/jsx-runtime");function Ao({icon:e,title:t,aside:n,actions:o,children:r}){let s=dn();return(0,Rn.jsxs)("section",{ref:s,className:"cs cs-strip cs-steadied","aria-label":t,children:[(0,Rn.jsxs)("div",{className:"cs-row cs-wrap cs-strip-head",children:[(0,Rn.jsxs)("div",{className:"cs-row cs-lead",children:[e,(0,Rn.jsx)("strong",{children:t}),n]}),o&&(0,Rn.jsx)("div",{className:"cs-actions",children:o})]}),r]})}var ce=require("react/jsx-runtime"),Ud=250;function Gd({sessionId:e,use:t,next:n}){let o=f(),[r,s]=(0,Gr.useState)(n);(0,Gr.useEffect)(()=>{let u=setTimeout(()=>s(n),Ud);return()=>clearTimeout(u)},[n]);let{value:i,error:c,stale:a}=Ae("handoff-preview",{sessionId:e,next:r},t.tokens),l=Hr(i??"");return c?(0,ce.jsx)(B,{error:c}):(0,ce.jsx)("div",{className:"cs-stack cs-preview",tabIndex:0,"aria-busy":a||r!==n,children:l?(0,ce.jsx)(Ur,{mail:l,text:i??""}):(0,ce.jsx)(je,{children:i??o.loading})})}function Kd({sessionId:e,use:t}){let{handoff:n}=f(),o=D(),[r,s]=An(`next ${e}`),i=()=>o.send("handoff",{sessionId:e,next:r});return(0,ce.jsxs)(Ao,{icon:(0,ce.jsx)(ro,{size:14}),title:n.due,actions:(0,ce.jsx)(Mr,{use:t,spelledOut:!0}),children:[(0,ce.jsx)("p",{className:"cs-soft cs-optional",children:n.explanation}),(0,ce.jsxs)("div",{className:"cs-row cs-wrap",children:[(0,ce.jsx)(at,{className:"cs-lead cs-input","aria-label":n.next,placeholder:n.next,value:r,disabled:o.busy,onChange:c=>{s(c.target.value),o.clearError()},onKeyDown:c=>c.key==="Enter"&&!c.nativeEvent.isComposing&&i()}),(0,ce.jsxs)("div",{className:"cs-actions",children:[(0,ce.jsx)(x,{variant:"ghost",disabled:o.busy,onClick:()=>o.send("handoff-decline",{sessionId:e}),children:n.notNow}),(0,ce.jsx)(x,{variant:"primary",disabled:o.busy,onClick:i,children:n.handOff})]})]}),(0,ce.jsx)(B,{error:o.error}),(0,ce.jsx)(_e,{label:n.preview,children:(0,ce.jsx)(Gd,{sessionId:e,use:t,next:r})})]})}function Yd({sessionId:e,successor:t}){let n=S(),{handoff:o}=f(),r=ne(n.page.composer),{draft:s="",setDraft:i}=typeof r=="object"&&r.sessionId===e?r:{},c=Mt(t),a=i&&c&&s.trim()&&(0,ce.jsx)(x,{variant:"primary",onClick:()=>{i(""),_r(n,t,s)},children:o.moveDraft});return(0,ce.jsx)(Ao,{icon:(0,ce.jsx)(ro,{size:14}),title:o.movedTo,aside:(0,ce.jsx)(j,{id:t}),actions:a,children:(0,ce.jsx)("p",{className:"cs-soft",children:o.movedHint})})}function Gc({sessionId:e}){let t=R("offers")?.[e],n=R("handoffs")?.find(({from:r,current:s})=>r===e&&s)?.current,o=V(({sections:r})=>r.interruptions?.some(s=>s.sessionId===e&&s.cut));return n?(0,ce.jsx)(Yd,{sessionId:e,successor:n}):t&&!o?(0,ce.jsx)(Kd,{sessionId:e,use:t}):null}var Jd=b({kind:We("approval"),sessionId:T(w()),toolName:w(),callId:T(w()),reason:T(w()),displayReason:Z(b({en:T(w()),zh:T(w())}),{}),answer:Nt()}),Xd=zo(w(),ht()),Zd=zo(w(),b({pendingInteraction:ht()}));function Kr(e){let t=Be(Jd,e);if(!t.success)return;let{sessionId:n,toolName:o,callId:r,reason:s,displayReason:i,answer:c}=t.output,a=i.en??s;return{sessionId:n,tool:o,callId:r,reason:{en:a,zh:i.zh??a},async answer(l){try{return await c.call(e,l?"allowed-once":"rejected"),!0}catch{return!1}}}}function Xs(e,t){function n(o){let r=new Map;for(let[s,i]of o){let c=i?t(i):void 0;c&&r.set(s,c)}return r}return e.follow("uiSession","uiSession.pendingInteractions",new Map,o=>o.pendingInteractions?{source:o.pendingInteractions,read:r=>n(F(Xd,r))}:{source:o.sessionStatus,read:r=>n(Array.from(F(Zd,r),([s,i])=>[s,i.pendingInteraction]))})}var Zs=require("react");var Qd=b({sessionId:w(),input:b({draft:w(),attachmentIds:T(A(ht()),[])}),inputActions:Z(b({setDraft:T(Nt())}),{})});function Kc(e){return function(n){return(0,Zs.useEffect)(()=>{let o=Be(Qd,n);if(!o.success)return e.set("unknown");let{sessionId:r,input:s,inputActions:i}=o.output,{setDraft:c}=i;e.set({sessionId:r,draft:s.draft,hasAttachments:s.attachmentIds.length>0,setDraft:c&&(a=>{yt("Writing a draft",()=>c(a))})})},[n]),(0,Zs.useEffect)(()=>()=>e.set(void 0),[]),null}}var Yr=class{constructor(t){this.ctx=t}ctx;gaps=new Je([]);#e=new Set;mark(t,n){let o=this.gaps.get();o.includes(t)===n&&this.gaps.set(n?o.filter(r=>r!==t):[...o,t])}fail(t,n){this.#e.has(t)||to(`Using ${t}`,n),this.#e.add(t),this.mark(t,!1)}attempt(t,n){try{return n()}catch(o){this.fail(t,o);return}}use(t,n,o){this.mark(n,!1),this.ctx.inject([t],r=>{this.mark(n,!0);let s=this.attempt(n,()=>o(r[t]));r.effect(()=>()=>{this.mark(n,!1),s?.()})})}follow(t,n,o,r){let s=new Je(o);return this.use(t,n,i=>{let{source:c,read:a}=r(i),l=()=>{let p=this.attempt(n,()=>a(c.getSnapshot()));p!==void 0&&this.mark(n,!0),s.set(p??o)},u=c.subscribe(l);return l(),()=>{s.set(o),u()}}),s}};var Yc=T(w()),ep=b({kind:We("question"),questions:A(b({id:w(),question:w(),detail:Yc,options:T(A(b({label:w(),description:Yc})),[]),multiSelect:T(Ve(),!1)})),answer:Nt(),engage:T(Nt())});function Jc(e){let t=Be(ep,e);if(!t.success)return;let{questions:n,answer:o,engage:r}=t.output;return{items:n,engage:()=>{yt("Stopping a countdown",()=>r?.call(e))},async answer(s){try{return await o.call(e,{answers:s}),!0}catch{return!1}}}}var tp=b({byId:cs(e=>typeof e=="object"&&e!==null)}),np=b({title:w()}),op=b({retainedBy:b({mainView:we(C(),rs(1))})}),rp=b({archivedSessionIds:A(w())});function sp(e){return Object.keys(e).find(t=>xt(op,e[t]))}function Xc(e){let t=e.follow("sessions","sessions.list",{},({list:s})=>({source:s,read:i=>({...F(tp,i).byId})})),n=e.follow("workspaces","workspaces.list",[],({list:s})=>({source:s,read:i=>F(rp,i).archivedSessionIds})),o=new Je(void 0);e.use("uiWorkspace","uiWorkspace.openSession",s=>(o.set(s.openSession.bind(s)),()=>o.set(void 0)));let r=s=>o.get()!==void 0&&Object.hasOwn(t.get(),s)&&!n.get().includes(s);return{subscribe(s){let i=[t,n,o].map(c=>c.subscribe(s));return()=>i.forEach(c=>c())},current:()=>sp(t.get()),titleOf(s){let i=t.get()[s];return xt(np,i)?i.title:void 0},canOpen:r,open:s=>r(s)&&e.attempt("uiWorkspace.openSession",()=>o.get()?.(s))}}var Zc=Z(Pt(w(),ht()),{}),ip=b({status:w(),value:Zc,user:Zc,writable:Ve()}),ap=b({set:Nt(),unset:Nt()}),cp={values:{},changed:[],writable:!1};function Qc(e){let t,{get:n,subscribe:o}=e.follow("configForms","configForms.get",cp,r=>(t=r.get(ae),ci(ap,t),{source:t,read(s){let{status:i,value:c,user:a,writable:l}=F(ip,s);return{values:c,changed:Object.keys(a),writable:l&&i==="ready"}}}));return{get:n,subscribe:o,set:async(r,s)=>await(s===void 0?t?.unset(r):t?.set(r,s))===!0}}var ol=we(A(b({text:T(w(),"")})),Yt(e=>e.map(t=>t.text).join(""))),rl=We("append"),lp=b({type:We("user/message"),surfaceOp:rl,data:b({source:b({kind:We(Oi),summary:T(w())}),id:w(),content:ol}),seq:C()}),up=["TOOL_OUTCOME_UNKNOWN","ABORTED"],sl={turn:C(),step:C()},el=b({type:We("tool/call"),data:b({...sl,callId:w(),name:w(),arguments:w()})}),tl=b({type:We("tool/result"),surfaceOp:rl,data:b({...sl,message:b({source:b({callId:w()}),content:ol,isError:T(Ve(),!1)}),error:Z(b({code:w()}),{code:""})})});function Eo(e,t){let n=Be(e,t,{abortEarly:!0});return n.success?n.output:void 0}function il(e,t){return({key:n,id:o,state:r,start:s})=>{if(!r||!s)return null;let{event:i,location:c}=s;return{key:n,id:o,kind:e,target:"chat",anchorSeq:i.seq,location:c,visibility:"visible",groupTree:t,data:r}}}function al(e,t){function n(o){let r=Eo(lp,o);if(!r)return;let{id:s,content:i,source:c}=r.data,a={id:s,text:i,summary:c.summary};return t(a)?{id:String(r.seq),message:a}:void 0}return{kind:e,target:"chat",match(o){let r=n(o);return r?{id:r.id,role:"start",exclusive:!0}:null},start:(o,{event:r})=>n(r)?.message??null,update:({state:o})=>o,buildViewNode:il(e,"input")}}function nl({turn:e,step:t},n){return`${e}/${t}/${n}`}function cl(e,t){return{kind:e,target:"chat",match(n){let o=Eo(el,n)?.data;if(o)return o.name===t?{id:nl(o,o.callId),role:"start"}:null;let r=Eo(tl,n)?.data;return r?{id:nl(r,r.message.source.callId),role:"update"}:null},start(n,{event:o}){let{arguments:r="",turn:s=0,callId:i=""}=Eo(el,o)?.data??{};return{args:r,turn:s,callId:i,result:void 0}},update({state:n},{event:o}){let r=Eo(tl,o)?.data;if(!n||!r)return n;let{content:s,isError:i}=r.message;return{...n,result:{text:s,isError:i,wasCutOff:up.includes(r.error.code)}}},buildViewNode:il(e,"turn")}}var ll=require("react"),ei=require("react/jsx-runtime"),Qs=class extends ll.Component{state={failed:!1};static getDerivedStateFromError(){return{failed:!0}}componentDidCatch(t){this.props.onError(t)}render(){return this.state.failed?null:this.props.children}};function ul(e,t,n,o,r){function s(l){t.fail(n.name,l),a?.()}let i=l=>(0,ei.jsx)(Qs,{onError:s,children:(0,ei.jsx)(o,{...l})});function c(){t.mark(n.name,!0);let l=t.attempt(n.name,()=>e.register(n,i)),u=l&&r?.();return()=>{u?.(),l?.()}}t.mark(n.name,!1);let a=t.attempt(n.name,()=>e.inject(n.name,c));return()=>a?.()}var Jr=require("react/jsx-runtime"),dl=5,pl="uiConversation.events.register",ti="conversation.composer",dp=b({sessionId:w()});function fl(e){return t=>{let{sessionId:n}=F(dp,t);return(0,Jr.jsx)(e,{sessionId:n},n)}}function ml(e,t,n,o){let{css:r,SettingsCard:s,BoardButton:i,SessionActions:c,strips:a,tools:l,messages:u,approvals:p}=n,d=(y,h,v)=>ul(e.slots,t,y,h,v);function m(y,h){let v=({node:k})=>(0,Jr.jsx)(h,{...k.data});t.use("uiConversation",pl,k=>d({name:"conversation.chat.node",key:y.kind},v,()=>t.attempt(pl,()=>k.events.register(y))??(()=>{})))}e.effect(()=>{let y=document.head.appendChild(document.createElement("style"));return y.textContent=r,()=>y.remove()}),d({name:"plugins.bundle.config",key:bs},s),d({name:"sidebar.footer.action",id:ae},i),d({name:"conversation.session.header.utilities",id:ae},fl(c));for(let[y,h]of Object.entries(a))d({name:"conversation.input.dock",id:`${ae}/${y}`,order:dl},fl(h));d({name:"conversation.input.dock",id:`${ae}/composer`,order:dl},o),m(al(`${ae}/message`,u.shows),u.Card);for(let[y,h]of Object.entries(l))m(cl(`${ae}/${y}`,y),h);d({name:ti,select({pendingInteraction:y}){let h=Kr(y);return h&&p.shows(h)?h:null}},({matched:y})=>(0,Jr.jsx)(p.Card,{approval:y},y.callId));function g(){if(t.gaps.get().includes(ti))return;d({name:ti,select:()=>null},()=>null)()}e.effect(()=>p.onChange(g))}var pp=b({active:w()});function hl(e,t){e.inject(["slots"],n=>{yt("Starting",()=>{for(let o of t(fp(n)))n.effect(()=>o)})})}function fp(e){let t=new Yr(e),n=new Je("unknown");return{language:t.follow("locale","locale","en",o=>({source:o,read:r=>F(pp,r).active.startsWith("zh")?"zh":"en"})),sessions:Xc(t),settings:Qc(t),approvals:Xs(t,Kr),questions:Xs(t,Jc),composer:n,gaps:t.gaps,call:mp,onReconnect:o=>e.on("connection/reset",o),mount:o=>ml(e,t,o,Kc(n))}}async function mp(e,t,n){let o=await fetch(new URL(Ii,document.baseURI),{method:"POST",headers:{"content-type":"application/json"},body:JSON.stringify({action:e,payload:t}),signal:n});if(!o.ok)throw new Error(`DSH refused the call ${e} (HTTP ${o.status})`);return o.json()}var yl=`/* Every colour is one of DSH's variables, so the plugin follows the light and the dark theme. */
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
/* steady.ts sets the attribute once a control has stood still. */
.cs-steadied :is(button:not([aria-expanded], .cs-gutter), .cs-choice):not([data-steady]) {
  pointer-events: none;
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
/* A browser may hide its scroll bars, so a shadow at the foot says that the text goes on. */
@supports (animation-timeline: scroll()) {
  .cs-scroll {
    animation: cs-goes-on linear both;
    animation-timeline: scroll(self);
  }
}
@keyframes cs-goes-on {
  0%,
  95% {
    box-shadow: inset 0 -14px 10px -10px var(--dsw-alias-label-caption);
  }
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
`;var gl=`.cs-plan-head {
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
`;var nn=require("react/jsx-runtime");function gp({interruption:e}){let t=f(),n=D();return(0,nn.jsxs)(Ao,{icon:(0,nn.jsx)(vt,{tone:"warning"}),title:t.resume.title,actions:(0,nn.jsx)(Sn,{of:e,action:n}),children:[(0,nn.jsx)(xr,{...e}),(0,nn.jsx)(Nr,{of:e,action:n}),(0,nn.jsx)(B,{error:n.error})]})}function vl({sessionId:e}){let t=R("interruptions")?.find(n=>n.sessionId===e);return(t?.cut??t?.prompts[0])&&t?(0,nn.jsx)(gp,{interruption:t}):null}var wl=`.cs-board[data-review='true'] {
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
`;var Rl=require("react");var Oo=require("react");var ee=require("react/jsx-runtime"),wp=Z(A(w()),[]),bp=Z(A(b({sessions:A(w()),maxMessages:C()})),[]);function bl({name:e,setting:t}){let{value:n,stale:o}=Ae("check-setting",{key:e,value:t.value??null});return o&&Array.isArray(t.value)?t.value:n?.value}function kl({setting:e,shared:t}){let n=f(),o=Ae("setting-choices",{}).value?.workerPreset??[];return(0,ee.jsx)("select",{className:"cs-select",value:e.text,onChange:r=>e.save(r.target.value),...t,children:[...new Set(["",...o,e.text])].map(r=>(0,ee.jsx)("option",{value:r,children:r||n.settings.defaultPreset},r))})}function kp({disabled:e,onAdd:t}){let{page:n}=S(),{settings:o}=f(),r=D(),[s,i]=(0,Oo.useState)(""),c=s.trim();async function a(){if(!await J(n,"has-tool",{name:c}))throw new Ge({error:o.noSuchTool(c)});t(c),i("")}return(0,ee.jsxs)("div",{className:"cs-row cs-wrap cs-adder",children:[(0,ee.jsx)(at,{className:"cs-input cs-lead","aria-label":o.otherTool,placeholder:o.otherTool,value:s,disabled:e,onChange:l=>i(l.target.value),onKeyDown:l=>l.key==="Enter"&&!l.nativeEvent.isComposing&&c&&r.attempt(a)}),(0,ee.jsx)(x,{disabled:e||r.busy||!c,onClick:()=>r.attempt(a),children:o.add}),(0,ee.jsx)(B,{error:r.error})]})}function xl(e){let{name:t,setting:n,shared:o}=e,{settings:r}=f(),s=bl(e),i=F(wp,n.saving??s),c=Ae("setting-choices",{},i).value?.[t],a=(l,u)=>n.save([...i.filter(p=>p!==l),...u?[l]:[]]);return(0,ee.jsxs)("div",{className:"cs-picker",id:o.id,role:"group","aria-label":r.fields[t][0],children:[[...new Set([...c??[],...i])].map(l=>(0,ee.jsxs)("label",{className:"cs-choice",children:[(0,ee.jsx)("input",{type:"checkbox",checked:i.includes(l),disabled:o.disabled,onChange:u=>a(l,u.target.checked)}),(0,ee.jsxs)("span",{children:[L(l)," ",c?.includes(l)===!1&&(0,ee.jsx)("span",{className:"cs-error",children:r.unknownName})]})]},l)),t==="allowTools"&&(0,ee.jsx)(kp,{disabled:o.disabled,onAdd:l=>a(l,!0)})]})}function Nl(e){let{name:t,setting:n,shared:o}=e,{settings:r,untitled:s}=f(),i=F(bp,bl(e)),c=R("lines")?.filter(({leader:k})=>!k)??[],[a,l]=(0,Oo.useState)(""),[u,p]=(0,Oo.useState)(""),[d,m]=(0,Oo.useState)("20"),g=c.find(({sessionId:k})=>k===a)?.folder,y=c.filter(k=>k.folder===g&&k.sessionId!==a),h=(k,$,I,M)=>(0,ee.jsxs)("select",{className:"cs-select","aria-label":k,value:$,disabled:o.disabled,onChange:ve=>I(ve.target.value),children:[(0,ee.jsx)("option",{value:"",children:k}),M.map(({sessionId:ve,title:H})=>(0,ee.jsx)("option",{value:ve,children:L(H??s)},ve))]});function v(){let k=i.filter(({sessions:$})=>!$.includes(a)||!$.includes(u));n.save([...k,{sessions:[a,u],maxMessages:xo(d)}])}return(0,ee.jsxs)("div",{className:"cs-picker",id:o.id,role:"group","aria-label":r.fields[t][0],children:[i.map((k,$)=>(0,ee.jsxs)("div",{className:"cs-row cs-wrap cs-adder",children:[(0,ee.jsx)(j,{id:k.sessions[0]??"",fallback:k.sessions[0]}),"↔",(0,ee.jsx)(j,{id:k.sessions[1]??"",fallback:k.sessions[1]}),(0,ee.jsx)("span",{className:"cs-faint",children:r.messages(k.maxMessages)}),(0,ee.jsx)("button",{type:"button",className:"cs-icon-button","aria-label":r.removePair,disabled:o.disabled,onClick:()=>n.save(i.toSpliced($,1)),children:(0,ee.jsx)(un,{size:12})})]},$)),(0,ee.jsxs)("div",{className:"cs-row cs-wrap cs-adder",children:[h(r.firstSession,a,l,c),h(r.secondSession,u,p,y),(0,ee.jsx)("span",{className:"cs-faint",children:r.mostMessages}),(0,ee.jsx)(at,{className:"cs-input cs-few","aria-label":r.mostMessages,value:d,disabled:o.disabled,onChange:k=>m(k.target.value)}),(0,ee.jsx)(x,{disabled:o.disabled||!y.some(({sessionId:k})=>k===u),onClick:v,children:r.add})]})]})}var Hn=require("react");var Xr={autoClaim:["peers","toggle"],claimMinutes:["peers","number"],keepChanges:["peers","toggle"],keepMegabytes:["peers","number"],allowedPairs:["peers","pairs"],maxWorkers:["leader","number"],workerPreset:["leader","preset"],reportMaxChars:["leader","number"],checkSeconds:["leader","number"],quietMinutes:["leader","number"],tokenBudget:["leader","number"],keepDays:["leader","number"],workspaceRoots:["leader","folders"],allowTools:["leader","names"],writeTools:["leader","names"],fullAccessPresets:["leader","names"],autoTrigger:["handoff","toggle"],triggerRatio:["handoff","share"],triggerTokens:["handoff","number"],minTurns:["handoff","number"],cooldownMs:["handoff","number"],handoffMaxChars:["handoff","number"],handoffCarryChars:["handoff","number"],handoffsPerHour:["handoff","number"],handoffsPerDay:["handoff","number"]};function Sl(e){return typeof e=="number"?String(No(e)):typeof e=="object"&&e!==null?JSON.stringify(e):String(e??"")}function Tl(e){return Array.isArray(e)?e.map(Sl).join(`
`):Sl(e)}var xp=/\n|[,，、;；]\s*(?=[~～/]|[A-Za-z]:[/\\])/;function Cl(e,t){return e!=="folders"?xo(t,e==="share"):t.split(xp).flatMap(n=>n.trim().replace(/^～/,"~")||[])}function $l(e,t){let{page:n}=S(),o=f(),{values:r,changed:s,writable:i}=ne(n.settings),{known:c,wrong:a}=R("settings")??{},[l,u]=(0,Hn.useState)(),[p,d]=(0,Hn.useState)(),[m,g]=(0,Hn.useState)(),y=(0,Hn.useRef)(Promise.resolve());function h($){y.current=y.current.then(async()=>{let I=await $().catch(M=>({error:M}));g(I),I||u(M=>M===l?void 0:M)})}let v=async $=>await n.settings.set(e,$)?void 0:"unsaved";function k(){if(typeof m=="object")return eo(m.error,o);if(m==="unsaved")return o.settings.unsaved;if(!m&&!a?.includes(e))return;let $=c?.[e],{expects:I}=o.settings;return $?I.range(...$):I.byKey[e]??I.byKind[t]}return{text:l??Tl(r[e]),value:r[e],saving:p,changed:s.includes(e)||m==="wrong",disabled:!i,problem:k(),edit:u,save($=l===void 0?void 0:Cl(t,l)){$!==void 0&&(d($),h(async()=>{let I=await J(n,"check-setting",{key:e,value:$});return I.valid?v(t==="folders"?$:typeof I.value=="number"?No(I.value):I.value):"wrong"}),y.current.then(()=>d(I=>I===$?void 0:I)))},reset:()=>h(()=>v(void 0))}}var ft=require("react/jsx-runtime");function Np({name:e,setting:t,shared:n}){let o=R("settings")?.on.includes(e)??t.text==="true";return(0,ft.jsx)("button",{type:"button",role:"switch",className:"cs-switch","aria-checked":o,onClick:()=>t.save(!o),...n})}function ni({kind:e,setting:t,shared:n}){let o={...n,value:t.text,spellCheck:!1,onChange:s=>t.edit(s.target.value),onBlur:()=>t.save()},r=s=>s.key==="Enter"&&!s.nativeEvent.isComposing&&t.save();return e==="folders"?(0,ft.jsx)("textarea",{className:"cs-textarea",rows:2,...o}):(0,ft.jsx)(at,{className:"cs-input",onKeyDown:r,...o})}var Sp={toggle:Np,preset:kl,number:ni,share:ni,names:xl,folders:ni,pairs:Nl};function Zr({name:e,kind:t,locked:n=!1}){let{settings:o}=f(),r=$l(e,t),s=(0,Rl.useId)(),[i,c]=o.fields[e],a=Sp[t],l={id:s,disabled:r.disabled||n,"aria-describedby":`${s}-hint ${s}-problem`,"aria-invalid":r.problem!==void 0};return(0,ft.jsxs)("div",{className:"cs-field","data-kind":t,children:[(0,ft.jsxs)("div",{className:"cs-field-words",children:[(0,ft.jsxs)("div",{className:"cs-row",children:[(0,ft.jsx)("label",{htmlFor:s,title:e,children:i}),r.changed&&(0,ft.jsx)("button",{type:"button",className:"cs-more","aria-label":`${o.reset}: ${i}`,disabled:r.disabled,onClick:r.reset,children:o.reset})]}),(0,ft.jsx)("p",{id:`${s}-hint`,className:"cs-faint",children:c})]}),(0,ft.jsx)(a,{name:e,kind:t,setting:r,shared:l}),r.problem&&(0,ft.jsx)("p",{id:`${s}-problem`,className:"cs-error",role:"alert",children:r.problem})]})}var nt=require("react/jsx-runtime");function Tp({feature:e}){let{settings:t,problems:n}=f(),{wrong:o,unmet:r}=R("settings")??{},s=r?.[e]??[],i=Object.keys(Xr).filter(c=>Xr[c][0]===e);return(0,nt.jsxs)("section",{className:"cs-feature","aria-label":t.fields[e][0],children:[(0,nt.jsx)(Zr,{name:e,kind:"toggle",locked:s.length>0}),s.length>0&&(0,nt.jsx)("p",{className:"cs-error",role:"status",children:n.standsDown(t.fields[e][0],s)}),i.length>0&&(0,nt.jsx)(_e,{label:t.count(i.length),startsOpen:i.some(c=>o?.includes(c)),children:i.map(c=>(0,nt.jsx)(Zr,{name:c,kind:Xr[c][1]},c))})]})}function Al(){let{settings:e}=f(),{writable:t}=ne(S().page.settings),n=dn();return(0,nt.jsxs)("div",{ref:n,className:"cs cs-settings cs-steadied",children:[(0,nt.jsx)(gr,{}),!t&&(0,nt.jsx)("p",{className:"cs-soft",children:e.readOnly}),gn.map(o=>(0,nt.jsx)(Tp,{feature:o},o)),(0,nt.jsxs)("section",{className:"cs-feature","aria-label":e.fields.notify[0],children:[(0,nt.jsx)(Zr,{name:"notify",kind:"toggle"}),(0,nt.jsx)(wr,{explains:!0})]})]})}var El=`.cs-settings > :not(.cs-feature) {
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
`;var Ol=`${ae}/open`,Il="joined",Qr=class{#e=new BroadcastChannel(ae);join(t,n){let o=Promise.withResolvers();return this.#e.onmessage=({data:r})=>r===Il?n():t(r),navigator.locks?.request(Ol,{mode:"shared"},async()=>{this.#e.postMessage(Il),await o.promise}),()=>{o.resolve(),this.#e.close()}}tell(t){this.#e.postMessage(t)}async count(){let{held:t=[],pending:n=[]}=await navigator.locks?.query()??{};return[...t,...n].filter(({name:o})=>o===Ol).length||1}alone(t,n){return navigator.locks?navigator.locks.request(ae,{signal:n},t):t()}};var Dl=1e3,$p=2e4,Rp=3,Ap=5e3,Ep=500,Op=21e3,Ip=["click","keydown"],es=class{constructor(t){this.page=t}page;#e=new Je({link:"loading",digests:{},sections:{}});#t=new Qr;#n=new AbortController;#r=-1/0;get=this.#e.get;subscribe=this.#e.subscribe;start(){let t=new AbortController,n=()=>{this.#r=performance.now()};for(let r of Ip)document.addEventListener(r,n,{capture:!0,signal:t.signal});document.addEventListener("visibilitychange",()=>document.hidden||this.restart(),{signal:t.signal}),document.addEventListener("freeze",()=>this.#n.abort(),{signal:t.signal}),document.addEventListener("resume",this.restart,{signal:t.signal});let o=[this.#t.join(r=>this.#o(r),this.restart),this.page.sessions.subscribe(n),this.page.language.subscribe(this.restart),this.page.onReconnect(()=>this.get().link==="offline"&&this.restart())];return this.restart(),()=>{t.abort(),this.#n.abort();for(let r of o)r()}}restart=()=>{this.#n.abort();let{signal:t}=this.#n=new AbortController;this.#a(t).catch(n=>t.aborted||console.error(`[${ae}]`,n))};async#a(t){let n=this.get(),o=await this.#i(!1,t);if(this.get()===n&&this.#o(o),await this.#t.count()>Rp)return this.#s(!1,t);await this.#t.alone(()=>this.#s(!0,t),t)}async#s(t,n){for(let o=Dl;;){let{link:r}=this.get();r==="offline"?await Pl(o,n):t||await this.#c(n),o=r==="offline"?Math.min(o*2,$p):Dl,this.#o(await this.#i(t&&r==="online",n)),t&&this.#t.tell(this.get())}}async#c(t){let n=performance.now()+Op,o=()=>!document.hidden&&performance.now()<=this.#r+Ap;do await Pl(Ep,t);while(!t.aborted&&performance.now()<n&&!o())}async#i(t,n){let{digests:o,sections:r}=this.get(),s=document.hidden?void 0:this.page.language.get(),i=await J(this.page,"watch",{known:o,hold:t,language:s},n).catch(()=>{});return n.throwIfAborted(),i?{link:"online",digests:i.digests,sections:{...r,...i.sections}}:{...this.get(),link:"offline"}}#o({link:t,digests:n,sections:o}){let r=this.get(),s=Object.keys(n).map(i=>[i,(n[i]===r.digests[i]?r.sections:o)[i]]);this.#e.set({link:t,digests:n,sections:Object.fromEntries(s)})}};function Pl(e,t){return new Promise(n=>{let o=()=>n(clearTimeout(r)),r=setTimeout(()=>n(t.removeEventListener("abort",o)),e);t.addEventListener("abort",o,{once:!0})})}var oi=require("react/jsx-runtime");function Dp(e){hl(e,t=>{let n={page:t,feed:new es(t),memory:new mr},o=n.memory.keepUnsent(),r=s=>i=>(0,oi.jsx)(vs.Provider,{value:n,children:(0,oi.jsx)(s,{...i})});return t.mount({css:[yl,El,Ac,Ji,Rc,gl,wl].join(`
`),SettingsCard:r(Al),BoardButton:r($c),SessionActions:r(Hc),strips:{continue:r(vl),handoff:r(Gc)},tools:{dispatch_task:r(Ec),dispatch_plan:r(jc)},messages:{shows:Vc,Card:r(Wc)},approvals:{shows:s=>dr(s)||fr(s,n.feed.get())!==void 0,onChange:s=>Ki(n.feed,s),Card:r(Yi)}}),[o,Uc(n),Qi(n),Zi(n),Xi(n),n.feed.start()]})}
return module.exports;
} });
