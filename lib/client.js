// Includes parts of Valibot, copyright (c) Fabian Hiller, under the MIT licence.
window.__ModuleLoader__.load({ id: "dsh-coordination-suite", factory(require) {
const module = { exports: {} };
"use strict";var us=Object.defineProperty;var cd=Object.getOwnPropertyDescriptor;var ld=Object.getOwnPropertyNames;var dd=Object.prototype.hasOwnProperty;var ud=(e,t)=>{for(var n in t)us(e,n,{get:t[n],enumerable:!0})},pd=(e,t,n,o)=>{if(t&&typeof t=="object"||typeof t=="function")for(let r of ld(t))!dd.call(e,r)&&r!==n&&us(e,r,{get:()=>t[r],enumerable:!(o=cd(t,r))||o.enumerable});return e};var fd=e=>pd(us({},"__esModule",{value:!0}),e);var lf={};ud(lf,{apply:()=>cf});module.exports=fd(lf);var Ot=require("react");var Wo,md={lang:void 0,message:void 0,abortEarly:void 0,abortPipeEarly:void 0};function ps(e){return!e&&!Wo?md:{lang:e?.lang??Wo?.lang,message:e?.message,abortEarly:e?.abortEarly??Wo?.abortEarly,abortPipeEarly:e?.abortPipeEarly??Wo?.abortPipeEarly}}var hd;function yd(e){return hd?.get(e)}var gd;function vd(e){return gd?.get(e)}var wd;function kd(e,t){return wd?.get(e)?.get(t)}function eo(e){let t=typeof e;return t==="string"?`"${e}"`:t==="number"||t==="bigint"||t==="boolean"?`${e}`:t==="object"||t==="function"?(e&&Object.getPrototypeOf(e)?.constructor?.name)??"null":t}function Ae(e,t,n,o,r){let s=r&&"input"in r?r.input:n.value,i=r?.expected??e.expects??null,c=r?.received??eo(s),a={kind:e.kind,type:e.type,input:s,expected:i,received:c,message:`Invalid ${t}: ${i?`Expected ${i} but r`:"R"}eceived ${c}`,requirement:e.requirement,path:r?.path,issues:r?.issues,lang:o.lang,abortEarly:o.abortEarly,abortPipeEarly:o.abortPipeEarly},l=e.kind==="schema",d=r?.message??e.message??kd(e.reference,a.lang)??(l?vd(a.lang):null)??o.message??yd(a.lang);d!==void 0&&(a.message=typeof d=="function"?d(a):d),l&&(n.typed=!1),n.issues?n.issues.push(a):n.issues=[a]}function bd(e,t){return e===t||Number.isNaN(e)&&Number.isNaN(t)}function xd(e,t){return Object.prototype.hasOwnProperty.call(e,t)&&t!=="__proto__"&&t!=="prototype"&&t!=="constructor"}function fs(e,t){let n=[...new Set(e)];return n.length>1?`(${n.join(` ${t} `)})`:n[0]??"never"}function Le(e){return e["~standard"]={version:1,vendor:"valibot",validate:t=>e["~run"]({value:t},ps())},e}var xi=class extends Error{constructor(e){super(e[0].message),this.name="ValiError",this.issues=e}};function ms(e,t){return{kind:"validation",type:"min_value",reference:ms,async:!1,expects:`>=${e instanceof Date?e.toJSON():eo(e)}`,requirement:e,message:t,"~run"(n,o){return n.typed&&!(n.value>=this.requirement)&&Ae(this,"value",n,o,{received:n.value instanceof Date?n.value.toJSON():eo(n.value)}),n}}}function hs(e,t){return{kind:"transformation",type:"parse_json",reference:hs,config:e,message:t,async:!1,"~run"(n,o){try{n.value=JSON.parse(n.value,this.config?.reviver)}catch(r){if(r instanceof Error)Ae(this,"JSON",n,o,{received:`"${r.message}"`}),n.typed=!1;else throw r}return n}}}function Zt(){return{kind:"transformation",type:"readonly",reference:Zt,async:!1,"~run"(e){return e}}}function ys(e,t){return{kind:"validation",type:"regex",reference:ys,async:!1,expects:`${e}`,requirement:e,message:t,"~run"(n,o){return n.typed&&!this.requirement.test(n.value)&&Ae(this,"format",n,o),n}}}function Qt(e){return{kind:"transformation",type:"transform",reference:Qt,async:!1,operation:e,"~run"(t){return t.value=this.operation(t.value),t}}}var gs={abortEarly:!0};function Ni(e,t){let n=e["~run"]({value:t},gs).issues;if(n)throw new xi(n)}function Si(e,t,n){return typeof e.fallback=="function"?e.fallback(t,n):e.fallback}function se(e,t){return Le({...e,fallback:t,"~run"(n,o){let r=e["~run"](n,o);return r.issues?{typed:!0,value:Si(this,r,o)}:r}})}function Ti(e,t,n){return typeof e.default=="function"?e.default(t,n):e.default}function dt(e,t){return!e["~run"]({value:t},gs).issues}function P(e,t){return Le({kind:"schema",type:"array",reference:P,expects:"Array",async:!1,item:e,message:t,"~run"(n,o){let r=n.value;if(Array.isArray(r)){n.typed=!0,n.value=[];for(let s=0;s<r.length;s++){let i=r[s],c=this.item["~run"]({value:i},o);if(c.issues){let a={type:"array",origin:"value",input:r,key:s,value:i};for(let l of c.issues)l.path?l.path.unshift(a):l.path=[a],n.issues?.push(l);if(n.issues||(n.issues=c.issues),o.abortEarly){n.typed=!1;break}}c.typed||(n.typed=!1),n.value.push(c.value)}}else Ae(this,"type",n,o);return n}})}function qe(e){return Le({kind:"schema",type:"boolean",reference:qe,expects:"boolean",async:!1,message:e,"~run"(t,n){return typeof t.value=="boolean"?t.typed=!0:Ae(this,"type",t,n),t}})}function vs(e,t){return Le({kind:"schema",type:"custom",reference:vs,expects:"unknown",async:!1,check:e,message:t,"~run"(n,o){return this.check(n.value)?n.typed=!0:Ae(this,"type",n,o),n}})}function ws(e,t){return Le({kind:"schema",type:"exact_optional",reference:ws,expects:e.expects,async:!1,wrapped:e,default:t,"~run"(n,o){return this.wrapped["~run"](n,o)}})}function At(e){return Le({kind:"schema",type:"function",reference:At,expects:"Function",async:!1,message:e,"~run"(t,n){return typeof t.value=="function"?t.typed=!0:Ae(this,"type",t,n),t}})}function We(e,t){return Le({kind:"schema",type:"literal",reference:We,expects:eo(e),async:!1,literal:e,message:t,"~run"(n,o){return bd(n.value,this.literal)?n.typed=!0:Ae(this,"type",n,o),n}})}function Bo(e,t,n){return Le({kind:"schema",type:"map",reference:Bo,expects:"Map",async:!1,key:e,value:t,message:n,"~run"(o,r){let s=o.value;if(s instanceof Map){o.typed=!0,o.value=new Map;for(let[i,c]of s){let a=this.key["~run"]({value:i},r);if(a.issues){let d={type:"map",origin:"key",input:s,key:i,value:c};for(let p of a.issues)p.path?p.path.unshift(d):p.path=[d],o.issues?.push(p);if(o.issues||(o.issues=a.issues),r.abortEarly){o.typed=!1;break}}let l=this.value["~run"]({value:c},r);if(l.issues){let d={type:"map",origin:"value",input:s,key:i,value:c};for(let p of l.issues)p.path?p.path.unshift(d):p.path=[d],o.issues?.push(p);if(o.issues||(o.issues=l.issues),r.abortEarly){o.typed=!1;break}}(!a.typed||!l.typed)&&(o.typed=!1),o.value.set(a.value,l.value)}}else Ae(this,"type",o,r);return o}})}function $(e){return Le({kind:"schema",type:"number",reference:$,expects:"number",async:!1,message:e,"~run"(t,n){return typeof t.value=="number"&&!isNaN(t.value)?t.typed=!0:Ae(this,"type",t,n),t}})}function k(e,t){return Le({kind:"schema",type:"object",reference:k,expects:"Object",async:!1,entries:e,message:t,"~run"(n,o){let r=n.value;if(r&&typeof r=="object"){n.typed=!0,n.value={};for(let s in this.entries){let i=this.entries[s],c=s in r;if(c||(i.type==="exact_optional"||i.type==="optional"||i.type==="nullish")&&i.default!==void 0){let a=c?r[s]:Ti(i),l=i["~run"]({value:a},o);if(l.issues){let d={type:"object",origin:"value",input:r,key:s,value:a};for(let p of l.issues)p.path?p.path.unshift(d):p.path=[d],n.issues?.push(p);if(n.issues||(n.issues=l.issues),o.abortEarly){n.typed=!1;break}}l.typed||(n.typed=!1),n.value[s]=l.value}else if(i.fallback!==void 0)n.value[s]=Si(i);else if(i.type!=="exact_optional"&&i.type!=="optional"&&i.type!=="nullish"&&(Ae(this,"key",n,o,{input:void 0,expected:`"${s}"`,path:[{type:"object",origin:"key",input:r,key:s,value:r[s]}]}),o.abortEarly))break}}else Ae(this,"type",n,o);return n}})}function T(e,t){return Le({kind:"schema",type:"optional",reference:T,expects:`(${e.expects} | undefined)`,async:!1,wrapped:e,default:t,"~run"(n,o){return n.value===void 0&&(this.default!==void 0&&(n.value=Ti(this,n,o)),n.value===void 0)?(n.typed=!0,n):this.wrapped["~run"](n,o)}})}function te(e,t){return Le({kind:"schema",type:"picklist",reference:te,expects:fs(e.map(eo),"|"),async:!1,options:e,message:t,"~run"(n,o){return this.options.includes(n.value)?n.typed=!0:Ae(this,"type",n,o),n}})}function wt(e,t,n){return Le({kind:"schema",type:"record",reference:wt,expects:"Object",async:!1,key:e,value:t,message:n,"~run"(o,r){let s=o.value;if(s&&typeof s=="object"){o.typed=!0,o.value={};for(let i in s)if(xd(s,i)){let c=s[i],a=this.key["~run"]({value:i},r);if(a.issues){let d={type:"object",origin:"key",input:s,key:i,value:c};for(let p of a.issues)p.path=[d],o.issues?.push(p);if(o.issues||(o.issues=a.issues),r.abortEarly){o.typed=!1;break}}let l=this.value["~run"]({value:c},r);if(l.issues){let d={type:"object",origin:"value",input:s,key:i,value:c};for(let p of l.issues)p.path?p.path.unshift(d):p.path=[d],o.issues?.push(p);if(o.issues||(o.issues=l.issues),r.abortEarly){o.typed=!1;break}}(!a.typed||!l.typed)&&(o.typed=!1),a.typed&&(o.value[a.value]=l.value)}}else Ae(this,"type",o,r);return o}})}function w(e){return Le({kind:"schema",type:"string",reference:w,expects:"string",async:!1,message:e,"~run"(t,n){return typeof t.value=="string"?t.typed=!0:Ae(this,"type",t,n),t}})}function ks(e,t){return Le({kind:"schema",type:"tuple",reference:ks,expects:"Array",async:!1,items:e,message:t,"~run"(n,o){let r=n.value;if(Array.isArray(r)){n.typed=!0,n.value=[];for(let s=0;s<this.items.length;s++){let i=r[s],c=this.items[s]["~run"]({value:i},o);if(c.issues){let a={type:"array",origin:"value",input:r,key:s,value:i};for(let l of c.issues)l.path?l.path.unshift(a):l.path=[a],n.issues?.push(l);if(n.issues||(n.issues=c.issues),o.abortEarly){n.typed=!1;break}}c.typed||(n.typed=!1),n.value.push(c.value)}}else Ae(this,"type",n,o);return n}})}function bi(e){let t;if(e)for(let n of e)if(t)for(let o of n.issues)t.push(o);else t=n.issues;return t}function to(e,t){return Le({kind:"schema",type:"union",reference:to,expects:fs(e.map(n=>n.expects),"|"),async:!1,options:e,message:t,"~run"(n,o){let r,s,i;for(let c of this.options){let a=c["~run"]({value:n.value},o);if(a.typed)if(a.issues)s?s.push(a):s=[a];else{r=a;break}else i?i.push(a):i=[a]}if(r)return r;if(s){if(s.length===1)return s[0];Ae(this,"type",n,o,{issues:bi(s)}),n.typed=!0}else{if(i?.length===1)return i[0];Ae(this,"type",n,o,{issues:bi(i)})}return n}})}function kt(){return Le({kind:"schema",type:"unknown",reference:kt,expects:"unknown",async:!1,"~run"(e){return e.typed=!0,e}})}function bs(e,t,n){return Le({kind:"schema",type:"variant",reference:bs,expects:"Object",async:!1,key:e,options:t,message:n,"~run"(o,r){let s=o.value;if(s&&typeof s=="object"){let i,c=0,a=this.key,l=[],d=(p,u)=>{for(let m of p.options){if(m.type==="variant")d(m,new Set(u).add(m.key));else{let v=!0,y=0;for(let h of u){let g=m.entries[h];if(h in s?g["~run"]({typed:!1,value:s[h]},gs).issues:g.type!=="exact_optional"&&g.type!=="optional"&&g.type!=="nullish"){v=!1,a!==h&&(c<y||c===y&&h in s&&!(a in s))&&(c=y,a=h,l=[]),a===h&&l.push(m.entries[h].expects);break}y++}if(v){let h=m["~run"]({value:s},r);(!i||!i.typed&&h.typed)&&(i=h)}}if(i&&!i.issues)break}};if(d(this,new Set([this.key])),i)return i;Ae(this,"type",o,r,{input:s[a],expected:fs(l,"|"),path:[{type:"object",origin:"value",input:s,key:a,value:s[a]}]})}else Ae(this,"type",o,r);return o}})}function H(e,t,n){let o=e["~run"]({value:t},ps(n));if(o.issues)throw new xi(o.issues);return o.value}function Se(...e){return Le({...e[0],pipe:e,"~run"(t,n){for(let o of e)if(o.kind!=="metadata"){if(t.issues&&(o.kind==="schema"||o.kind==="transformation")){t.typed=!1;break}(!t.issues||!n.abortEarly&&!n.abortPipeEarly)&&(t=o["~run"](t,n))}return t}})}function Ue(e,t,n){let o=e["~run"]({value:t},ps(n));return{typed:o.typed,success:!o.issues,output:o.value,issues:o.issues}}function Ri(e){return JSON.stringify(e).replace(/<(?=[/!?\p{L}])|[\u0085\u2028\u2029]/gu,t=>`\\u${t.charCodeAt(0).toString(16).padStart(4,"0")}`)}function Ft(e,...t){let n=(r="")=>r.normalize("NFKC").toLowerCase(),o=n(e).trim();return!o||t.some(r=>n(r).includes(o))}function xs(e){return new Date(e).toISOString()}function no(e){return new Date(e).toLocaleString("sv")}function Ns(e){return Array.from(crypto.getRandomValues(new Uint8Array(e)),t=>t.toString(16).padStart(2,"0")).join("")}var mf=k({reason:k({code:We("shutting-down")})});var hf=k({reason:k({code:We("sandbox-failed")})});var Ss=String.raw`(?:api[_ -]?key|access[_-]?key|private[_-]?key|secret(?:[_-]?key)?|token|passw(?:or)?d|passphrase|密码|密钥)`,gf=[/-----BEGIN [A-Z ]{0,30}PRIVATE KEY[A-Z ]{0,10}-----[\s\S]*?(?:-----END [A-Z ]{0,50}-----|$)/g,/(?<![\w-])sk-(?=[\w-]{0,60}\d)[\w-]{16,}/g,/\b[sr]k_(?:live|test)_\w{16,}/g,/\b(?:gh[pousr]_|github_pat_|npm_|hf_)(?=\w{0,40}[A-Z\d])\w{20,}/g,/(?<![\w-])(?:glpat-|xox[abeprs]-|xapp-|pypi-AgE|AIza|ya29\.)[\w-]{10,}/g,/\b(?:AKIA|ASIA|LTAI|AKID)[A-Za-z\d]{12,}/g,/(?<![\w-])eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*/g,/(hooks\.slack\.com\/services\/)[\w/]+/g,/(:\/\/[^\s:/@]{0,200}:)[^\s/]{1,500}(?=@)/g,/(:\/\/)[\w-]{20,500}(?=@)/g,/(\bauthorization["']?\s{0,3}[:=]\s{0,3}["']?(?:bearer|basic|token) )[\w.~+/=-]{6,}/gi,/(\bbearer )(?=[\w.~+/=-]{0,60}\d)[\w.~+/=-]{16,}/gi,new RegExp(String.raw`(${Ss}["']?[ \t]{0,3}[:=：][ \t]{0,3}["'])[^\s"'$<{]{6,500}(?=["'])`,"gi"),new RegExp(String.raw`(${Ss}=)(?![=$<{[])[^\s"'&;(),]{6,}(\(?)`,"gi"),new RegExp(String.raw`(${Ss}(?:["']?[ \t]{0,3}[:=：是]| is )[ \t]{0,3})(?=[\w!#%*+./=@^~-]{6})(?=[^\s"']{0,60}\d)[\w!#%*+./=@^~-]{6,500}(?![\w([])`,"gi")];function ve(e){let t=Object.entries(e).map(([n,o])=>Object.keys(o).length>0?k({code:We(n),params:k(o)}):k({code:We(n)}));return bs("code",t)}var K=k({names:Se(P(w()),Zt()),more:$()});var Ts={exited:{exitCode:$()},"timed-out":{},"timed-out-after":{seconds:$()},killed:{},stopped:{},interrupted:{},"in-background":{},"did-not-run":{},unknown:{}},nt=ve(Ts);var Nd=te(["not-text","pattern","too-large","link"]),Sd=te(["not-started","sandbox","read-only","not-installed","disk-full"]),Et={verbatim:{text:w()},"git-failed":{command:w(),timedOut:qe(),output:w()},"repository-gone":{path:w()},"branch-gone":{branch:w()},"branch-changed":{branch:w()},"branch-checked-out":{branch:w(),path:w()},"worktree-gone":{branch:w(),path:w()},"branch-in-the-way":{path:w()},"folder-not-committed":{folder:w(),target:w()},"include-unusable":{flaw:Nd,detail:w()},"setup-failed":{command:w(),ended:nt,output:w(),log:T(w())},"cannot-run":{what:te(["setup","check"]),command:w(),why:Sd,output:w()},"disk-full":{},"name-unreadable":{path:w()},"conflict-unresolved":{files:K},"model-not-offered":{model:w(),setting:T(w())},"no-preset-for-worker":{},"no-preset-for-successor":{},"no-folder-for-successor":{}},Ze=ve(Et);function U({names:e,more:t}){return e.join(", ")+(t>0?` and ${t} more`:"")}function J({names:e,more:t}){return e.join("、")+(t>0?` 及另外 ${t} 个`:"")}function Rs(e){return{en:e("en"),zh:e("zh")}}function Ci(e){return Rs(()=>e)}function dn(e){return{en:`this DSH has no usable ${new Intl.ListFormat("en",{type:"disjunction"}).format(e)}`,zh:`此 DSH 没有可用的 ${e.join("、")}`}}function Ai(e,t){return{"not-text":{model:"it is not a plain UTF-8 text file of at most 20 kB",zh:"它不是 20 kB 以内的普通 UTF-8 文本文件"},pattern:{model:`the line \`${t}\` is not a .gitignore pattern inside the repository, with forward slashes and no quotes or comment`,zh:`\`${t}\` 这一行不是仓库内的 .gitignore 模式（须用正斜杠，且不带引号或行尾注释）`},"too-large":{model:`it names more than 200 MB or 5,000 files, among them ${t}`,zh:`它指定的内容超过 200 MB 或 5,000 个文件，其中包括 ${t}`},link:{model:`it names ${t}, which is a link out of the repository`,zh:`它指定的 ${t} 是指向仓库之外的链接`}}[e]}var Ei={"not-started":{model:"DSH could not start it. If DSH's sandbox does not work on this machine, dispatch from a Leader with Full access",zh:"DSH 无法启动它。如果 DSH 的沙箱在这台机器上不可用，请改由拥有完全访问权限的 Leader 派发"},sandbox:{model:"DSH's sandbox does not allow what it does. Choose a command that stays inside the checkout, or give the worker's session Full access, or dispatch from a Leader that has it",zh:"DSH 的沙箱不允许它的操作。请换用只在检出目录内操作的命令，或给执行会话完全访问权限，或改由拥有该权限的 Leader 派发"},"read-only":{model:"the worker may only read, so the check has failed without it. Let the worker's session write, or dispatch from a Leader that may",zh:"执行会话只有只读权限，因此检查在缺少它的情况下失败了。请允许该会话写入，或改由有写入权限的 Leader 派发"},"not-installed":{model:"a program that it needs is not installed, or is not on DSH's PATH. Install that, or choose another command",zh:"它用到的程序没有安装，或不在 DSH 的 PATH 中。请安装该程序，或换用其他命令"},"disk-full":{model:"the disk is full. Make room on it",zh:"磁盘已满。请先腾出空间"}},Rd={model:"It has no terminal, so it must ask no question, and must not go on running like a server or a watcher. ",zh:"它没有终端，因此不能提问，也不能像服务器或监视进程那样一直运行。"},Oi={verbatim:({text:e})=>({model:e,zh:e}),"git-failed":({command:e,timedOut:t,output:n})=>({model:`git ${e} ${t?"timed out":"failed"}: ${n}`,zh:`git ${e} ${t?"超时":"失败"}：${n}`}),"repository-gone":({path:e})=>({model:`${e} is no longer a git repository`,zh:`${e} 已不再是 git 仓库`}),"branch-gone":({branch:e})=>({model:`the target branch ${e} was renamed or deleted, and must be there under that name`,zh:`目标分支 ${e} 已被重命名或删除，需要恢复为该名称`}),"branch-changed":({branch:e})=>({model:`somebody else has committed to the branch ${e}, which must be renamed so that those commits are not lost`,zh:`有人向分支 ${e} 提交过，需要先重命名该分支，以免丢失这些提交`}),"branch-checked-out":({branch:e,path:t})=>({model:`the branch ${e} is checked out in ${t}, which must switch to another branch`,zh:`分支 ${e} 正在 ${t} 中被检出，需要先切换到其他分支`}),"worktree-gone":({branch:e,path:t})=>({model:`git has ${e} checked out in ${t}, which is gone, and needs \`git worktree repair\` in its new place or else \`git worktree prune\``,zh:`git 记录 ${e} 检出在 ${t}，但该目录已不存在，请在它的新位置运行 \`git worktree repair\`，或运行 \`git worktree prune\``}),"branch-in-the-way":({path:e})=>({model:`${e} has a branch named dsh, beside which git cannot make the plugin's branches dsh/<id>, so it must be renamed, as with \`git branch --move dsh dsh-old\``,zh:`${e} 中有名为 dsh 的分支，git 因此无法创建插件的 dsh/<id> 分支，需要先重命名，例如 \`git branch --move dsh dsh-old\``}),"folder-not-committed":({folder:e,target:t})=>({model:`${e} is not a committed folder of ${t}, so a worktree does not have it.`,zh:`${e} 不是 ${t} 中已提交的文件夹，因此 worktree 中没有它。`}),"include-unusable":({flaw:e,detail:t})=>({model:`.worktreeinclude cannot be used: ${Ai(e,t).model}`,zh:`无法使用 .worktreeinclude：${Ai(e,t).zh}`}),"setup-failed":({command:e,ended:t,output:n,log:o},r)=>{let s=t.code==="timed-out-after"?Rd:{model:"",zh:""};return{model:`the set-up \`${e}\` failed (${r(t).model}). ${s.model}${o?`All of its output is in ${o}. `:""}It printed${n?`:
${n}`:" nothing."}`,zh:`准备命令 \`${e}\` 失败（${r(t).zh}）。${s.zh}${o?`完整输出见 ${o}。`:""}${n?`它的输出：
${n}`:"它没有任何输出。"}`}},"cannot-run":({what:e,command:t,why:n,output:o})=>({model:`the ${e==="setup"?"set-up":"check"} \`${t}\` cannot run here: ${Ei[n].model}. The error is:
${o}`,zh:`${e==="setup"?"准备命令":"检查命令"} \`${t}\` 无法在这里运行：${Ei[n].zh}。错误信息：
${o}`}),"disk-full":()=>({model:"the disk that holds DSH's home or the repository is full. Make room on it.",zh:"DSH 主目录或仓库所在的磁盘已满。请先腾出空间。"}),"name-unreadable":({path:e})=>({model:`the name of ${e} is not UTF-8, and must be changed`,zh:`${e} 的文件名不是 UTF-8，需要重命名`}),"conflict-unresolved":({files:e})=>({model:`conflict markers are left in ${U(e)}`,zh:`${J(e)} 中仍有冲突标记`}),"model-not-offered":({model:e,setting:t})=>({model:`DSH does not offer the model ${e}. Another must be chosen${t?` in the setting ${t}`:""}.`,zh:`DSH 未提供模型 ${e}。${t?`请在设置 ${t} 中另选一个，或将其清空`:"请另选一个"}。`}),"no-preset-for-worker":()=>({model:"No permission preset is as narrow as this Leader's, so no worker can be made for it.",zh:"没有哪个权限预设与该 Leader 的权限同样严格，因此无法为它创建执行会话。"}),"no-preset-for-successor":()=>({model:"no permission preset is as narrow as this session's",zh:"没有哪个权限预设与本会话的权限同样严格"}),"no-folder-for-successor":()=>({model:"this session has no working directory",zh:"本会话没有工作目录"})};var jo={en:"Only the files that a call names have copies.",zh:"只有调用中指名的文件才有副本。"},Ii={"gap-no-git":()=>({model:"Git cannot be run in this repository, so no file has a copy.",zh:"无法在此仓库中运行 git，因此所有文件都没有副本。"}),"gap-home":()=>({model:`This repository takes in the whole home folder. ${jo.en}`,zh:`此仓库包含整个主目录。${jo.zh}`}),"gap-slow":()=>({model:`Git takes too long to look at this repository. ${jo.en}`,zh:`git 检查此仓库耗时过长。${jo.zh}`}),"gap-crowded":({limit:e})=>({model:`More than ${e} files are untracked, so of those only the ones that a call names have copies. Add the others to .gitignore.`,zh:`未跟踪的文件超过 ${e} 个，因此其中只有调用中指名的文件才有副本。请将其余文件加入 .gitignore。`}),"gap-large":({files:e,megabytes:t})=>({model:`These files are larger than ${t} MB or cannot be read, and have no copy: ${U(e)}.`,zh:`以下文件大于 ${t} MB 或无法读取，没有副本：${J(e)}。`}),"gap-left-out":({files:e})=>({model:`${e} file(s) have no copy, because too many files are uncommitted or their names are not UTF-8.`,zh:`有 ${e} 个文件没有副本，因为未提交的文件过多，或文件名不是 UTF-8。`}),"gap-disk":({error:e})=>({model:`Copies cannot be written to DSH's home (${e}).`,zh:`无法将副本写入 DSH 的主目录（${e}）。`}),"gap-full":({files:e})=>({model:`${e} file(s) have no copy, because the store has reached keepMegabytes.`,zh:`有 ${e} 个文件没有副本，因为存储已达到 keepMegabytes 的上限。`}),"undo-conflict":()=>({model:"Others have since changed the same lines, or have deleted or replaced the file.",zh:"此后他人改动了相同的行，或删除、替换了该文件。"}),"undo-committed":()=>({model:"The changes were committed, so they stay, also if that commit has been undone since.",zh:"这些改动曾被提交，因此会保留，即使该提交后来已被撤销。"}),"undo-partly-committed":()=>({model:"Some of the changes are committed, and those stay.",zh:"部分改动已经提交，这些改动会保留。"}),"undo-in-commit":()=>({model:"A commit has some or all of the changes, so the file stays as it is.",zh:"这些改动已部分或全部提交，因此该文件保持不变。"}),"undo-commit-unknown":()=>({model:"It is not known what is committed, because the commit has just changed or git cannot be run.",zh:"当前提交刚刚发生变化，或无法运行 git，因此无法确定哪些内容已提交。"}),"undo-still-staged":()=>({model:"The file is undone, but git's index could not be written, so the change is still staged.",zh:"该文件已撤销，但无法写入 git 的索引，因此改动仍在暂存区中。"}),"undo-moved-here":()=>({model:"The file seems to have been moved here from a place that the undo cannot bring back, so it may be the only one.",zh:"该文件似乎是从撤销无法恢复的位置移来的，可能仅此一份。"}),"undo-taken-away":()=>({model:"Somebody else has since taken the changes out, or has moved the file. If they went into a stash or another file, or came back from there, they stay.",zh:"此后他人已去掉这些改动，或移动了该文件。如果改动进入了 stash 或其他文件，或又从那里放了回来，它们会保留。"}),"undo-forgotten":()=>({model:"Some of the changes are no longer on record, because of keepDays or keepMegabytes.",zh:"受 keepDays 或 keepMegabytes 的限制，部分改动已不在记录中。"}),"undo-unrecorded":()=>({model:"The record does not cover it, as with an ignored file, so whatever was done to it stays.",zh:"记录未覆盖它（例如被 git 忽略的文件），因此对它所做的改动会保留。"}),"undo-not-covered":({why:e},t)=>({model:`Further changes in this folder may not be on record, and those stay. ${t(e).model}`,zh:`此文件夹中可能还有未记录的改动，这些改动会保留。${t(e).zh}`}),"undo-no-copy":()=>({model:"There is no copy of the earlier version, or none can be made of the present one.",zh:"较早的版本没有副本，或无法为当前版本保存副本。"}),"undo-blocked":()=>({model:"The path is now a folder, or leads through a link or a file.",zh:"该路径现在是文件夹，或途经链接或文件。"}),"undo-moved-on":()=>({model:"The file has just changed again.",zh:"该文件刚刚又发生了变化。"}),"undo-unwritable":({error:e})=>({model:`The file cannot be written (${e}).`,zh:`无法写入该文件（${e}）。`}),"changes-off":()=>({model:"No changes are recorded, because the setting keepChanges is off.",zh:"设置 keepChanges 已关闭，因此不记录任何改动。"}),"changes-own-checkout":()=>({model:"This session works in a task's own checkout, whose changes are saved on the task's branch.",zh:"此会话在任务自己的检出目录中工作，其改动保存在任务的分支上。"}),"restore-needs-path":()=>({model:"Name a file: /restore <path>. /changes lists what was lost.",zh:"请指定文件：/restore <路径>。/changes 会列出丢失的内容。"}),"nothing-to-restore":({path:e})=>({model:`No version of ${e} that was overwritten or deleted is on record.`,zh:`记录中没有 ${e} 被覆盖或删除的版本。`}),"version-unknown":({path:e,label:t})=>({model:`No version ${t} of ${e} has a copy. /changes <path> lists those that have.`,zh:`${e} 的版本 ${t} 没有副本。/changes <路径> 会列出有副本的版本。`}),"not-restored":({path:e,why:t},n)=>({model:`${e} was not restored. ${n(t).model}`,zh:`${e} 未恢复。${n(t).zh}`}),"restore-clash":({path:e,going:{names:t,more:n},label:o})=>{let r=(s,i)=>t.length>0?[s,...t.map(c=>`- ${c}`),...n>0?[Cd[i].more(n)]:[]]:[];return{model:[`${e} was not restored, because the earlier version cannot be merged with what the file holds now.`,...r("These lines would go:","en"),o?`/restore ${e} ${o} replaces the whole file anyway, and keeps a copy of the present version.`:"The earlier version has no name that /restore takes, since it is a deletion or is in a commit."].join(`
`),zh:[`${e} 未恢复，因为较早的版本无法与文件的当前内容合并。`,...r("以下各行将被去掉：","zh"),o?`若仍要替换整个文件，可使用 /restore ${e} ${o}，当前版本会保留副本。`:"较早的版本是一次删除，或位于某个提交中，因此没有可供 /restore 使用的名称。"].join(`
`)}},"loss-gone":()=>({model:"That version is no longer on record.",zh:"该版本已不在记录中。"}),"nothing-to-take-back":()=>({model:"That is taken back already, or is no longer on record.",zh:"该操作已经还原，或已不在记录中。"})},$d={en:"you",zh:"你"};var Cd={en:{none:"No file has uncommitted changes.",file:(e,t,n)=>`${e}${t?" (deleted)":""} — ${n}`,more:e=>`and ${e} more`,lost:"Lost work, which /restore <path> brings back:",loss:(e,t,n)=>`${e} — ${t===$d.en?"your work":`work of ${t}`}, lost to ${n}`,gaps:"Not covered:",outsideGit:"This folder is not in a git repository, so only the files that sessions wrote with file tools are followed."},zh:{none:"没有文件存在未提交的改动。",file:(e,t,n)=>`${e}${t?"（已删除）":""} — ${n}`,more:e=>`另有 ${e} 项`,lost:"丢失的改动，可用 /restore <路径> 恢复：",loss:(e,t,n)=>`${e} — ${t}的改动，被${n}覆盖或删除`,gaps:"未覆盖的范围：",outsideGit:"此文件夹不在 git 仓库中，因此只跟踪会话用文件工具写入的文件。"}};var Pi={exited:({exitCode:e})=>({model:`exit ${e}`,zh:`退出码 ${e}`}),"timed-out":()=>({model:"timed out",zh:"超时"}),"timed-out-after":({seconds:e})=>({model:`timed out after ${e} s`,zh:`${e} 秒后超时`}),killed:()=>({model:"killed",zh:"被终止"}),stopped:()=>({model:"stopped",zh:"已停止"}),interrupted:()=>({model:"interrupted",zh:"被重启打断"}),"in-background":()=>({model:"running in the background",zh:"后台运行中"}),"did-not-run":()=>({model:"did not run",zh:"未运行"}),unknown:()=>({model:"unknown",zh:"结果未知"})};function qo(e){return{model:`This session's Agent Teams team (${e}) cannot move: its teammates stop, and its task list stays here.`,zh:`本会话的 Agent Teams 团队（${e}）无法交接：队友会停止，团队的任务列表留在原会话。`}}function Ho({names:e,more:t}){return{names:e.map(n=>JSON.stringify(n)),more:t}}var Ad={gone:"已不存在",incomplete:"不完整",emptied:"已被清空"},Di={"checkout-remade":({damage:e,hadUnsavedWork:t,lost:n})=>{let o=n.names.length>0,[r,s]=t?[`Unsaved deletions were undone, and other unsaved work may be lost${o?`, as that in ${U(n)} is`:""}.`,`未保存的删除已撤销，其他未保存的改动可能已丢失${o?`，已知丢失的有 ${J(n)}`:""}。`]:["Nothing was lost.","没有丢失任何内容。"];return{model:`The worktree was ${e}, and was made again from its saved work and the files that survived. ${r}`,zh:`worktree ${Ad[e]}，已根据保存的改动和幸存的文件重建。${s}`}},"task-in-doubt":({task:e,title:t,doubt:n},o)=>{let{model:r,en:s,zh:i}=o(n);return{model:`${e} “${t}”: ${r}`,en:`${e} “${t}”: ${s}`,zh:`${e}“${t}”：${i}`}},"changed-nothing":()=>({model:"The task changed nothing.",zh:"该任务没有任何改动。"}),"code-not-read":()=>({model:"The check reads none of the code that the task changed: it passes even when that code cannot be loaded.",zh:"检查没有读取该任务改动的任何代码：即使这些代码无法加载，检查也能通过。"}),"proof-not-run":({cause:e},t)=>({model:`It is unknown whether the check reads the changed code, since the proof could not be run: ${t(e).model}`,zh:`无法运行证明，因此不知道检查是否读取了改动的代码：${t(e).zh}`}),"findings-open":({count:e,paths:t})=>({model:`${e===1?"A blocking finding":`${e} blocking findings`} of the reviewer's ${e===1?"is":"are"} still open${t.names.length>0?`, in ${U(t)}`:""}.`,zh:`审查者提出的 ${e} 个阻断性问题仍未解决${t.names.length>0?`，位于 ${J(t)}`:""}。`}),"fails-as-it-was":({files:e,ended:t},n)=>({model:`The task changed tests or what the check runs: ${U(e)}. With those as they were, the check fails (${n(t).model}).`,zh:`该任务改动了测试或检查所运行的内容：${J(e)}。将它们还原后，检查未通过（${n(t).zh}）。`}),"conflict-untouched":({files:e})=>({model:`The worker left these conflicts as they were, so one side's change to each is dropped: ${U(e)}.`,zh:`执行会话没有处理这些冲突，因此其中一方的改动被丢弃：${J(e)}。`}),"taken-out-is-back":({lines:e})=>({model:`In resolving a conflict, the worker brought back lines that are not its own and had been discarded or removed: ${U(Ho(e))}.`,zh:`执行会话在解决冲突时，带回了已被丢弃或删除、且不属于它自己改动的行：${J(Ho(e))}。`}),"target-lines-dropped":({lines:e})=>({model:`In resolving a conflict, the worker dropped what the other side had added: ${U(Ho(e))}.`,zh:`执行会话在解决冲突时，去掉了另一方新增的内容：${J(Ho(e))}。`}),"key-added":({files:e})=>({model:`The task wrote what looks like a private key or a credential into ${U(e)}, and a merge puts that into the history.`,zh:`该任务向 ${J(e)} 写入了像是私钥或凭据的内容，合并后它会进入提交历史。`}),"bulk-added":({files:e})=>({model:`The task added more than 5 MB to ${U(e)}, and a merge puts that into the history.`,zh:`该任务向 ${J(e)} 写入了超过 5 MB 的内容，合并后它会进入提交历史。`}),"submodule-changed":({files:e})=>({model:`A part of the work is in the submodule ${U(e)}, and no merge takes that part. Its files need a task for its own folder, and only a person can add, remove or update it.`,zh:`部分改动位于子模块 ${J(e)} 中，合并不会包含这部分。改动其中的文件需针对子模块自己的文件夹另派任务；添加、移除或更新子模块只能手动进行。`}),"untracked-by-worker":({files:e})=>({model:`The worker took ${U(e)} out of git's index without ignoring or deleting it, so the commit still has it.`,zh:`执行会话将 ${J(e)} 移出了 git 索引，但既未忽略也未删除，因此提交中仍包含它。`}),"markers-left":({files:e})=>({model:`A conflict's markers are still in ${U(e)}.`,zh:`${J(e)} 中仍有冲突标记。`}),"left-in-stash":({files:e})=>({model:`The worker stashed changes to ${U(e)} and never took them back, so the commit lacks them.`,zh:`执行会话贮藏（stash）了对 ${J(e)} 的改动且没有取回，因此提交中不含这些改动。`}),"left-on-other-commit":()=>({model:"The worker left its git on a commit that lacks the one it started from, so the task may take back earlier work.",zh:"执行会话的 git 停在一个不含起点提交的提交上，因此该任务可能撤销了之前的改动。"}),"needs-left-out":({files:e,ended:t},n)=>({model:`The check fails (${n(t).model}) on the commit alone, which lacks what the worker had in ${U(e)}.`,zh:`仅凭该提交无法通过检查（${n(t).zh}），提交中不含执行会话在 ${J(e)} 中的内容。`}),"check-names-checkout":({path:e})=>({model:`The check names ${e} in the main checkout, so it may have run that code in place of the task's. Give the check relative paths.`,zh:`检查命令指向主检出目录中的 ${e}，因此运行的可能是那里的代码，而非该任务的。请在检查命令中使用相对路径。`}),"search-path-in-checkout":({variable:e,path:t})=>({model:`${e} leads to the ignored ${t} in the main checkout, which the task's checkout lacks, so the check may have used what was built there. Have the set-up make it, or list it in .worktreeinclude.`,zh:`${e} 指向主检出目录中被忽略的 ${t}，而任务的检出目录中没有它，因此检查可能用到了那里的构建产物。请让准备命令生成它，或将其列入 .worktreeinclude。`}),"link-into-checkout":({path:e})=>({model:`The check ran in a copy of the checkout, in which ${e} still leads to the shared files, so other sessions' unfinished changes may have decided it.`,zh:`检查在检出目录的副本中运行，但其中的 ${e} 仍指向共享的文件，因此其他会话未完成的改动可能影响了结果。`}),"imported-other-copy":({files:e})=>({model:`The check imported ${U(e)} in place of the task's version. Where a script sets PYTHONPATH, have it keep what is there, as in PYTHONPATH=src:$PYTHONPATH. An installed copy needs a check that installs anew, into an environment in the checkout.`,zh:`检查导入的是 ${J(e)}，而非该任务的版本。若脚本设置了 PYTHONPATH，请保留原有内容，例如 PYTHONPATH=src:$PYTHONPATH；若是已安装的副本，检查需先将其重新安装到检出目录内的环境中。`}),"python-reads-checkout":()=>({model:"Python has the main checkout installed as editable, and the check was not seen to import the task's files in its place. It may run no Python, or one that ignores its environment, as with -I.",zh:"Python 以可编辑方式安装了主检出目录，而未观察到检查改为导入该任务的文件。检查可能没有运行 Python，或运行的 Python 忽略了环境变量（如 -I）。"}),"hook-refused":({ended:e,output:t},n)=>({model:`The repository's pre-commit hook refuses the commit (${n(e).model}). ${t}`.trim(),zh:`仓库的 pre-commit 钩子拒绝了该提交（${n(e).zh}）。${t}`}),"hook-not-run":({ended:e,output:t},n)=>({model:`The repository's pre-commit hook could not run, so it has not judged the work (${n(e).model}). Either DSH's sandbox cannot start it, or it needs a program that the task's checkout lacks. ${t}`.trim(),zh:`仓库的 pre-commit 钩子无法运行，因此没有检验这些改动（${n(e).zh}）。可能是 DSH 的沙箱无法启动它，或它需要的程序在任务的检出目录中不存在。${t}`}),"not-reviewed":({cause:e},t)=>({model:`The work could not be tried with the earlier tests or the pre-commit hook: ${t(e).model}`,zh:`无法用原有测试或 pre-commit 钩子检验这些改动：${t(e).zh}`}),"left-out-key":()=>({model:"looks like a key",zh:"像是密钥"}),"left-out-large":()=>({model:"over 5 MB",zh:"超过 5 MB"}),"left-out-link":()=>({model:"links out of the tree",zh:"链接到工作树之外"}),"left-out-ignored":()=>({model:"ignored by git",zh:"被 git 忽略"}),"left-out-cache":()=>({model:"a tool's cache",zh:"工具的缓存"}),"left-out-repository":()=>({model:"a submodule or another repository",zh:"子模块或另一个仓库"}),"left-out-check":()=>({model:"written by the check",zh:"由检查写入"}),"left-out-setup":()=>({model:"written by the set-up",zh:"由准备命令写入"}),"left-out-research":()=>({model:"written by a research task",zh:"由调研任务写入"}),"checked-apart":()=>({model:"The check ran in a copy of the checkout that lacks other sessions' unfinished changes, so it has not seen the two together.",zh:"检查是在检出目录的副本中运行的，其中不含其他会话未完成的改动，因此未验证两者合在一起的结果。"}),"edits-mixed":({files:e})=>({model:`Another session's edits could not be taken out of these files for the check: ${U(e)}.`,zh:`检查时无法从以下文件中分离出其他会话的改动：${J(e)}。`}),"checked-among-others":({cause:e},t)=>({model:`Other sessions' unfinished changes may have decided the check, since no copy without them could be made: ${t(e).model}`,zh:`无法创建不含其他会话未完成改动的副本，因此这些改动可能影响了检查结果：${t(e).zh}`}),"nothing-ran":()=>({model:"Nothing ran: the worker executed no command, so it ran no test.",zh:"没有运行任何命令，因此也没有运行测试。"}),"unread-powershell":()=>({model:"Some commands are PowerShell that is not read, so what they ran and changed is unknown.",zh:"部分命令是未被解析的 PowerShell，无法得知它们运行和改动了什么。"}),"no-test-run":()=>({model:"None of the worker's commands looks like a test run.",zh:"运行过的命令中，没有一条像是测试。"}),"last-run-unknown":({command:e})=>({model:`The last run of \`${e}\` has no ending that is known, so it does not count as passed.`,zh:`\`${e}\` 的最后一次运行结果未知，不能算作通过。`}),"last-run-failed":({command:e,ended:t},n)=>({model:`The last run of \`${e}\` failed (${n(t).model}).`,zh:`\`${e}\` 的最后一次运行失败（${n(t).zh}）。`}),"last-run-unfinished":({command:e,ended:t},n)=>({model:`The last run of \`${e}\` did not get to its end (${n(t).model}).`,zh:`\`${e}\` 的最后一次运行没有跑完（${n(t).zh}）。`}),"exit-of-later-part":({command:e})=>({model:`The exit 0 of \`${e}\` is that of a later part of the line, not of the tests.`,zh:`\`${e}\` 的退出码 0 来自命令行的后续部分，而非测试本身。`}),"changed-after-run":({files:e})=>({model:`Files changed after the last run: ${e}.`,zh:`最后一次运行之后又改动了：${e}。`}),"still-in-background":({command:e})=>({model:`\`${e}\` is still running in the background, as far as the log shows.`,zh:`据日志所示，\`${e}\` 仍在后台运行。`}),"worked-elsewhere":({folder:e})=>({model:`The worker also worked in ${e}, which is no part of the task's folder.`,zh:`执行会话还在 ${e} 中工作过，该位置不属于任务的文件夹。`}),"person-steered":({messages:e})=>({model:`The person sent the worker ${e} message(s) during this task.`,en:`You sent the worker ${e} ${e===1?"message":"messages"} during this task.`,zh:`任务期间，你向执行会话发送了 ${e} 条消息。`}),"team-stays":({names:e})=>qo(e),"summary-by-agent":()=>({model:"Summary, written by the previous agent",zh:"摘要（由上一个智能体撰写）"}),"summary-from-log":()=>({model:"Summary, built from the log",zh:"摘要（根据日志生成）"})};var zi={"held-moving":()=>({model:"The session is handing off. This goes to its successor.",zh:"该会话正在交接，任务将交给接手的会话。"}),"held-interrupted":()=>({model:"The session was interrupted by a restart. This waits until the person continues it or writes there.",en:"The session was interrupted by a restart. This waits until you continue it or write there.",zh:"该会话被重启打断。你继续它或在其中发消息后，任务才会开始。"}),"held-stopped":()=>({model:"The person stopped the session. This waits until they write there.",en:"You stopped the session. This waits until you write there.",zh:"你停止了该会话。你在其中发消息后，任务才会开始。"}),"held-refused":()=>({model:"The session twice started a turn and did not take this. It waits until the person writes there.",en:"The session twice started a turn and did not take this. It waits until you write there.",zh:"该会话两次都没有接收任务。你在其中发消息后，任务才会开始。"}),"held-archived":()=>({model:"The session is archived. This waits until the person brings it back.",en:"The session is archived. This waits until you bring it back.",zh:"该会话已归档。你取消归档后，任务才会开始。"}),"held-offline":()=>({model:"The session is not loaded. This waits until the person opens it.",en:"The session is not loaded. This waits until you open it.",zh:"该会话未加载。你打开它后，任务才会开始。"}),"held-idle":()=>({model:"The session is idle, and inject does not wake it. This waits for its next turn.",zh:"该会话空闲，这条消息不会唤醒它，将在它的下一轮送达。"}),"held-elsewhere":()=>({model:"Another DSH process has the session open. This waits until the person stops that process.",en:"Another DSH process has the session open. This waits until you stop that process.",zh:"该会话正被另一个 DSH 进程占用。你停止那个进程后，消息才会送达。"}),"held-budget":()=>({model:"The task's token budget is spent. This waits until it is raised.",zh:"任务的 token 预算已用完，调高预算后消息才会送达。"}),"target-gone":()=>({model:"The session no longer exists.",zh:"该会话已不存在。"}),"target-archived":()=>({model:"The session was archived.",zh:"该会话已归档。"}),"removed-from-queue":()=>({model:"The person removed it from the queue.",en:"You removed it from the queue.",zh:"你从队列中移除了它。"})};var Li={"merge-impossible":({cause:e},t)=>({model:`It cannot be merged now: ${t(e).model}.`,zh:`现在无法合并：${t(e).zh}。`}),"merge-worktree-in-use":()=>({model:"A session is at work in its worktree. Merge when it has finished.",zh:"有会话正在它的 worktree 中工作，请等其结束后再合并。"}),"merge-cut-off":({cause:e},t)=>({model:`The merge stopped while the main checkout's files were being replaced: ${t(e).model}. Merging again finishes it.`,zh:`替换主检出目录的文件时合并中断：${t(e).zh}。再次合并即可完成。`}),"merge-doubtful":({task:e,doubts:t},n)=>{let o=r=>t.map(s=>n(s)[r]).join(" ");return{model:`It is doubtful. ${o("model")} Only the person can merge it, by typing /merge ${e}.`,en:`It is doubtful. ${o("en")} To merge it anyway, type /merge ${e}.`,zh:`结果存疑。${o("zh")}如仍要合并，请输入 /merge ${e}。`}},"merge-changed-since-card":()=>({model:"Its work or the doubts about it are not what the approval card showed. Call merge_task again, for a new card.",en:"Its work or the doubts about it have changed meanwhile. Look at it again, and merge anew.",zh:"它的改动或存疑之处在此期间有了变化，请重新查看后再合并。"}),"merge-conflict-sent-back":({target:e,files:t})=>({model:`It conflicts with ${e} in ${U(t)}. Its worker is resolving that now. Merge again when its next report has come.`,zh:`与 ${e} 存在冲突：${J(t)}。执行会话正在解决，请在收到它的下一份报告后再次合并。`}),"merge-conflict":({target:e,files:t})=>({model:`It conflicts with ${e} in ${U(t)}. Its worker has had all the conflicts that a task may, or cannot be reached. Put the task right with amend_task, or dispatch the change anew.`,zh:`与 ${e} 存在冲突：${J(t)}。目标分支未改动。`}),"merge-check-failed":({ended:e,files:t},n)=>({model:`The check failed on the merged result (${n(e).model}). The task changed ${U(t)}.`,zh:`合并结果未通过检查（${n(e).zh}）。目标分支未改动。`}),"merge-checkout-dirty":({files:e,checkout:t})=>({model:`${t??"The main checkout"} has uncommitted changes in ${U(e)}. The person must commit them or put them aside.`,en:`${t??"The main checkout"} has uncommitted changes in ${U(e)}. You must commit them or put them aside.`,zh:`${t?`${t} 中的 `:""}${J(e)} 有未提交的改动，请先提交或贮藏（git stash）。目标分支未改动。`}),"merge-checkout-busy":()=>({model:"A merge, a rebase, a conflict or another operation of git is unfinished on the target branch.",zh:"目标分支上有未完成的 merge、rebase、冲突或其他 git 操作。"}),"merge-checkout-locked":({file:e})=>({model:`Another git is at work in the main checkout, or has left its lock there: ${e}.`,zh:`另一个 git 进程正在主检出目录中运行，或遗留了锁文件：${e}。`}),"merge-checkout-switched":({target:e})=>({model:`The main checkout was switched to or from ${e} just as the merge began. Call merge_task again.`,en:`The main checkout was switched to or from ${e} just as the merge began. Merge again.`,zh:`合并开始时，主检出目录恰好切换到或切离了 ${e}，需要重新合并。`}),"merge-files-claimed":({files:e})=>({model:`Another session has claimed ${U(e)}. Merge when it has finished.`,zh:`${J(e)} 已被其他会话认领。目标分支未改动。`}),"merge-target-moved":({target:e})=>({model:`${e} moved while the merge was checked. Call merge_task again.`,en:`${e} moved while the merge was checked. Merge again.`,zh:`检查期间 ${e} 有了新提交，需要重新合并。目标分支未改动。`}),"plan-unfinished":({tasks:e})=>({model:`The plan still has ${U(e)} to finish. Wait for its report, or cancel what is not needed.`,zh:`计划中的 ${J(e)} 尚未完成。请等待计划的报告，或取消不需要的任务。`}),"merge-awaits-reviewer":()=>({model:"The reviewer has not finished. Wait for the report. Only the person can skip the review, on the board.",en:"The reviewer has not finished. Wait for it, or skip the review on the board.",zh:"审查者尚未完成。请等待，或在看板上跳过审查。"}),"plan-conflict":({target:e})=>({model:`The plan conflicts with what ${e} has gained. Its workers are resolving that now. Merge again when its next report has come.`,zh:`计划与 ${e} 的新提交存在冲突。执行会话正在解决，请在收到计划的下一份报告后再次合并。`}),"plan-check-failed":({ended:e,output:t},n)=>({model:`Its check keeps failing in a fresh checkout of the plan's work (${n(e).model}):
${t}`,zh:`在计划改动的全新检出目录中，它的检查始终未通过（${n(e).zh}）：
${t}`}),"plan-stuck":({cause:e},t)=>({model:`Finished tasks cannot land on the plan's branch: ${t(e).model}.`,zh:`已完成的任务无法并入计划分支：${t(e).zh}。`}),"kept-in-use":()=>({model:"a session is still at work in it",zh:"仍有会话在其中工作"})};var _i={"notice-continuing":()=>({model:"Continuing after a restart",zh:"重启后继续"}),"notice-restart":()=>({model:"A restart cut this session off",zh:"重启打断了此会话"}),"notice-task-cancelled":({task:e})=>({model:`Task ${e} was cancelled`,zh:`任务 ${e} 已取消`}),"notice-task-merged":({task:e})=>({model:`The person merged task ${e}`,en:`You merged task ${e}`,zh:`你合并了任务 ${e}`}),"notice-task-discarded":({task:e})=>({model:`The person discarded task ${e}`,en:`You discarded task ${e}`,zh:`你丢弃了任务 ${e}`}),"notice-task-amended":({task:e})=>({model:`The person amended task ${e}`,en:`You amended task ${e}`,zh:`你修改了任务 ${e}`}),"notice-retry":()=>({model:"Trying again after the provider's failure",zh:"模型提供方故障后重试"}),"notice-budget-raised":()=>({model:"The budget was raised",zh:"预算已调高"}),"notice-task-goes-on":({task:e})=>({model:`Task ${e} goes on`,zh:`任务 ${e} 继续`}),"notice-dependency-edited":({paths:e})=>({model:`A shared dependency was edited: ${e}`,zh:`共用的依赖被修改：${e}`}),"notice-files-free":({paths:e})=>({model:`Free now: ${e}`,zh:`已空出：${e}`}),"notice-claim-ended":({paths:e})=>({model:`Claim ended: ${e}`,zh:`认领已结束：${e}`}),"notice-work-lost":({paths:e})=>({model:`Overwritten or deleted: ${e}`,zh:`已被覆盖或删除：${e}`}),"notice-work-changed":({paths:e})=>({model:`Changed by more than one session: ${e}`,zh:`多个会话都改动了：${e}`}),"notice-work-undone":({paths:e})=>({model:`Changes undone: ${e}`,zh:`改动已撤销：${e}`}),"notice-work-back":({paths:e})=>({model:`Changes are back: ${e}`,zh:`改动已找回：${e}`}),"notice-overwrote":({paths:e})=>({model:`Overwrote or deleted another's work: ${e}`,zh:`覆盖或删除了他人的改动：${e}`}),"notice-others-at-work":({sessions:e})=>({model:`${e} other session(s) at work here`,zh:`另有 ${e} 个会话在此工作`}),"notice-wrap-up":()=>({model:"The context is filling up: wrap up and hand off",zh:"上下文即将用满：请收尾并交接"}),"notice-handed-off":({successor:e})=>({model:`Handed off to ${e}`,zh:`已交接给 ${e}`})};var Ed={stopped:{model:"the person stopped the work",en:"you stopped the work",zh:"你停止了这项工作"},"cut-short":{model:"the last turn was cut short",zh:"上一轮没有做完"},background:{model:"a restart cut off background work, which will not report",zh:"重启打断了后台工作，它不会再汇报"},"unknown-call":{model:"a restart or the handoff cut off a call whose outcome is unknown, so check before repeating anything",zh:"重启或交接打断了一个调用，结果未知，重做之前需先核实"}},Od={wait:{model:"Say briefly where things stand, and wait for the person.",en:"The agent says briefly where things stand, and waits for you.",zh:"简要说明现状，然后等你指示。"},todo:{model:"Take up the first open todo.",zh:"处理第一项未完成的待办。"},"carry-on":{model:"Carry on with the latest request or task, which was not finished.",zh:"继续最近那项尚未完成的请求或任务。"},finish:{model:"Finish any open task. Otherwise say briefly where things stand, and wait for the person.",en:"The agent finishes any open task. Otherwise it says briefly where things stand, and waits for you.",zh:"完成尚未结束的任务；如果没有，就简要说明现状，然后等你指示。"}},Mi={"summary-state":()=>({model:"State, as the agent last put it: ",zh:"现状（智能体最后的说法）："}),"summary-no-reply":()=>({model:"State: no reply yet.",zh:"现状：还没有回复。"}),"summary-open":({items:e,todos:t})=>{let n=e.map(o=>Ed[o]);return t>0&&n.push({model:`${t} todo(s)`,zh:`${t} 项待办`}),n.length===0&&n.push({model:"nothing that the log shows",zh:"日志中没有"}),{model:`Open: ${n.map(({model:o})=>o).join("; ")}.`,en:`Open: ${n.map(({model:o,en:r=o})=>r).join("; ")}.`,zh:`未完成的事项：${n.map(({zh:o})=>o).join("；")}。`}},"summary-next":({step:e})=>{let{model:t="",en:n=t,zh:o=""}=e?Od[e]:{};return{model:`Next step: ${t}`,en:`Next step: ${n}`,zh:`下一步：${o}`}},"report-sent-back":()=>({model:"[The check failed after this, and the task went back to the worker.]",zh:"[此后检查未通过，任务退回给了执行会话。]"})};var Fi={peers:"同伴",leader:"Leader",resume:"继续",handoff:"交接"},Vi={empty:{model:"is empty, or has a control character in it",zh:"为空，或含有控制字符"},unclosed:{model:"is a malformed glob: a brace or a bracket is not closed",zh:"不是有效的 glob：括号没有闭合"},unsupported:{model:'is a malformed glob: there are *, ?, ** and {a,b}, with no negation and no ".." after them',zh:"不是有效的 glob：只支持 *、?、** 和 {a,b}，不支持取反，其后也不能有“..”"},alternatives:{model:"has too many {a,b} alternatives, or has them after a $",zh:"的 {a,b} 选项过多，或紧跟在 $ 之后"}};function Uo({model:e,zh:t}){return{model:`Coordination is off in this DSH process. ${e}`,zh:`此 DSH 进程中的协作功能已关闭。${t}`}}var Wi={"host-unusable":({members:e})=>({model:`Coordination is off, because ${dn(e).en}.`,zh:`协作功能已关闭，因为${dn(e).zh}。`}),"second-host":({file:e})=>Uo({model:`Another DSH process holds ${e}, and only one process can coordinate a home's sessions. Use that process, or stop it and restart this one.`,zh:`另一个 DSH 进程正持有 ${e}，而一个主目录的会话只能由一个进程协调。请改用那个进程，或停止它后重启本进程。`}),"ledger-damaged":({path:e,place:t})=>Uo({model:`The ledger ${e} is damaged (${t?`at ${t}`:"it is not a JSON object"}). It was left as it is. Repair it or move it away, then restart DSH.`,zh:`账本 ${e} 已损坏（${t?`位置：${t}`:"不是 JSON 对象"}），文件保持原样。请修复或移走该文件，然后重启 DSH。`}),"ledger-newer":({path:e,format:t})=>Uo({model:`The ledger ${e} has format ${t}, from a newer release of this plugin. It was left as it is. Update the plugin and restart DSH.`,zh:`账本 ${e} 的格式为 ${t}，来自更新版本的插件，文件保持原样。请升级插件，然后重启 DSH。`}),"ledger-unopenable":({path:e,detail:t})=>Uo({model:`The ledger ${e} cannot be opened: ${t}`,zh:`无法打开账本 ${e}：${t}`}),"ledger-unwritable":({path:e,detail:t})=>{let n=`The ledger ${e} cannot be written (${t}). Nothing was changed.`;return{model:n,en:`${n} Check the disk's free space and the folder's permissions.`,zh:`账本 ${e} 无法写入（${t}），未做任何更改。请检查磁盘空间和文件夹权限。`}},"shutting-down":()=>({model:"Coordination is shutting down or restarting. Nothing was changed.",zh:"协作功能正在关闭或重启，未做任何更改。"}),"member-missing":({member:e})=>({model:`This DSH has no usable ${e}. Run /coordination-doctor.`,zh:`此 DSH 没有可用的 ${e}。请运行 /coordination-doctor。`}),"member-changed":({member:e})=>({model:`DSH's ${e} answered in a shape that this plugin does not know. Run /coordination-doctor.`,zh:`DSH 的 ${e} 返回了本插件无法识别的结构。请运行 /coordination-doctor。`}),"sandbox-failed":({detail:e})=>({model:`DSH's sandbox could not start the command: ${e}`,zh:`DSH 的沙箱无法启动该命令：${e}`}),"feature-off":({feature:e})=>({model:`The ${e} feature is off. Turn it on under Plugins > Coordination.`,zh:`“${Fi[e]}”功能已关闭。可在“插件 > 多会话协作”中开启。`}),"feature-unavailable":({feature:e,members:t})=>({model:`The ${e} feature is off, because ${dn(t).en}.`,zh:`“${Fi[e]}”功能已关闭，因为${dn(t).zh}。`}),"no-action":()=>({model:"There is no such action, or its feature is off.",en:"This feature is turned off.",zh:"该功能已关闭。"}),"request-malformed":({place:e})=>({model:`The request is malformed at ${e??"its top level"}.`,zh:`请求格式有误，位置：${e??"顶层"}。`}),"no-session":()=>({model:"There is no such session.",en:"This session no longer exists.",zh:"该会话已不存在。"}),"no-task":()=>({model:"There is no such task.",en:"This task no longer exists.",zh:"该任务已不存在。"}),"budget-too-low":({spent:e})=>({model:`It has spent ${e.toLocaleString("en")} tokens already, so it would stay paused. Give a budget above that, or 0 for none.`,zh:`已用掉 ${e.toLocaleString("en")} 个 token，按此预算仍会暂停。请给出更高的预算，或用 0 表示不限。`}),"changed-since-shown":()=>({model:"This has changed since it was shown, so nothing was done. Look at it again.",zh:"内容在显示之后已有变化，因此未执行任何操作。请重新查看。"}),"not-in-diff":()=>({model:"That file is not among these changes.",zh:"该文件不在这些改动之中。"}),"undo-while-at-work":()=>({model:"This work is still under way, and could write the files again. Stop it first.",zh:"这项工作仍在进行，可能再次写入这些文件。请先停止它。"}),"session-archived":()=>({model:"This session is archived.",zh:"该会话已归档。"}),"no-working-directory":()=>({model:"This session has no working directory.",zh:"该会话没有工作目录。"}),"handed-off":()=>({model:"This session has handed off. Its work goes on in its successor.",zh:"该会话已交接，工作在后继会话中继续。"}),"not-interrupted":()=>({model:"There is nothing to continue: no restart has cut this session off.",en:"There is nothing to continue: no restart has cut this session off, or it has already gone on.",zh:"无需继续：该会话没有被重启打断，或已经恢复。"}),"already-handed-off":({successor:e})=>({model:`This session has already handed off. Its work goes on in ${e}.`,zh:`该会话已交接，工作在 ${e} 中继续。`}),"handoff-not-due":()=>({model:"No handoff is due in this session.",zh:"该会话目前不需要交接。"}),"handoff-of-nothing":()=>({model:"There is nothing to hand off: this session is empty.",zh:"没有可交接的内容：该会话是空的。"}),"handoff-unread":()=>({model:"This session has not yet read the handoff that made it. Hand off after its next turn.",zh:"该会话还没有读到交给它的交接包。请在它的下一轮之后再交接。"}),"handoff-leaves-team":({names:e})=>({model:`Not handed off yet. ${qo(e).model} Ask for the handoff again to go on without it.`,zh:`尚未交接。${qo(e).zh}再次交接即可不带团队继续。`}),"next-too-long":({length:e,limit:t})=>({model:`What to do next is ${e} characters long; the limit is ${t} (handoffMaxChars).`,en:`What to do next is ${e} characters long; the limit is ${t} (handoffMaxChars). Shorten it, or raise the summary's length in the settings.`,zh:`“下一步做什么”有 ${e} 个字符，上限为 ${t}（handoffMaxChars）。请缩短，或在设置中调大摘要长度。`}),"successor-not-made":({cause:e},t)=>({model:`The successor could not be made, so this session goes on as it was: ${t(e).model}`,zh:`无法创建后继会话，本会话保持原样：${t(e).zh}`}),"merge-usage":()=>({model:"Give the id of one task or plan, as in /merge T-1a2b3c. To take in a file that was left out, add --include and its path.",zh:"请给出一个任务或计划的 id，例如 /merge T-1a2b3c。如需纳入被排除的文件，请加上 --include 及其路径。"}),"no-worktree":({task:e})=>({model:`${e} has no worktree: its changes are in the workspace already.`,zh:`${e} 没有 worktree，它的改动已经在工作区中。`}),"task-still-open":({task:e,status:t})=>({model:`${e} is still ${t} in that worktree. Merge once its report has come.`,zh:`${e} 在该 worktree 中尚未结束，请在收到它的报告后再合并。`}),"task-never-started":({task:e})=>({model:`${e} never started, so there is nothing to merge.`,zh:`${e} 从未开始，没有可合并的内容。`}),"task-in-plan":({task:e,plan:t})=>({model:`${e} lands on its plan's branch by itself. Merge the plan, ${t}.`,zh:`${e} 会自动并入所属计划的分支。请合并计划 ${t}。`}),"is-reviewer":({task:e,plan:t})=>({model:`${e} is the reviewer of ${t}, and has no work of its own. Name ${t} or one of its tasks.`,zh:`${e} 是 ${t} 的审查者，没有自己的改动。请指定 ${t} 或其中的任务。`}),"task-discarded":({task:e})=>({model:`${e} was cancelled or discarded, and has no work to merge. An amendment brings a task back.`,zh:`${e} 已被取消或丢弃，没有可合并的改动。修改任务即可将其恢复。`}),"amend-merged":({task:e})=>({model:`${e} is merged, so it can no longer be changed. Further work needs a new task.`,zh:`${e} 已合并，无法再修改。后续工作请新建任务。`}),"amend-not-kept":({task:e})=>({model:`The work or the brief of ${e} is no longer kept, so it has to be dispatched anew.`,zh:`${e} 的改动或任务说明已不再保留，需要重新派发。`}),"amend-archived":({task:e})=>({model:`The worker of ${e} is archived. The person must bring it back first.`,en:`The worker of ${e} is archived. Bring it back first.`,zh:`${e} 的执行会话已归档，请先取消归档。`}),"amend-owner-first":({task:e})=>({model:`Its worktree was discarded with ${e}. Take that task up again first.`,zh:`它的 worktree 已随 ${e} 一起丢弃，请先恢复那个任务。`}),"discard-merged":({task:e})=>({model:`${e} is merged, so it cannot be discarded. A new task can revert it.`,zh:`${e} 已合并，无法丢弃。可以新建任务来撤销它。`}),"not-left-out":({task:e,path:t})=>({model:`${e} has no left-out file ${t} that can be taken in. Give the path as its report does. A cache or another repository cannot be taken in.`,zh:`${e} 没有可以纳入的被排除文件 ${t}。请按报告中的写法给出路径。缓存和其他仓库无法纳入。`}),"merge-refused":({why:e,output:t,log:n},o)=>{let r=(a,l)=>[a,t,n&&l+n].filter(Boolean).join(`
`),{model:s,en:i,zh:c}=o(e);return{model:r(s,"All output: "),en:r(`Not merged. ${i}`,"All output: "),zh:r(`未合并。${c}`,"完整输出：")}},"release-needs-path":()=>({model:"Give a path: /release <path>. /claims lists them.",zh:"请给出路径：/release <路径>。可用 /claims 查看。"}),"nobody-holds":({path:e})=>({model:`Nobody holds ${e}. /claims lists what is held.`,zh:`没有会话持有 ${e}。可用 /claims 查看已认领的文件。`}),"path-unusable":({path:e,flaw:t})=>({model:`"${e}" ${Vi[t].model}. Nothing was changed.`,zh:`“${e}”${Vi[t].zh}。未做任何更改。`}),"path-outside":({path:e,workspace:t})=>({model:`"${e}" is outside the workspace ${t}. Nothing was changed.`,zh:`“${e}”不在工作区 ${t} 内。未做任何更改。`})};var Bi={blocked:"等你处理",interrupted:"已中断",paused:"已暂停",failed:"失败",running:"运行中",queued:"排队中",waiting:"等待中",completed:"已完成",cancelled:"已取消"},ji={"awaits-task":({task:e,until:t})=>{let[n,o]=e.includes(",")?["are","have"]:["is","has"];return{model:`It starts when ${e} ${t==="landed"?`${o} landed on the plan's branch`:`${n} ${t}`}.`,zh:`${e} ${{complete:"完成",merged:"合并",landed:"并入计划分支"}[t]}后开始。`}},"awaits-repair":({task:e})=>({model:`It waits for ${e}, which did not complete. amend_task puts that right, and cancel_task ends both.`,en:`It waits for ${e}, which did not complete, and goes on when that is put right.`,zh:`前置任务 ${e} 未完成，修复后本任务继续。`}),"review-skipped":()=>({model:"The person skipped the review.",en:"You skipped it.",zh:"你跳过了审查。"}),"review-not-submitted":()=>({model:"The reviewer ended without submitting a review.",zh:"审查者结束时没有提交审查结果。"}),"plan-hindered":()=>({model:"It starts once the plan's set-up and checks can run.",zh:"等计划的准备命令和检查能够运行后再开始。"}),"provider-down":({name:e})=>({model:`It starts when the provider ${e} answers again.`,zh:`模型提供方 ${e} 恢复响应后开始。`}),"worker-awaits-decision":({task:e})=>({model:`Its worker is still on ${e}, which waits for a decision. Give that with amend_task, or cancel ${e}.`,en:`Its worker is still on ${e}, which waits for a decision.`,zh:`执行会话仍在做 ${e}，该任务在等待决定。`}),"worker-busy":({task:e})=>({model:`The worker runs one task at a time, and is on ${e??"another Leader's"}.`,zh:`执行会话一次只做一个任务，当前在做${e?` ${e}`:"另一个 Leader 的任务"}。`}),"leader-archived":()=>({model:"It starts when the person brings its Leader back from the archive.",en:"It starts when you bring its Leader back from the archive.",zh:"你取消归档它的 Leader 之后开始。"}),"leader-halted":()=>({model:"It starts when the person continues its Leader.",en:"It starts when you continue its Leader.",zh:"继续它的 Leader 之后开始。"}),"no-free-slot":({maxWorkers:e})=>({model:`It starts when fewer than ${e} tasks (maxWorkers) are under way.`,zh:`进行中的任务少于 ${e} 个时开始。`}),"claims-unavailable":({members:e})=>({model:`It starts when its paths can be claimed. Claims are off, because ${dn(e).en}.`,zh:`它的路径可以认领后开始。认领功能已关闭，因为${dn(e).zh}。`}),"paths-held":({path:e})=>({model:`It starts when its paths are free: another session holds ${e}.`,zh:`路径空出后开始：${e} 正被其他会话持有。`}),"awaits-approval":({tool:e})=>({model:`The worker waits on the person for an approval for ${e}.`,en:`The worker waits on you for an approval for ${e}.`,zh:`执行会话在等你审批 ${e}。`}),"awaits-answer":()=>({model:"The worker waits on the person for an answer to a question.",en:"The worker waits on you for an answer to a question.",zh:"执行会话在等你回答问题。"}),"awaits-file":({path:e})=>({model:`The worker waits for a file that another session holds${e?`: ${e}`:""}.`,zh:`执行会话在等待其他会话持有的文件${e?`：${e}`:""}。`}),"awaits-reminder":({dueAt:e})=>({model:`The worker waits for a reminder that it set, due at ${xs(e)}.`,en:`The worker waits for a reminder that it set, due at ${no(e)}.`,zh:`执行会话在等待它设置的提醒，时间为 ${no(e)}。`}),"cut-off-by-restart":()=>({model:"DSH stopped while the worker was at work. It goes on when the person continues that session.",en:"DSH stopped while the task was under way. It goes on when you continue that session.",zh:"DSH 在任务进行中停止。继续该会话后，任务随之恢复。"}),"awaits-decision":({stated:e,doubt:t})=>t==="not-done"?{model:`The worker gives its status as "${e}", which does not plainly say done, so the task waits for an answer.`,zh:`执行会话自述状态为“${e}”，没有明确表示完成，因此任务在等待答复。`}:t==="not-restated"?{model:`The worker has replied without a new status, so its "${e}" stands and the task waits for an answer.`,zh:`执行会话回复时没有给出新的状态，仍按“${e}”处理，任务在等待答复。`}:{model:`The worker needs a decision, and gives its status as "${e}".`,en:`The worker needs a decision, and gives its status as "${e}". Answer in its session, or tell its Leader.`,zh:`执行会话需要一个决定，自述状态为“${e}”。请在它的会话中回答，或告诉它的 Leader。`},"stopped-in-plan":()=>({model:"The person stopped the worker. The task goes on when they write to it.",en:"You stopped the worker. The task goes on when you write to it.",zh:"你停止了执行会话。在其中发消息后，任务继续。"}),"provider-failed":({provider:e,detail:t})=>({model:`The provider ${e} has an outage (${t}). The plugin tries again by itself, for up to an hour.`,zh:`模型提供方 ${e} 出现故障（${t}）。插件会自动重试，最长一小时。`}),"provider-given-up":({provider:e,detail:t})=>({model:`The outage of the provider ${e} lasts over an hour (${t}). The task goes on when the person writes to any session that gets an answer.`,en:`The outage of the provider ${e} lasts over an hour (${t}). Write to the Leader or the worker to try again.`,zh:`模型提供方 ${e} 的故障超过一小时（${t}）。给 Leader 或执行会话发消息即可重试。`}),"provider-refused":({provider:e,detail:t})=>({model:`The provider ${e} refuses the key or the account (${t}). The person must put that right, and then write to you or to the worker.`,en:`The provider ${e} refuses the key or the account (${t}). Check your key and your balance, and then write to the Leader or the worker.`,zh:`模型提供方 ${e} 拒绝了密钥或账户（${t}）。请检查密钥和余额，然后给 Leader 或执行会话发消息。`}),"going-in-circles":({call:e,rounds:t})=>({model:`The worker went round in a circle: ${t} times the same calls and results, with no change on disk. The last was \`${e}\`.`,zh:`执行会话在原地打转：相同的调用和结果重复了 ${t} 次，磁盘上没有任何变化。最后一次是 \`${e}\`。`}),"budget-spent":({of:e,budget:t})=>({model:`${e} has spent its budget of ${t.toLocaleString("en")} tokens. It goes on when that is raised.`,zh:`${e} 已用完 ${t.toLocaleString("en")} 个 token 的预算，调高预算后继续。`}),silent:({since:e})=>({model:`The worker has been silent since ${xs(e)}, with no command running.`,en:`The worker has been silent since ${no(e)}, with no command running.`,zh:`执行会话自 ${no(e)} 起没有动静，也没有命令在运行。`}),"empty-reply":()=>({model:"The worker ended with an empty reply.",zh:"执行会话以空回复结束。"}),"stopped-short":({stated:e})=>({model:`The worker stopped short and gives its status as "${e}".`,zh:`执行会话未能完成，自述状态为“${e}”。`}),"output-limit":()=>({model:"The model reached its output token limit, so the worker's reply is cut off.",zh:"模型达到输出 token 上限，回复被截断。"}),"turn-error":({detail:e})=>({model:`The worker's turn ended in an error: ${e}`,zh:`执行会话出错：${e}`}),"turn-unknown":({kind:e})=>({model:`The worker's turn ended as "${e}".`,zh:`执行会话的本轮以“${e}”结束。`}),hindered:({cause:e},t)=>({model:`The work waits, and no task has failed: ${t(e).model}`,zh:`工作正在等待，任务并未因此失败：${t(e).zh}`}),"worker-not-started":({cause:e},t)=>({model:`The worker could not be started: ${t(e).model}`,zh:`无法启动执行会话：${t(e).zh}`}),"worker-gone":()=>({model:"The worker's session no longer exists.",zh:"执行会话已不存在。"}),"brief-refused":()=>({model:"The worker's session refused to take the brief.",zh:"执行会话拒收了任务说明。"}),"not-committed":({cause:e},t)=>({model:`Its work could not be committed: ${t(e).model}`,zh:`无法提交它的改动：${t(e).zh}`}),"conflict-left":({files:e})=>({model:`Its worker did not resolve the conflict with its target in ${U(e)}.`,zh:`执行会话没有解决与目标分支的冲突：${J(e)}。`}),"check-failed":({ended:e,run:t,runsAllowed:n},o)=>({model:`Its check failed (${o(e).model}), in run ${t} of at most ${n}.`,zh:`第 ${t} 次检查未通过（${o(e).zh}），最多检查 ${n} 次。`}),"not-landed":({why:e},t)=>({model:`It could not land on the plan's branch. ${t(e).model}`,en:`It could not land on the plan's branch. ${t(e).en}`,zh:`无法并入计划分支。${t(e).zh}`}),undone:({files:e})=>{let t=`undid its changes to ${e} ${e===1?"file":"files"} after it had completed.`;return{model:`The person ${t}`,en:`You ${t}`,zh:`任务完成后，你撤销了它对 ${e} 个文件的改动。`}},discarded:()=>({model:"Its work was discarded.",zh:"它的改动已被丢弃。"}),"cancelled-by-leader":()=>({model:"Its Leader cancelled it.",zh:"Leader 取消了该任务。"}),"cancelled-by-person":()=>({model:"The person cancelled it.",en:"You cancelled it.",zh:"你取消了该任务。"}),"worker-stopped":()=>({model:"The person stopped the worker.",en:"You stopped the worker.",zh:"你停止了执行会话。"}),"worker-stopped-waiting":()=>({model:"The person stopped or archived the worker while it waited.",en:"You stopped or archived the worker while it waited.",zh:"执行会话等待期间，你停止或归档了它。"}),"worker-archived":()=>({model:"The person archived the interrupted worker.",en:"You archived the interrupted worker.",zh:"你归档了已中断的执行会话。"}),"turn-aborted":({detail:e})=>({model:`A plugin stopped the worker's turn${e?`: ${e}`:"."}`,zh:`某个插件停止了执行会话。${e??""}`}),"leader-gone":()=>({model:"Its Leader's session no longer exists.",zh:"它的 Leader 会话已不存在。"}),"brief-lost":({why:e},t)=>{let{model:n="",en:o="",zh:r=""}=e?t(e):{};return{model:`The brief never reached the worker. ${n}`.trim(),en:`The brief never reached the worker. ${o}`.trim(),zh:`任务说明未能送达执行会话。${r}`}},"predecessor-ended":({task:e,status:t})=>({model:`It was to start after ${e}, which ended as ${t}.`,zh:`它的前置任务 ${e} ${t==="failed"?"失败了":"已取消"}。`})};var Id={...Pi,...Oi,...zi,...ji,...Li,...Di,..._i,...Mi,...Wi,...Ii};function $s(e){let t=Id[e.code],n=t("params"in e?e.params:{},$s);return{en:n.model,...n}}function oo(e,t){return $s(e)[t]}function Hi(e,t,n){let o=t.map($s),r=s=>{let i=o.find(({model:c})=>s.startsWith(c));return i?i[n]+s.slice(i.model.length):s};return e.split(`
`).map(r).join(`
`)}var Pd={proved:{en:"the check fails without this change",zh:"去掉这项改动后检查不通过"},exercised:{en:"the check reads this code",zh:"检查会读取这些代码"},none:{en:"the check does not read this code",zh:"检查不会读取这些代码"},"not-needed":{en:"no code changed",zh:"没有改动代码"}},wm={change:Ci(""),refactor:{en:"A refactoring: it needs no new test.",zh:"重构：不要求新的测试。"},research:{en:"Research: it has no check and no commit.",zh:"调研：没有检查，也没有提交。"}},Go={open:{en:"open",zh:"未解决"},sent:{en:"with its worker",zh:"已交给执行会话"},mended:{en:"changed, and not raised again",zh:"已修改，未再提出"},withdrawn:{en:"withdrawn after the worker's reply",zh:"执行会话答复后已撤回"}};function Ko(e){return Pd[e]}var Vt=e=>e.toLocaleString("en"),bt=(e,t)=>`${Vt(e)} ${t}${e===1?"":"s"}`,Yo=e=>Cs(e.map(t=>`“${t}”`)),Cs=e=>new Intl.ListFormat("en").format(e),Dd={peers:["Peers","Sessions in one folder message each other, and keep out of each other’s files."],leader:["Leader","One session hands briefs to workers and collects their reports."],resume:["Continue","Offers to carry on work that a crash or a restart cut off."],handoff:["Handoff","Moves work to a fresh session when the context fills up."],notify:["Browser notifications","One for each new thing that needs you, and for each finished plan. It holds no conversation text."],autoClaim:["Claim files on write","A session holds what it writes until its turn or task ends."],claimMinutes:["Minutes until a claim ends","Counted while its holder is inactive."],keepChanges:["Keep copies of uncommitted work","Records who changed each file, so that lost work can be restored."],keepMegabytes:["Megabytes of copies","For each repository. The oldest versions go first."],allowedPairs:["Allowed pairs","With no pair here, all sessions in a folder may write to each other."],maxWorkers:["Tasks at once","For each Leader. The rest wait."],workerPreset:["Preset of new workers","Never the Leader’s own."],retryModel:["Model for a last try","It takes over a task that has failed its check twice."],reviewPlans:["Review each plan","A fresh session reads a plan’s changes before you do."],reviewerModel:["Model of the reviewer","The plan’s card names it."],reportMaxChars:["Length of a report","In characters. The middle of a longer one is left out."],checkSeconds:["Time limit of a check","In seconds."],quietMinutes:["Report a silent worker after","In minutes. A command that is still running is no silence."],tokenBudget:["Token budget of a task","For a task that names none. It pauses there. 0 is no budget."],keepDays:["Days to keep leftovers","Copies of uncommitted work, files left out of a merge, check logs and spare checkouts."],workspaceRoots:["Folders for new workspaces","One a line. A Leader can create workspaces only inside these."],allowTools:["Other tools for a Leader","A Leader only gives out work, unless it has one of these."],writeTools:["Leader tools that need approval","A tool without a tick runs without asking you."],fullAccessPresets:["Permission presets that skip approval","A Leader under one of these is never asked."],autoTrigger:["Let the agent hand off","When a handoff is due, the agent wraps up and does it without asking."],triggerRatio:["Due at this share of the context","Such as 0.65 or 65%."],triggerTokens:["Also due at this many tokens","0 turns this off."],minTurns:["Turns before one is due","A younger session is left alone."],cooldownMs:["Pause after a handoff","In milliseconds."],handoffMaxChars:["Length of the summary","In characters."],handoffCarryChars:["Length of what is carried","In characters: your requests, open todos and changed files."],handoffsPerHour:["Handoffs an hour","For one line of work. Your own do not count."],handoffsPerDay:["Handoffs a day","For one line of work. Your own do not count."]},qi={locale:"en",say:e=>oo(e,"en"),untitled:"Untitled session",cannotOpen:"This session cannot be opened. It may be archived or gone.",copyId:"Copy session id",copied:"Copied",close:"Close",dismiss:"Dismiss",loading:"Loading…",showAll:"Show all",showLess:"Show less",more:e=>`and ${e} more`,ago(e){return e<60?e<1?"just now":`${e} min ago`:e<1440?`${Math.floor(e/60)} h ago`:`${Math.floor(e/1440)} d ago`},duration(e){let t=Math.max(0,Math.round(e/1e3)),n=Math.floor(t/60);return n<60?n<1?`${t} s`:`${n} min`:`${Math.floor(n/60)} h ${n%60} min`},context:{label:"Context in use",tokens:e=>`${e} tokens`,of:(e,t)=>`${e} of ${t} tokens`},lineStatus:{waiting:"Waits for you",interrupted:"Interrupted",failed:"Last turn failed",running:"Running",idle:"Idle",offline:"Not loaded"},taskStatus:{blocked:"Waits for you",paused:"Paused",interrupted:"Interrupted",failed:"Failed",running:"Running",queued:"Queued",waiting:"Waiting",completed:"Completed",cancelled:"Cancelled"},noAnswer:"DSH is not answering. Check that it is running, then try again.",problems:{offline:"DSH is not answering",offlineHint:"What you see may be out of date. The page reconnects by itself.",retry:"Try now",fault:"The plugin cannot work in this process.",settings:"Check the settings file",wrongValue:e=>`${e} has a wrong value, which is not used.`,unknownKey:e=>`There is no setting “${e}”.`,noMapping:"The plugin’s section must be a mapping, such as “peers: false”.",recent:"The plugin ran into a problem",notDone:"That did not work",stoodDown:"Not every feature can run on this DSH",standsDown:(e,t)=>`${e} is off. It needs ${Cs(t)}, which this DSH lacks or has changed. Run /coordination-doctor for details.`,pageChanged:"Part of the plugin’s page is off",gaps:e=>`It needs ${Cs(e)}, which this DSH’s page lacks or has changed. The rest works.`},settings:{readOnly:"These settings cannot be changed from this page. Edit the settings file on the machine that runs DSH.",count:e=>e===1?"1 setting":`${e} settings`,reset:"Reset",unsaved:"DSH did not save this. Check that its settings file is valid and writable.",add:"Add",unknownName:"not found",otherTool:"A tool of another plugin",noSuchTool:e=>`No plugin offers a tool named “${e}” at present.`,firstSession:"One session",secondSession:"The other",mostMessages:"Most messages",messages:e=>`up to ${bt(e,"message")}`,removePair:"Remove this pair",noModel:"None",leadersModel:"The Leader’s",defaultPreset:"DSH’s default",fields:Dd,expects:{range:(e,t)=>`Enter a whole number from ${Vt(e)} to ${Vt(t)}.`,byKey:{quietMinutes:"Enter a number of minutes above 0 and up to 10,080, which is a week.",claimMinutes:"Enter a number of minutes above 0 and up to 10,080, which is a week."},byKind:{toggle:"The stored value is neither true nor false.",number:"Enter a number.",share:"Enter a share above 0 and up to 1, such as 0.65 or 65%.",names:"The stored value is not a list of these names. Tick the ones that you want.",folders:"Each folder must be an absolute path, or start with ~.",pairs:"A pair needs two sessions, and a number of messages from 1 to 100.",preset:"Choose a preset.",model:"Choose a model."}}},resume:{title:"A restart cut this session off",continue:"Continue",continuing:"Continuing…",calls:{unknown:"Outcome unknown:",approvals:"Waited for approval:",jobs:"Background job cut off:",questions:"Not answered:",notStarted:"Never started:"},failed:e=>`Its last try to go on failed: ${e}`,reply:"The agent was working on its next step. No tool was running.",subagents:e=>e===1?"1 subagent was cut off. Continue lets the agent resume it.":`${e} subagents were cut off. Continue lets the agent resume them.`,background:"Work in the background was cut off.",queued:"You had queued this. It runs before anything that you write now.",attachmentOnly:"An attachment",drop:"Drop",lostMessage:"The last message was cut off before it was recorded.",waiting:e=>`${e} waiting ${e===1?"message":"messages"} will also run.`},handoff:{due:"The context is filling up",explanation:"A fresh session can take over, with a summary and your own requests. This one then stops.",next:"What to do next (optional)",preview:"Preview the package",handOff:"Hand off",notNow:"Not now",movedTo:"Handed off to",moveDraft:"Take my draft there",movedHint:"The work goes on there. Writing here starts a new line of work.",earlier:"Open the session that handed off to this one",later:"Open the session that took over"},cards:{kinds:{peer:"Peer message",brief:"Task brief",report:"Task report",notice:"Task update",handoff:"Handoff package",check:"Failed check"},from:{peer:"Message from",brief:"Task from",report:"Report from",notice:"Update from",handoff:"Handoff from",check:"Check set by"},headings:{review:"Work to review",findings:"The reviewer’s findings","no-test":"A test is missing"},notYou:"Another agent, not you",notice:"Notice from the plugin",byPlugin:"The plugin, not you",check:"Check",setup:"Set-up",teardown:"Teardown",folder:"Folder",paths:"Claimed for the task",after:"Starts after",worktree:"Worktree",cancelledWithIt:"Cancelled with it",dispatch:"Dispatched task",taskFor:"Task for",taskForNew:"Task for a new session",cutOff:"Cut off",fromYou:"From you, on the board",yourWords:"Your own words",notDispatched:"Not dispatched",brief:"Brief",package:{requests:"Your own words, carried over",task:"Open task",plan:"The plan that you approved",goal:"Unfinished goal",todos:"Open todos",tasks:"Tasks that report here",stopped:"Stopped by the handoff",reminders:"Reminders that moved here",leftOut:"Not everything fitted. The agent can read the rest with read_handoff.",exact:"Exact text"}},evidence:{title:"Evidence",source:"from the log and git, not from the worker’s words",verdicts:{passed:"Check passed",doubtful:"Doubtful",failed:"Check failed",unchecked:"Unchecked"},check:"Check, run by the plugin",files:"Changed files",leftOut:"Left out of the commit",checkOfMerge:"Check, run on the merged result",usage:(e,t,n,o)=>`${bt(e,"request")}. Tokens: ${t} in, ${n} cached, ${o} out.`,wholeOutput:"All of the output:",commands:"Commands",lastCommands:(e,t)=>`The last ${e} of ${t} commands`,none:"None"},proof:{title:"Proof",of:e=>Ko(e).en.replace(/^./,t=>t.toUpperCase()),kinds:{refactor:"Refactoring",research:"Research"},absent:"Nothing was proved"},reviewer:{title:"Reviewer",hint:"a model’s reading, which approves nothing",states:{due:"A reviewer follows",reading:"Being reviewed",done:"Reviewed",missing:"No review",skipped:"Review skipped"},counts:(e,t)=>[e>0&&`${e} blocking`,t>0&&bt(t,"note")].filter(Boolean).join(", "),skip:"Skip review",severities:{blocking:"Blocking",note:"Note"},fate:e=>Go[e].en,whole:"On the whole",reply:"The worker replied",nothing:"It found nothing.",missing:e=>e?"The work as it is now has no review.":"There is no review.",notRead:e=>`The reviewer was not shown: ${U(e)}.`,settled:e=>`${bt(e,"finding")} settled with the workers`},board:{title:"Board",withCount:e=>`Board: ${e} ${e===1?"needs":"need"} you`,withProblem:"Board: there is a problem",filter:"Filter sessions, tasks and files",empty:"Nothing here yet",emptyHint:"Sessions appear once they have had a turn. Start one with the Leader preset to have work split into tasks.",lines:"Lines of work",noLines:"No session was active in the last day.",earlier:"Earlier:",tasks:"Tasks",noTasks:"No tasks yet. A session with the Leader preset gives them out.",moreLines:e=>`${Vt(e)} more were active in the last day. The filter finds them.`,waitsForFile:e=>`Waits for ${e}`,changes:e=>e>0?bt(e,"uncommitted file"):"Changes",tryAgain:"Try again",noMatch:"Nothing matches the filter.",showMore:(e,t)=>e<t?`Show ${e} of ${t} more`:`Show ${e} more`},needs:{title:"Needs you",none:"Nothing needs you right now.",approval:"Approval",allow:"Allow once",reject:"Reject",waitsForApproval:"Waiting for approval",notTaken:"DSH did not take the answer. The approval may already be answered or withdrawn.",behindAnother:"Answer this session’s other approval first.",open:"Open session",question:"Question",plan:"A plan waits for your review.",answer:"Answer",yourAnswer:"Your answer",otherAnswer:"Or in your own words",answerNotTaken:"DSH did not take the answer. The question may already be answered or withdrawn.",decision:"Decision",paused:"Paused",silent:"Silent worker",stuck:"Cannot go on",held:"Held tasks",stopped:"Stopped task",giveUp:"Give up",holdsUp:e=>`This holds up ${Yo(e)}.`,outputLimit:"The model reached its output token limit, so its reply is cut off.",writeThere:"The session goes on when you write there.",spent:(e,t)=>`It has spent ${Vt(e)} tokens, and its budget is ${Vt(t)}. It goes on with a budget above what it has spent.`,review:"To review",budget:"Budget spent",hint:"A hint for the worker (optional)",carryOn:"Carry on with the task.",retry:"Retry",newBudget:"New budget in tokens, or 0 for none",raise:"Raise the budget",wrongBudget:e=>`Enter a whole number above ${Vt(e)}, such as 1,500,000 or 1.5M, or 0 for no budget.`,failure:"Failed task",details:"Report and evidence",continueAll:e=>`Continue all ${e}`},tasks:{worker:"Worker",report:"Report",latestWords:"The worker’s latest words",noReport:"The worker gave none.",cancel:"Cancel",keep:"Keep it",confirm:"Its Leader is told. Changed files stay changed.",endsToo:e=>`This also ends ${Yo(e)}.`,checking:"Check is running",budget:e=>`It pauses at ${e} tokens.`,confirmCancel:"Cancel the task",order:"Order",notDrawn:e=>`${e} more only in the list below`,after:e=>`After ${e.join(", ")}`,merge:{unmerged:"Not merged",landed:"Landed",merging:"Merging…",refused:"Merge refused",merged:"Merged",discarded:"Discarded"},mergeInto:(e,t)=>t?`Merged into ${e} as ${t}.`:`Not merged into ${e} yet.`,staysOnDisk:e=>`It stays on disk: ${e}`},plans:{title:"Plans",one:"Plan",report:"Plan report",update:"Plan update",briefs:"Briefs",taskNumber:e=>`Task ${e}`,progress:(e,t)=>`${e} of ${t} done`,timeline:"Timeline",phases:{waiting:"Waiting",preparing:"Setting up",working:"Working",checking:"Being checked",stalled:"Stopped",landing:"In the merge queue"}},since:{title:"Since you last looked",failed:e=>`${e} failed`,finished:e=>`${e} finished`,merged:e=>`${e} merged`},review:{title:"Review",open:"Review",toBoard:"Back to the board",back:"Back",files:e=>bt(e,"file"),fileList:"Changed files",filter:"Filter files",range:(e,t,n)=>`${Vt(e)}–${Vt(t)} of ${Vt(n)}`,previous:"Previous",next:"Next",noChanges:"No file has changed.",unrecorded:"Changes in a shared checkout are shown only while Peers and “Keep copies of uncommitted work” are on.",shared:"These changes are already in your checkout. Those of other sessions are left out.",savedSoFar:"This is the work as it was last saved, which happens when the worker finishes.",landedSoFar:"This is the work of the tasks that have landed so far.",includeHint:(e,t)=>`To merge ${t} too, run \`/merge ${e} --include ${t}\` in a conversation.`,outdated:"This work has changed since you opened it.",refresh:"Show it as it is now",kinds:{added:"New",deleted:"Deleted",renamed:"Renamed"},roles:{test:"Test",check:"Check script"},doubts:{person:"May be yours",line:"May be another session’s"},notes:{binary:"This is a binary file.","too-large":"This file is over 10 MB, which is too large to show.","no-copy":"This file is binary, is over 500 kB or has no copy, so its lines cannot be shown.",mixed:"Edits by others lie between these, and show here too.",crlf:"These lines end in CRLF.","not-utf8":"Each � stands for bytes that are not UTF-8.","long-lines":"Lines of over 5,000 characters are cut.",executable:"The file is now executable.","not-executable":"The file is no longer executable.",link:"This is a symbolic link, and its text is where it points.",submodule:"This is a submodule, and its text is the commit that it is at."},onlyRenamed:"Its content is the same.",emptyFile:"There are no lines to show.",noNewline:"No line break at the end of the file",moreRows:e=>`Show more (${bt(e,"line")} left)`,commentOn:(e,t)=>`Comment on ${t?"removed ":""}line ${e}`,comment:"What should change here?",outdatedComment:"Outdated comment",lineWas:"This line has changed or left the diff:",removeComment:"Remove the comment",commentHint:"Click a line’s number to comment on it.",requestChanges:"Request changes",toWorker:"The worker gets this as your own words, and takes the task up again.",toWorkers:"Each comment goes, as your own words, to the worker that wrote its line.",toSession:"This is put into the session’s input, for you to send.",note:"A note on the whole",noteFor:"The note is for",chooseTask:"Choose a task",send:"Send",putInInput:"Put it in the input",sent:e=>`Sent to the ${e.length===1?"worker":"workers"} of ${Yo(e)}.`,merge:"Merge",mergeAnyway:"Merge despite the doubts",mergeHint:(e,t,n)=>`Merge puts ${e} on ${t}${n?", if the check passes there":", with no check"}. Click a line’s number to comment on it.`,merging:"Merging. You can close this while the check runs.",discard:"Discard",discardHint:"The work and its checkout go, and your own checkout is not touched. It can be brought back for some days.",confirmDiscard:"Discard the work",bringBack:"Bring it back"},undo:{neededBy:e=>`This work is needed by ${Yo(e)}.`,title:"Undo",open:"Undo…",explanation:"Only the ticked files change, and what others did to them stays. You can take the undo back.",nothing:"There is nothing left to undo.",sure:"Changed by this work",mayBeYours:"These changes may be yours",mayBeOthers:"These changes may be another session’s",impossible:"These cannot be undone",effects:{revert:"Will be reverted",merge:"Will be reverted, keeping later edits",delete:"Will be deleted","bring-back":"Will come back"},confirm:e=>`Undo ${bt(e,"file")}`,done:e=>`Undone in ${bt(e,"file")}.`,stays:"It stays as it is.",takeBack:"Take it back",reversible:e=>`Restores and undos that you can take back (${e})`,takenBack:"That is taken back.",partlyTakenBack:"These files could not be taken back:"},losses:{title:"Lost work",you:"You",by:"Caused by",byOneOf:"Caused by one of",mayBeYours:"It may also have been you, while that command ran.",deleted:"Deleted",overwritten:"Overwritten",noCopy:"There is no copy of it.",restore:"Restore",clash:"Not restored: the file has changed since, and the lost work cannot be merged into it.",clashLines:"Replacing it removes the lines marked − and keeps a copy of them.",clashBinary:"Replacing it removes all that it holds now, and keeps a copy of that.",clashMore:e=>`The difference goes on for ${bt(e,"more line")}.`,keepFile:"Keep the file as it is",replaceFile:"Replace the file",restoreAll:e=>`Restore all ${e}`,restored:e=>`${bt(e,"file")} restored.`,more:e=>`${bt(e,"more lost file")} will show as you deal with these.`,gaps:e=>`Not covered by the copies (${e})`},notifications:{allow:"Turn on notifications",denied:"This browser does not allow notifications for this page.",body:"Click to open the board in DSH.",titles:{approval:"An approval waits for you",question:"An agent has a question",interrupted:"A restart cut a session off",failedTurn:"A session has stopped on an error",held:"A task waits for you",loss:"Uncommitted work was overwritten",decision:"A task needs your decision",paused:"A task is paused",silent:"A worker has gone silent",failure:"A task has failed",review:"A task is ready for your review",budget:"A token budget is spent",stuck:"Work cannot go on",plan:"A plan has finished"}},claims:{title:"Claimed files",release:"Release",waiting:"Waiting for it:",kinds:{explicit:"claimed it",task:"holds it for its task",reserved:"is next in the queue",auto:"is editing it"}}};var Ui={locale:"zh-CN",say:e=>oo(e,"zh"),untitled:"未命名会话",cannotOpen:"无法打开该会话，它可能已归档或不存在。",copyId:"复制会话 ID",copied:"已复制",close:"关闭",dismiss:"忽略",loading:"加载中…",showAll:"展开全部",showLess:"收起",more:e=>`另有 ${e} 个`,ago(e){return e<60?e<1?"刚刚":`${e} 分钟前`:e<1440?`${Math.floor(e/60)} 小时前`:`${Math.floor(e/1440)} 天前`},duration(e){let t=Math.max(0,Math.round(e/1e3)),n=Math.floor(t/60);return n<60?n<1?`${t} 秒`:`${n} 分钟`:`${Math.floor(n/60)} 小时 ${n%60} 分钟`},context:{label:"上下文用量",tokens:e=>`${e} token`,of:(e,t)=>`${e} / ${t} token`},lineStatus:{waiting:"等你处理",interrupted:"已中断",failed:"上一轮失败",running:"运行中",idle:"空闲",offline:"未加载"},taskStatus:Bi,noAnswer:"DSH 没有响应。请确认它仍在运行，然后重试。",problems:{offline:"DSH 没有响应",offlineHint:"当前内容可能已过时。页面会自动重连。",retry:"立即重试",fault:"插件无法在此进程中工作。",settings:"请检查设置文件",wrongValue:e=>`${e} 的值有误，未被采用。`,unknownKey:e=>`没有名为“${e}”的设置。`,noMapping:"本插件的配置必须是键值映射，例如“peers: false”。",recent:"插件遇到了问题",notDone:"操作未成功",stoodDown:"部分功能无法在当前 DSH 上运行",standsDown:(e,t)=>`“${e}”已停用：它需要 ${t.join("、")}，而当前 DSH 缺少或已更改这些接口。运行 /coordination-doctor 查看详情。`,pageChanged:"插件的部分界面已停用",gaps:e=>`它需要 ${e.join("、")}，而当前 DSH 的页面缺少或已更改这些接口。其余部分不受影响。`},settings:{readOnly:"无法在此页面更改这些设置。请在运行 DSH 的机器上编辑设置文件。",count:e=>`${e} 项设置`,reset:"重置",unsaved:"DSH 未能保存。请确认设置文件格式正确且可写。",add:"添加",unknownName:"未找到",otherTool:"其他插件提供的工具",noSuchTool:e=>`目前没有插件提供名为“${e}”的工具。`,firstSession:"选择会话",secondSession:"另一个会话",mostMessages:"消息条数上限",messages:e=>`最多 ${e} 条消息`,removePair:"移除这一对",noModel:"无",leadersModel:"与 Leader 相同",defaultPreset:"DSH 默认",fields:{peers:["同伴","同一文件夹中的会话可以互发消息，且不会覆盖彼此的文件。"],leader:["Leader","由一个会话向执行会话派发任务，并汇总报告。"],resume:["继续","崩溃或重启打断工作后，提示你一键继续。"],handoff:["交接","上下文将满时，把工作移交给新会话。"],notify:["浏览器通知","每有一项新的待处理事项或计划完成时通知一次，通知中不含对话内容。"],autoClaim:["写入时自动认领文件","会话写过的文件由它持有，直到本轮或任务结束。"],claimMinutes:["认领的有效分钟数","从持有者停止活动时算起。"],keepChanges:["为未提交的改动保留副本","记录每个文件由谁改动，以便恢复丢失的内容。"],keepMegabytes:["副本的容量上限（MB）","按每个仓库计，最旧的版本先删除。"],allowedPairs:["允许的会话对","未添加任何会话对时，同一文件夹中的会话都可以互发消息。"],maxWorkers:["同时进行的任务数","按每个 Leader 计，其余任务等待。"],workerPreset:["新执行会话的预设","不能是 Leader 预设。"],retryModel:["最后一次尝试所用的模型","任务的检查失败两次后，由该模型接手。"],reviewPlans:["评审每个计划","在你查看之前，先由一个新会话通读计划的改动。"],reviewerModel:["评审会话的模型","计划的审批卡片会写明该模型。"],reportMaxChars:["报告长度","单位为字符，超长时省略中间部分。"],checkSeconds:["检查命令的时限","单位为秒。"],quietMinutes:["执行会话静默多久后报告","单位为分钟。命令仍在运行时不算静默。"],tokenBudget:["任务的 token 预算","用于未指定预算的任务，用完即暂停。0 表示不限。"],keepDays:["遗留内容的保留天数","包括未提交改动的副本、未纳入合并的文件、检查日志和备用的检出目录。"],workspaceRoots:["新工作区所在的文件夹","每行一个。Leader 只能在这些文件夹中创建工作区。"],allowTools:["Leader 可用的其他工具","未勾选时，Leader 只派发任务。"],writeTools:["需要审批的 Leader 工具","未勾选的工具将不经询问直接运行。"],fullAccessPresets:["免审批的权限预设","使用这些预设的 Leader 不会请求审批。"],autoTrigger:["允许智能体自行交接","需要交接时，智能体收尾后直接交接，不再询问。"],triggerRatio:["上下文达到此比例时交接","例如 0.65 或 65%。"],triggerTokens:["达到此 token 数时也交接","0 表示关闭。"],minTurns:["交接前的最少轮数","轮数不足的会话不会提示交接。"],cooldownMs:["两次交接的间隔","单位为毫秒。"],handoffMaxChars:["摘要长度","单位为字符。"],handoffCarryChars:["原样携带内容的长度","单位为字符，包括你的请求、未完成待办和改动的文件。"],handoffsPerHour:["每小时交接次数","按每条工作线计，你发起的不计入。"],handoffsPerDay:["每天交接次数","按每条工作线计，你发起的不计入。"]},expects:{range:(e,t)=>`请输入 ${e} 到 ${t} 之间的整数。`,byKey:{quietMinutes:"请输入大于 0 且不超过 10080（一周）的分钟数。",claimMinutes:"请输入大于 0 且不超过 10080（一周）的分钟数。"},byKind:{toggle:"已保存的值既不是 true 也不是 false。",number:"请输入数字。",share:"请输入大于 0 且不超过 1 的比例，例如 0.65 或 65%。",names:"已保存的值不是由这些名称组成的列表，请重新勾选。",folders:"每个文件夹必须是绝对路径，或以 ~ 开头。",pairs:"每一对需要两个会话，消息条数须在 1 到 100 之间。",preset:"请选择一个预设。",model:"请选择一个模型。"}}},resume:{title:"此会话被重启打断",continue:"继续",continuing:"正在继续…",calls:{unknown:"结果未知：",approvals:"当时在等待审批：",jobs:"被打断的后台任务：",questions:"尚未回答：",notStarted:"尚未开始："},failed:e=>`上次尝试继续时出错：${e}`,reply:"智能体当时正在准备下一步，没有工具在运行。",subagents:e=>`${e} 个子智能体被打断，继续后智能体可以恢复它们。`,background:"后台工作被打断。",queued:"你之前排队的消息，会先于你现在发送的内容执行。",attachmentOnly:"一个附件",drop:"撤回",lostMessage:"最后一条消息在记录之前被打断。",waiting:e=>`另有 ${e} 条等待中的消息也会执行。`},handoff:{due:"上下文即将用满",explanation:"可以由新会话接手，并带上摘要和你的原话。本会话随后停止。",next:"下一步做什么（可选）",preview:"预览交接包",handOff:"交接",notNow:"暂不",movedTo:"已交接给",moveDraft:"带着草稿过去",movedHint:"工作在那里继续。在此发消息会开始一条新的工作线。",earlier:"打开交接前的会话",later:"打开接手的会话"},cards:{kinds:{peer:"同伴消息",brief:"任务说明",report:"任务报告",notice:"任务动态",handoff:"交接包",check:"检查未通过"},from:{peer:"消息来自",brief:"任务来自",report:"报告来自",notice:"动态来自",handoff:"交接自",check:"检查设定者"},headings:{review:"待审查的改动",findings:"审查者发现的问题","no-test":"缺少测试"},notYou:"其他智能体，不是你",notice:"插件通知",byPlugin:"来自插件，不是你",check:"检查命令",setup:"准备命令",teardown:"清理命令",folder:"文件夹",paths:"为任务认领的路径",after:"前置任务",worktree:"工作树",cancelledWithIt:"一并取消",dispatch:"派发的任务",taskFor:"派发给",taskForNew:"派发给新会话",cutOff:"被打断",fromYou:"你在看板上写的内容",yourWords:"你的原话",notDispatched:"未派发",brief:"任务说明",package:{requests:"你的原话",task:"未完成的任务",plan:"你批准的计划",goal:"未完成的目标",todos:"未完成的待办",tasks:"向此会话报告的任务",stopped:"因交接而停止",reminders:"已转到此会话的提醒",leftOut:"部分内容未能放入，智能体可用 read_handoff 读取。",exact:"完整原文"}},evidence:{title:"证据",source:"取自日志和 git，而非执行会话的自述",verdicts:{passed:"检查通过",doubtful:"结果存疑",failed:"检查未通过",unchecked:"未检查"},check:"由插件运行的检查",files:"改动的文件",leftOut:"未纳入提交",checkOfMerge:"在合并结果上运行的检查",usage:(e,t,n,o)=>`${e} 次请求。token：输入 ${t}，缓存 ${n}，输出 ${o}。`,wholeOutput:"完整输出：",commands:"命令",lastCommands:(e,t)=>`共 ${t} 条命令，以下是最后 ${e} 条`,none:"无"},proof:{title:"证明",of:e=>Ko(e).zh,kinds:{refactor:"重构",research:"调研"},absent:"没有得到任何证明"},reviewer:{title:"审查者",hint:"这是模型的意见，不代表批准",states:{due:"稍后审查",reading:"正在审查",done:"已审查",missing:"未经审查",skipped:"已跳过审查"},counts:(e,t)=>[e>0&&`${e} 个阻断`,t>0&&`${t} 条备注`].filter(Boolean).join("，"),skip:"跳过审查",severities:{blocking:"阻断",note:"备注"},fate:e=>Go[e].zh,whole:"针对整体",reply:"执行会话的答复",nothing:"没有发现问题。",missing:e=>e?"当前的改动未经审查。":"没有审查结果。",notRead:e=>`未提供给审查者的文件：${J(e)}。`,settled:e=>`${e} 个问题已与执行会话处理完毕`},board:{title:"看板",withCount:e=>`看板：${e} 项需要你处理`,withProblem:"看板：出现问题",filter:"筛选会话、任务和文件",empty:"这里还没有内容",emptyHint:"会话完成第一轮对话后会出现在这里。用 Leader 预设新建会话，即可把工作拆成任务。",lines:"工作线",noLines:"过去一天没有活动的会话。",earlier:"此前：",tasks:"任务",noTasks:"还没有任务。任务由使用 Leader 预设的会话派发。",moreLines:e=>`过去一天另有 ${e} 条工作线有活动，可用筛选查找。`,waitsForFile:e=>`等待 ${e}`,changes:e=>e>0?`${e} 个未提交的文件`:"改动",tryAgain:"重试",noMatch:"没有符合筛选条件的内容。",showMore:(e,t)=>e<t?`再显示 ${e} 项（还有 ${t} 项）`:`再显示 ${e} 项`},needs:{title:"需要你处理",none:"目前没有需要你处理的事项。",approval:"审批",allow:"允许一次",reject:"拒绝",waitsForApproval:"等待审批",notTaken:"DSH 未接受该答复，此审批可能已被处理或撤回。",behindAnother:"请先处理该会话的另一项审批。",open:"打开会话",question:"提问",plan:"有一份计划等你审阅。",answer:"回答",yourAnswer:"你的回答",otherAnswer:"或者用你自己的话回答",answerNotTaken:"DSH 未接受该回答，此问题可能已被回答或撤回。",decision:"待决定",paused:"已暂停",silent:"执行会话无响应",stuck:"无法继续",held:"任务被搁置",stopped:"任务已停止",giveUp:"放弃",holdsUp:e=>`${e.map(t=>`“${t}”`).join("、")}因此无法继续。`,outputLimit:"模型达到输出 token 上限，回复被截断。",writeThere:"你在该会话中发送消息后，它会继续。",spent:(e,t)=>`已用掉 ${e.toLocaleString("zh")} 个 token，预算为 ${t.toLocaleString("zh")}。新预算高于已用量后才会继续。`,review:"待审阅",budget:"预算用完",hint:"给执行会话的提示（可选）",carryOn:"请继续这项任务。",retry:"重试",newBudget:"新的 token 预算，0 表示不限",raise:"调高预算",wrongBudget:e=>`请输入大于 ${e} 的整数，例如 1500000 或 150万；输入 0 表示不限。`,failure:"任务失败",details:"报告与证据",continueAll:e=>`全部继续（${e}）`},tasks:{worker:"执行会话",report:"报告",latestWords:"执行会话的最新回复",noReport:"执行会话没有给出报告。",cancel:"取消",keep:"保留",confirm:"将通知它的 Leader。已修改的文件保持原样。",endsToo:e=>`以下任务将一并结束：“${e.join("”、“")}”。`,checking:"正在运行检查",budget:e=>`用到 ${e} 个 token 时暂停。`,confirmCancel:"取消任务",order:"依赖顺序",notDrawn:e=>`另有 ${e} 个仅在下方列表中`,after:e=>`前置任务：${e.join("、")}`,merge:{unmerged:"未合并",landed:"已并入计划",merging:"正在合并…",refused:"合并被拒",merged:"已合并",discarded:"已丢弃"},mergeInto:(e,t)=>t?`已合并到 ${e}（${t}）。`:`尚未合并到 ${e}。`,staysOnDisk:e=>`工作树仍保留在磁盘上：${e}`},plans:{title:"计划",one:"计划",report:"计划报告",update:"计划动态",briefs:"任务说明",taskNumber:e=>`任务 ${e}`,progress:(e,t)=>`已完成 ${e}/${t}`,timeline:"时间线",phases:{waiting:"等待",preparing:"准备",working:"工作",checking:"检查",stalled:"停滞",landing:"合并队列"}},since:{title:"自你上次查看以来",failed:e=>`${e} 项失败`,finished:e=>`${e} 项完成`,merged:e=>`${e} 项已合并`},review:{title:"审阅",open:"审阅",toBoard:"返回看板",back:"返回",files:e=>`${e} 个文件`,fileList:"改动的文件",filter:"筛选文件",range:(e,t,n)=>`${e}–${t}，共 ${n} 个`,previous:"上一页",next:"下一页",noChanges:"没有文件改动。",unrecorded:"只有开启“同伴”和“为未提交的改动保留副本”，才能显示共享检出目录中的改动。",shared:"这些改动已在你的检出目录中。其他会话的改动不在此列。",savedSoFar:"这里显示最近一次保存的内容。执行会话结束时才会保存。",landedSoFar:"这里显示目前已并入计划的任务的改动。",includeHint:(e,t)=>`如需一并合并 ${t}，请在对话中运行 \`/merge ${e} --include ${t}\`。`,outdated:"打开之后，这项工作又有了变化。",refresh:"查看最新内容",kinds:{added:"新增",deleted:"删除",renamed:"重命名"},roles:{test:"测试",check:"检查脚本"},doubts:{person:"可能是你改的",line:"可能是其他会话改的"},notes:{binary:"这是二进制文件。","too-large":"文件超过 10 MB，无法显示。","no-copy":"该文件是二进制文件、超过 500 kB 或没有副本，无法逐行显示。",mixed:"其间夹有他人的修改，也一并显示在这里。",crlf:"这些行以 CRLF 结尾。","not-utf8":"� 表示不是 UTF-8 的字节。","long-lines":"超过 5000 个字符的行已被截断。",executable:"文件现在可执行。","not-executable":"文件不再可执行。",link:"这是符号链接，内容是它指向的位置。",submodule:"这是子模块，内容是它所在的提交。"},onlyRenamed:"内容没有变化。",emptyFile:"没有可显示的行。",noNewline:"文件末尾没有换行符",moreRows:e=>`显示更多（还有 ${e} 行）`,commentOn:(e,t)=>`评论${t?"已删除的":""}第 ${e} 行`,comment:"这里需要怎么改？",outdatedComment:"评论已过时",lineWas:"这一行已被修改，或已不在差异中：",removeComment:"删除评论",commentHint:"点击行号即可评论。",requestChanges:"要求修改",toWorker:"这些内容将作为你的原话发给执行会话，任务随即继续。",toWorkers:"每条评论都将作为你的原话，发给写下该行的执行会话。",toSession:"这些内容将填入该会话的输入框，由你发送。",note:"整体意见",noteFor:"整体意见发给",chooseTask:"选择任务",send:"发送",putInInput:"填入输入框",sent:e=>`已发给“${e.join("”、“")}”的执行会话。`,merge:"合并",mergeAnyway:"虽有疑点，仍然合并",mergeHint:(e,t,n)=>`${n?"合并结果通过检查后":"不经检查"}，${e} 将合并到 ${t}。点击行号即可评论。`,merging:"正在合并。检查运行期间可以关闭此窗口。",discard:"丢弃",discardHint:"这些改动及其检出目录将被移除，你自己的检出目录不受影响。保留期内仍可恢复。",confirmDiscard:"确认丢弃",bringBack:"恢复任务"},undo:{neededBy:e=>`${e.map(t=>`“${t}”`).join("、")}依赖这些改动。`,title:"撤销",open:"撤销…",explanation:"只会改动勾选的文件，其中他人的修改会保留。撤销之后还可以还原。",nothing:"没有可撤销的改动。",sure:"这项工作改动的文件",mayBeYours:"这些改动可能是你做的",mayBeOthers:"这些改动可能来自其他会话",impossible:"无法撤销的文件",effects:{revert:"将恢复原样",merge:"将撤销，保留后来的修改",delete:"将被删除","bring-back":"将被找回"},confirm:e=>`撤销 ${e} 个文件`,done:e=>`已撤销 ${e} 个文件的改动。`,stays:"保持原样。",takeBack:"还原",reversible:e=>`可以还原的恢复和撤销（${e}）`,takenBack:"已还原。",partlyTakenBack:"以下文件未能还原："},losses:{title:"改动丢失",you:"你",by:"造成丢失的会话：",byOneOf:"由以下会话之一造成：",mayBeYours:"也可能是你在该命令运行期间所为。",deleted:"被删除",overwritten:"被覆盖",noCopy:"没有它的副本。",restore:"恢复",clash:"未恢复：该文件此后又有改动，丢失的改动无法合并进去。",clashLines:"替换文件会去掉标有 − 的行，并为其保留副本。",clashBinary:"替换文件会去掉它当前的全部内容，并为其保留副本。",clashMore:e=>`其后还有 ${e} 行差异。`,keepFile:"保持文件不变",replaceFile:"替换文件",restoreAll:e=>`全部恢复（${e}）`,restored:e=>`已恢复 ${e} 个文件。`,more:e=>`处理完这些后，还会显示另外 ${e} 个丢失的文件。`,gaps:e=>`副本未覆盖的内容（${e}）`},notifications:{allow:"开启通知",denied:"此浏览器不允许本页面发送通知。",body:"点击以在 DSH 中打开看板。",titles:{approval:"有一项审批在等你",question:"智能体有问题要问你",interrupted:"有会话被重启打断",loss:"未提交的改动被覆盖",decision:"有任务需要你决定",paused:"有任务已暂停",silent:"有执行会话没有响应",failure:"有任务失败了",review:"有任务等你审阅",budget:"token 预算已用完",stuck:"有工作无法继续",failedTurn:"有会话因出错而停止",held:"有任务在等你",plan:"有计划已结束"}},claims:{title:"已认领的文件",release:"释放",waiting:"正在等待：",kinds:{explicit:"已认领",task:"为任务持有",reserved:"排在队首",auto:"正在编辑"}}};var As=(0,Ot.createContext)(void 0);function R(){let e=(0,Ot.useContext)(As);if(!e)throw new Error("A surface was mounted outside the app");return e}function ie({subscribe:e,get:t}){return(0,Ot.useSyncExternalStore)(e,t)}var Es={en:qi,zh:Ui};function f(){return Es[ie(R().page.language)]}function un(e,t){let n=R().memory.cell(e,t);return[ie(n),o=>n.set(o)]}function Pn(e){let t=R().memory.unsentCell(e,w(),"");return[ie(t),n=>t.set(n)]}function q(e){let{feed:t}=R();return(0,Ot.useSyncExternalStore)(t.subscribe,()=>e(t.get()))}function C(e){return q(({sections:t})=>t[e])}function Wt(e){let{sessions:t}=R().page;return(0,Ot.useSyncExternalStore)(t.subscribe,()=>t.canOpen(e))}function Jo(e){let{sessions:t}=R().page,n=(0,Ot.useSyncExternalStore)(t.subscribe,()=>t.titleOf(e));return q(({sections:r})=>r.lines?.find(s=>s.sessionId===e)?.title)??n}function pn(){let{sessions:e}=R().page,t=C("lines"),n=(0,Ot.useMemo)(()=>new Map(t?.map(o=>[o.sessionId,o.title])),[t]);return o=>o&&(n.get(o)??e.titleOf(o))}function fn(e){let t=n=>n.id.toLowerCase()===e?.toLowerCase();return q(({sections:n})=>e?n.plans?.find(t)??n.tasks?.find(t):void 0)}var Qe=class extends Error{constructor(n){super(n.error);this.failure=n}failure};async function ne(e,t,n,o){let r=AbortSignal.timeout(4e4),i=await e.call(t,n,o?AbortSignal.any([o,r]):r);if(!i.ok)throw new Qe(i);return i.value}async function ro(e,t){let n=[];for(let o of e)await t(o).catch(r=>n.push(r));if(n.length>0)throw n[0]}var kn=require("react");var It=require("react/jsx-runtime"),zd=/[\u202a-\u202e\u2066-\u2069]/g;function Gi(e){return`‹U+${e.charCodeAt(0).toString(16).toUpperCase().padStart(4,"0")}›`}function _(e){return e.replace(zd,Gi)}var Ld=/(?!\t)[\p{Cc}\u200b\u2028\u2029\u2060\ufeff]/gu,_d={"\r":"‹CR›","\n":"‹LF›"};function Ee(e){return _(e).replace(Ld,t=>_d[t]??Gi(t))}function S({children:e}){return(0,It.jsx)("bdi",{children:_(e)})}function X({children:e}){return(0,It.jsx)("code",{className:"cs-code",children:_(e).replaceAll(" ⏎ ",`
`)})}function ot({children:e}){let[,t=e,n,o=""]=/^([^`]*)`(.*)`([^`]*)$/.exec(e)??[];return(0,It.jsxs)("bdi",{children:[_(t),n&&(0,It.jsx)(X,{children:n}),_(o)]})}function Be({children:e,code:t=!1}){return(0,It.jsx)("div",{className:t?"cs-text cs-scroll cs-mono":"cs-text cs-scroll",tabIndex:0,children:_(e)})}function so({children:e}){return(0,It.jsx)("div",{className:"cs-text",children:_(e)})}function Pt({children:e}){let t=f(),n=(0,kn.useRef)(null),[o,r]=(0,kn.useState)(!1),[s,i]=(0,kn.useState)(!1);return(0,kn.useLayoutEffect)(()=>{let c=n.current;if(!c||o)return;let a=new ResizeObserver(()=>i(c.scrollHeight>c.clientHeight+1));return a.observe(c),()=>a.disconnect()},[o]),(0,It.jsxs)("div",{children:[(0,It.jsx)("div",{ref:n,className:o?"cs-text":"cs-text cs-clamped",children:_(e)}),s&&(0,It.jsx)("button",{type:"button",className:"cs-more","aria-expanded":o,onClick:()=>r(!o),children:o?t.showLess:t.showAll})]})}var Ki=require("react/jsx-runtime");function io(e,t){if(!(e instanceof Qe))return t.noAnswer;let{reason:n}=e.failure;return _(n?t.say(n):e.message)}function B({error:e}){let t=f();return e===void 0?null:(0,Ki.jsx)("p",{className:"cs-error",role:"alert",children:io(e,t)})}var lo=require("react");var Os="dsh-coordination-suite",de="coordination-suite",Yi=`plugin:${Os}`,Ji=`api/${de}/call`;var bn=["peers","leader","resume","handoff"];function ao(e,t){console.error(`[${de}] ${e} failed.`,t)}function xt(e,t){try{return t()}catch(n){ao(e,n);return}}var Xi=xt("Loading the components",()=>require("@deepseek-ai/dsh-client-ui-primitives"))??{},co={Button:({variant:e,size:t,...n})=>(0,lo.createElement)("button",{type:"button",...n}),Input:({icon:e,...t})=>(0,lo.createElement)("input",t),StateDot:({state:e})=>(0,lo.createElement)("span",{className:"cs-dot","data-tone":e}),Tooltip:({children:e})=>e,writeClipboard:async()=>!1},{Button:Zi=co.Button,Input:ut=co.Input,StateDot:Qi=co.StateDot,Tooltip:Xo=co.Tooltip,writeClipboard:ea=co.writeClipboard}=Xi;function Nt(e){let t=Xi[`Icon${e}Regular`];return n=>t&&(0,lo.createElement)(t,{size:14,...n})}var Dn=Nt("CheckOutline"),mn=Nt("CloseOutline"),ta=Nt("CopyOutline"),na=Nt("FolderClose"),uo=Nt("ShareOutline"),oa=Nt("InfoOutline"),Zo=Nt("ChevronLeftOutline"),ra=Nt("PaperPlaneOutline"),Bt=Nt("ChevronRightOutline"),Qo=Nt("SearchOutline"),Dt=Nt("ChecklistOutline"),er=Nt("WarningOutline");var tr=require("react/jsx-runtime"),Oe={blocked:"warning",interrupted:"warning",paused:"warning",failed:"error",running:"ongoing",queued:"quiet",waiting:"quiet",completed:"done",cancelled:"quiet"},nr={passed:"done",doubtful:"warning",failed:"error",unchecked:"quiet"},sa={unmerged:"quiet",landed:"done",merging:"ongoing",refused:"error",merged:"done",discarded:"quiet"},po={waiting:"warning",interrupted:"warning",failed:"error",running:"ongoing",idle:"quiet",offline:"quiet"};function St({tone:e}){return e==="quiet"||e==="ongoing"?(0,tr.jsx)("span",{className:"cs-dot","data-tone":e,"aria-hidden":!0}):(0,tr.jsx)(Qi,{state:e})}function A({tone:e="quiet",children:t}){return(0,tr.jsx)("span",{className:"cs-tag","data-tone":e,children:t})}var or=require("react"),Md="button:not([aria-expanded], .cs-gutter), .cs-choice",Fd="data-steady",Vd=500,Wd=100;function ia({parentElement:e},t){if(!e)return{left:0,top:0,height:0};let n=t.get(e);if(n)return n;let{left:o,top:r,height:s}=ia(e,t),i={left:o+e.scrollLeft,top:r+e.scrollTop,height:s+e.scrollHeight};return t.set(e,i),i}function Bd(e){let t=new WeakMap;function n(){let[s,i]=[performance.now(),new Map],c=Array.from(e.querySelectorAll(Md),a=>{let[{x:l,y:d},{left:p,top:u,height:m}]=[a.getBoundingClientRect(),ia(a,i)],[v,y]=[[l,d].map(Math.round).join(),[l+p,d+u,m].map(Math.round).join()],[h,g]=[t.get(a),a.textContent],N=h?.label===g&&(h.inWindow===v||h.inLayout===y)?h.since:s;return t.set(a,{label:g,inWindow:v,inLayout:y,since:N}),[a,s-N>=Vd]});for(let[a,l]of c)a.toggleAttribute(Fd,l)}let o=new AbortController;for(let s of["pointermove","pointerdown"])e.addEventListener(s,n,{capture:!0,signal:o.signal});let r=setInterval(n,Wd);return n(),()=>{o.abort(),clearInterval(r)}}function hn(){let e=(0,or.useRef)(null);return(0,or.useEffect)(()=>e.current?Bd(e.current):void 0,[]),e}var aa=require("react/jsx-runtime");function x({variant:e="outline",onClick:t,...n}){return(0,aa.jsx)(Zi,{size:"sm",variant:e,onClick:o=>o.detail<2&&t(),...n})}var sr=require("react"),rr=require("react/jsx-runtime"),jd=new Intl.NumberFormat("en",{notation:"compact",maximumSignificantDigits:3});function et(e){return jd.format(e)}function zn(e){let[t,n]=(0,sr.useState)(Date.now);return(0,sr.useEffect)(()=>{let o=e&&setInterval(()=>n(Date.now()),e);return()=>clearInterval(o)},[e]),t}function Ln({added:e,removed:t}){return(0,rr.jsxs)("span",{className:"cs-counts",children:[!!e&&(0,rr.jsxs)("span",{"data-tone":"done",children:["+",e?.toLocaleString("en")]}),!!t&&(0,rr.jsxs)("span",{"data-tone":"error",children:["−",t?.toLocaleString("en")]})]})}var ca=require("react");var fo=require("react/jsx-runtime");function Ie({label:e,startsOpen:t=!1,children:n}){let[o,r]=(0,ca.useState)(t);return(0,fo.jsxs)("div",{className:"cs-fold",children:[(0,fo.jsxs)("button",{type:"button",className:"cs-more","aria-expanded":o,onClick:()=>r(!o),children:[(0,fo.jsx)(Bt,{size:12,className:"cs-chevron"}),e]}),o&&n]})}var ee=require("react/jsx-runtime"),Hd={due:"quiet",reading:"ongoing",done:"quiet",missing:"warning",skipped:"quiet"},Is=({fate:e})=>e==="mended"||e==="withdrawn";function _n({reviewer:e}){let{reviewer:t}=f();if(!e)return null;let{state:n,blocking:o,notes:r}=e,s=[t.states[n],t.counts(o,r)].filter(Boolean).join(" · ");return(0,ee.jsx)(A,{tone:o>0&&n==="done"?"warning":Hd[n],children:s})}function jt({work:e,action:t}){let{reviewer:n}=f(),{id:o,reviewer:r,reviews:s,open:i}=e;return(s?i:r?.state==="reading"||r?.state==="due")?(0,ee.jsx)(x,{variant:"ghost",disabled:t.busy,onClick:()=>t.send("skip-review",{taskId:o}),children:n.skip}):null}function mo({finding:e,place:t}){let{reviewer:n}=f(),{severity:o,fate:r,text:s,reply:i}=e,c=o==="blocking"&&!Is(e)?"warning":"quiet";return(0,ee.jsxs)("div",{className:"cs-remark","data-tone":c,role:"note","aria-label":n.title,children:[(0,ee.jsxs)("div",{className:"cs-row cs-wrap",children:[(0,ee.jsx)(A,{tone:c,children:n.severities[o]}),t??(0,ee.jsx)("span",{className:"cs-soft",children:n.title}),o==="blocking"&&(0,ee.jsx)("span",{className:"cs-faint",children:n.fate(r)})]}),(0,ee.jsx)("p",{children:(0,ee.jsx)(ot,{children:s})}),i&&(0,ee.jsxs)("p",{className:"cs-soft",children:[(0,ee.jsx)("strong",{children:n.reply})," ",(0,ee.jsx)(ot,{children:i})]})]})}function ir({result:e}){let{reviewer:t,say:n}=f();if(!e)return null;let{summary:o,findings:r,not_read:s,missing:i}=e,c=({severity:d})=>+(d==="note"),a=d=>d.map((p,u)=>{let{path:m,line:v}=p,y=m?(0,ee.jsx)(X,{children:Ee(v?`${m}:${v}`:m)}):(0,ee.jsx)("span",{className:"cs-soft",children:t.whole});return(0,ee.jsx)(mo,{finding:p,place:y},u)}),l=r.filter(Is);return(0,ee.jsxs)("section",{className:"cs-stack cs-reviewer","aria-label":t.title,children:[(0,ee.jsxs)("div",{className:"cs-row cs-wrap",children:[(0,ee.jsx)("strong",{children:t.title}),o&&(0,ee.jsx)("span",{className:"cs-faint",children:t.hint})]}),i&&(0,ee.jsx)("p",{className:"cs-finding",children:(0,ee.jsx)(ot,{children:`${t.missing(o!==void 0)} ${n(i)}`})}),o&&(0,ee.jsx)("p",{children:(0,ee.jsx)(ot,{children:o})}),o&&!i&&r.length===0&&(0,ee.jsx)("p",{className:"cs-faint",children:t.nothing}),a(r.filter(d=>!Is(d)).sort((d,p)=>c(d)-c(p))),l.length>0&&(0,ee.jsx)(Ie,{label:t.settled(l.length),children:(0,ee.jsx)("div",{className:"cs-stack",children:a(l)})}),s&&(0,ee.jsx)("p",{className:"cs-faint",children:(0,ee.jsx)(ot,{children:t.notRead(s)})})]})}var Ge=require("react/jsx-runtime");function ar(e,t){let{status:n,merge:o}=e;if("isChecking"in e&&e.isChecking)return t.tasks.checking;let r=n==="completed"||o?.state==="discarded";return o&&r?t.tasks.merge[o.state]:t.taskStatus[n]}function en({title:e,id:t}){return(0,Ge.jsxs)(Ge.Fragment,{children:[(0,Ge.jsx)("span",{className:"cs-name",title:_(e),children:(0,Ge.jsx)(S,{children:e})}),(0,Ge.jsx)("span",{className:"cs-id",children:t})]})}function cr({files:e,...t}){return(0,Ge.jsxs)("span",{className:"cs-row cs-faint cs-fixed",children:[f().review.files(e),(0,Ge.jsx)(Ln,{...t})]})}function Ht({work:{verdict:e,merge:t,open:n,reviewer:o}}){let{tasks:r,evidence:s}=f();return(0,Ge.jsxs)(Ge.Fragment,{children:[e&&(0,Ge.jsx)(A,{tone:nr[e],children:s.verdicts[e]}),(0,Ge.jsx)(_n,{reviewer:o}),t&&!n&&(0,Ge.jsx)(A,{tone:sa[t.state],children:r.merge[t.state]})]})}function ho(){let{page:e,memory:t}=R();if(!ie(e.gaps).includes("sidebar.footer.action"))return n=>t.board.set({review:n,isReviewOnly:t.board.get()===void 0})}function Ke({id:e,variant:t="outline"}){let{review:n}=f(),o=ho();return o&&(0,Ge.jsx)(x,{variant:t,onClick:()=>o({kind:"work",id:e}),children:n.open})}var qd=k({task_id:w()});function yo({tool:e,args:t}){return e==="merge_task"&&dt(qd,t)?t.task_id.trim():void 0}function Ps(e,t){return yo(e)?.toLowerCase()===t.toLowerCase()}function lr({id:e,at:t}){return`${e} ended ${t}`}function Ud(e){let{id:t,status:n,note:o,since:r}=e;if(!e.open)return{key:lr(e),kind:n==="completed"?"review":"failure",view:e};let s=`${t} ${JSON.stringify(o)} ${r}`;return o?.code==="budget-spent"?{key:s,kind:"budget",view:e}:o?.code==="hindered"?{key:s,kind:"stuck",view:e}:{key:s,kind:n==="blocked"?"decision":n==="paused"?"paused":"silent",view:e}}function Gd(e){let{id:t,note:n}=e;return e.open?{key:`${t} ${JSON.stringify(n)}`,kind:n?.code==="budget-spent"?"budget":"stuck",view:e}:{key:lr(e),kind:"review",view:e}}var Kd={"leader-halted":"leader","leader-archived":"leader","claims-unavailable":"leader","cut-off-by-restart":"worker","held-interrupted":"worker","held-stopped":"worker","held-refused":"worker","held-archived":"worker","held-elsewhere":"worker"};function Yd({tasks:e=[],interruptions:t=[],lines:n=[]}){let o=s=>{let i=s.open&&s.note&&Kd[s.note.code];return i?s[i]:void 0},r=s=>t.some(({sessionId:i,cut:c,continuing:a})=>i===s&&(c??a))||n.some(({sessionId:i,status:c})=>i===s&&(c==="running"||c==="waiting"));return[...Map.groupBy(e,o)].flatMap(([s,i])=>s&&!r(s)?[{key:`${s} holds ${i[0]?.id} ${i[0]?.since}`,kind:"held",view:i,sessionId:s}]:[])}function qt(e){let{approvals:t=[],questions:n=[],interruptions:o=[],failedTurns:r=[],tasks:s=[],plans:i=[],changes:c}=e,a=[...i.filter(u=>u.needsPerson).map(Gd).reverse(),...s.filter(u=>u.needsPerson).map(Ud).reverse()],l=u=>a.find(m=>m.kind==="review"&&Ps(u,m.view.id)),d=new Set(t.map(l)),p=Map.groupBy(c?.losses??[],({root:u,by:m,owners:v,at:y})=>JSON.stringify([u,m,v,y]));return[...t.map(u=>({key:l(u)?.key??u.id,kind:"approval",view:u})),...n.map(u=>({key:`${u.sessionId} ${u.id}`,kind:"question",view:u})),...o.filter(({cut:u})=>u).map(u=>({key:`${u.sessionId} interrupted ${u.turns}`,kind:"interrupted",view:u})),...r.map(u=>({key:`${u.sessionId} failed ${u.turn}`,kind:"failedTurn",view:u})),...Yd(e),...Array.from(p,([u,m])=>({key:u,kind:"loss",view:m})),...a.filter(u=>u.kind!=="review"),...a.filter(u=>u.kind==="review"&&!d.has(u))]}var yn=require("react");function D(){let{page:e,memory:t}=R(),n=(0,yn.useRef)(!1);(0,yn.useEffect)(()=>(n.current=!0,()=>{n.current=!1}),[]);let[o,r]=(0,yn.useState)({busy:!1,error:void 0});function s(c){r({busy:!0,error:void 0}),c().then(()=>r({busy:!1,error:void 0}),a=>n.current?r({busy:!1,error:a}):t.strayError.set(a))}return{...o,attempt:s,clearError:()=>r(({busy:c})=>({busy:c,error:void 0})),send:(c,a)=>s(()=>ne(e,c,a))}}function ke(e,t,n){let{page:o}=R(),r=JSON.stringify([t,n]),[s,i]=(0,yn.useState)({});return(0,yn.useEffect)(()=>{let c=!0,[a]=JSON.parse(r);if(a)return ne(o,e,a).then(l=>c&&i({request:r,value:l}),l=>c&&i({request:r,error:l})),()=>{c=!1}},[o,e,r]),{...s,stale:s.request!==r}}var xn=require("react/jsx-runtime");function dr(e){let t=ie(R().page.language);return e?.reason[t]}function ur(e){let{needs:t}=f(),n=D(),o=r=>n.attempt(async()=>{if(!await e?.answer(r))throw new Qe({error:t.notTaken})});return{busy:n.busy,error:n.error,answer:o}}function pr({busy:e,answer:t}){let{needs:n}=f();return(0,xn.jsxs)(xn.Fragment,{children:[(0,xn.jsx)(x,{disabled:e,onClick:()=>t(!1),children:n.reject}),(0,xn.jsx)(x,{variant:"primary",disabled:e,onClick:()=>t(!0),children:n.allow})]})}var ua=require("react");function fr(e){let t=new Map(e.map(o=>[o.id,o]));function n(o){let r=t.get(o);return t.delete(o),r?[...r.after.flatMap(n),r]:[]}return e.flatMap(({id:o})=>n(o))}function la(e,t){let n=Math.max(0,...Array.from(e.values(),({row:r})=>r+1)),o=[];for(let r of t){let s=r.after.flatMap(a=>e.get(a)??[]),i=Math.max(0,...s.map(a=>a.column+1)),c=Math.max(o[i]??n,s[0]?.row??n);o[i]=c+1,e.set(r.id,{task:r,column:i,row:c})}}function mr(e){let t=new Map;return la(t,fr(e).slice(0,30)),{nodes:[...t.values()],omitted:e.length-t.size}}function Jd(e){let t=new Map;for(let{id:n,after:o}of e){let r=new Set(o.flatMap(s=>t.get(s)??[]));if(r.size>0)for(let[s,i]of t)r.has(i)&&t.set(s,n);t.set(n,n)}return[...Map.groupBy(e,n=>t.get(n.id)).values()].filter(n=>n.length>1).reverse()}function da(e){let t=Jd(fr(e)),n=t.filter(s=>s.some(i=>i.open)),o=n.length>0?n:t.slice(0,1),r=new Map;for(let s of o){let i=Math.max(0,s.findIndex(a=>a.open)),c=Math.max(0,Math.min(i-1,s.length-30));la(r,s.slice(c,c+30-r.size))}return{nodes:[...r.values()],omitted:o.flat().length-r.size}}var Ut=require("react/jsx-runtime"),hr=184,Mn=66,go=36,zs=10;function vo({column:e,row:t}){return{left:e*(hr+go),top:t*(Mn+zs)}}function Ds(e,t,n){return`C${e+go/2} ${t} ${e+go/2} ${n} ${e+go-4} ${n}`}function Xd(e,t){let[n,o]=[vo(e),vo(t)],[r,s,i,c]=[n.left+hr,n.top+Mn/2,o.left-go,o.top+Mn/2],a=n.top+Mn+zs/2,l=r===i?Ds(r,s,c):`${Ds(r,s,a)}H${i}${Ds(i,a,c)}`;return`M${r} ${s}${l}h3m-4 -3.5l4 3.5l-4 3.5`}function yr({nodes:e,caption:t,chosen:n,onChoose:o}){let r=f(),s=({task:a})=>e.filter(l=>a.after.includes(l.task.id)),i=Math.max(0,...e.map(a=>vo(a).left))+hr,c=Math.max(0,...e.map(a=>vo(a).top))+Mn+zs;return(0,Ut.jsx)("div",{className:"cs-graph",children:(0,Ut.jsxs)("div",{style:{width:i,height:c},children:[(0,Ut.jsx)("svg",{width:i,height:c,"aria-hidden":!0,children:e.flatMap(a=>s(a).map(l=>(0,Ut.jsx)("path",{d:Xd(l,a)},`${l.task.id} ${a.task.id}`)))}),e.map(a=>{let{id:l,title:d}=a.task,p=s(a).map(({task:u})=>u.title);return(0,Ut.jsxs)("button",{type:"button",className:"cs-node",style:{...vo(a),width:hr,height:Mn},title:_(p.length>0?`${d}
${r.tasks.after(p)}`:d),"aria-pressed":l===n,onClick:()=>o(l),children:[(0,Ut.jsx)("span",{className:"cs-node-title",children:(0,Ut.jsx)(S,{children:d})}),(0,Ut.jsx)("span",{className:"cs-row cs-faint",children:t(a.task)})]},l)})]})})}var ue=se(w(),""),pt=se(to([P(w()),Se(w(),Qt(e=>[e]))]),[]);function Fn(e,t){let n=Ue(Se(w(),hs(),k(e)),t);return n.success?n.output:H(k(e),{})}var Nn=require("react/jsx-runtime"),Zd=Se(k({key:ue,title:ue,brief:ue,after:pt}),Qt(({key:e,after:t,...n})=>({...n,id:e.trim(),after:t.map(o=>o.trim()),open:!0}))),gr=se(P(Zd),[]);function vr({tasks:e,...t}){return e.length>0&&(0,Nn.jsx)(yr,{nodes:mr(e).nodes,...t})}function wo({heading:e,task:t}){return(0,Nn.jsxs)("section",{className:"cs-stack cs-brief",children:[(0,Nn.jsx)("strong",{children:(0,Nn.jsx)(ot,{children:e})}),(0,Nn.jsx)("div",{className:"cs-text",children:_(t.brief)})]})}var Gt=require("react/jsx-runtime"),Qd=k({tasks:gr});function wr({reason:e,call:t}){let{plans:n}=f(),o=(0,ua.useRef)(null),r=t?.tool==="dispatch_plan"?Ue(Qd,t.args):void 0,s=r?.success?r.output.tasks:[],[i="",c=""]=e.split(`

`,2),a=c.split(`
`).slice(1),l=/\n│ [^\n]*$/.test(e);if(s.length===0||a.length!==s.length||!l)return(0,Gt.jsx)(Be,{children:e});let d=p=>s.findIndex(({id:u})=>u===p);return(0,Gt.jsxs)("div",{className:"cs-stack cs-plan-request",tabIndex:0,children:[(0,Gt.jsx)("div",{children:i.split(`
`).map((p,u)=>(0,Gt.jsx)("p",{children:(0,Gt.jsx)(ot,{children:p})},u))}),(0,Gt.jsx)(vr,{tasks:s,caption:({id:p})=>n.taskNumber(d(p)+1),onChoose:p=>o.current?.children[d(p)]?.scrollIntoView({block:"nearest"})}),(0,Gt.jsx)("div",{ref:o,className:"cs-stack",children:s.map((p,u)=>(0,Gt.jsx)(wo,{heading:a[u]??"",task:p},p.id))})]})}var pa=k({command:Se(w(),ys(/[\n\r]/))}),eu=/^(?:(?:dispatch|amend|cancel|discard|merge)_task|dispatch_plan|create_workspace|handoff_session|send_agent_message)$/;function kr({tool:e,reason:t}){return eu.test(e)&&!!t.en}function br(e,t=""){let n=Object.entries(e??{}),o=n.some(([s])=>s==="command"),r=([s,i])=>(s==="justification"||s==="sandbox_permissions")&&t.includes(String(i));return n.filter(s=>!r(s)&&!(o&&s[0]==="description")).map(([s,i])=>`${s==="command"?"$":`${s}:`} ${typeof i=="string"?i:JSON.stringify(i)}`).join(`
`)}function tu({sections:e}){return(e.approvals??[]).filter(({args:t})=>dt(pa,t))}function Ls({sessionId:e,tool:t,callId:n},{sections:o}){return o.approvals?.find(r=>r.sessionId===e&&r.tool===t&&r.callId===n)}function xr(e,t){let n=Ls(e,t);return dt(pa,n?.args)?n:void 0}function fa(e,t){let n=()=>tu(e.get()).map(({id:r})=>r).join(),o=n();return e.subscribe(()=>{n()!==o&&(o=n(),t())})}var Tt=require("react/jsx-runtime");function ma({approval:e}){let{needs:t}=f(),n=hn(),o=ur(e),r=dr(e),s=q(l=>Ls(e,l)),i=q(l=>xr(e,l)),c=fn(s&&yo(s));function a(l){let{key:d,target:p,repeat:u,altKey:m,ctrlKey:v,metaKey:y,shiftKey:h}=l,g=d==="Enter"&&!(p instanceof HTMLButtonElement);!g&&d!=="Escape"||m||v||y||h||(l.preventDefault(),l.stopPropagation(),!u&&!o.busy&&o.answer(g))}return(0,Tt.jsxs)("section",{ref:n,className:"cs cs-approval cs-steadied","aria-label":t.waitsForApproval,onKeyDown:a,children:[(0,Tt.jsxs)("header",{className:"cs-row","data-tone":"warning",children:[(0,Tt.jsx)(St,{tone:"warning"}),t.waitsForApproval]}),(0,Tt.jsx)(wr,{reason:r||e.tool,call:s}),i&&(0,Tt.jsx)(Be,{code:!0,children:br(i.args,r)}),(0,Tt.jsxs)("footer",{className:"cs-row cs-wrap",children:[c&&(0,Tt.jsx)(Ke,{id:c.id}),(0,Tt.jsx)(B,{error:o.error}),(0,Tt.jsx)("div",{className:"cs-actions",children:(0,Tt.jsx)(pr,{...o})})]})]})}var ha=`/* The card is shaped like DSH's own approval card. */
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
`;function ko({page:e,feed:t},n,o){for(let r of t.get().sections.approvals?.filter(s=>Ps(s,n))??[]){let s=e.approvals.get().get(r.sessionId);s?.tool===r.tool&&s.callId===r.callId&&s.answer(o)}}function ya(e){let t=new Set;return e.feed.subscribe(()=>{let{tasks:n=[],plans:o=[]}=e.feed.get().sections,[r,s]=[t,[...n,...o]];t=new Set(s.filter(({merge:i})=>i?.state==="merging").map(({id:i})=>i));for(let{id:i,merge:c}of s)r.has(i)&&c?.state==="merged"&&ko(e,i,!0)})}var tt=class{constructor(t){this.value=t}value;#e=new Set;get=()=>this.value;subscribe=t=>(this.#e.add(t),()=>this.#e.delete(t));set(t){if(t!==this.value){this.value=t;for(let n of this.#e)n()}}};var _s=`${de}/unsent`,Nr=class{board=new tt(void 0);strayError=new tt(void 0);#e=new Map;#t={};cell(t,n){return this.#e.has(t)||this.#e.set(t,new tt(n)),this.#e.get(t)}unsentCell(t,n,o){let r=this.#t[t]??=o;return this.cell(t,!this.#e.has(t)&&dt(n,r)?r:o)}keepUnsent(){let t=()=>{let n=Object.entries(this.#t).map(([r,s])=>[r,this.#e.get(r)?.get()??s]),o=Object.fromEntries(n.filter(([,r])=>Object(r).length>0));try{sessionStorage.setItem(_s,JSON.stringify(o))}catch{xt("Keeping unsent words",()=>sessionStorage.setItem(_s,JSON.stringify(o,(r,s)=>r==="rows"?[]:s)))}};try{this.#t=H(wt(w(),kt()),JSON.parse(sessionStorage.getItem(_s)??"{}"))}catch{}return window.addEventListener("pagehide",t),()=>{window.removeEventListener("pagehide",t),t()}}};function Sr(e){try{return JSON.parse(localStorage.getItem(`${de}/${e}`)??"null")}catch{return null}}function Tr(e,t){try{localStorage.setItem(`${de}/${e}`,JSON.stringify(t))}catch{}}var Ms="notified",ou=500,ru=se(P(w()),[]);function Fs(){return typeof Notification>"u"?"denied":Notification.permission}function su(e){let t=e.plans?.filter(({open:n,status:o})=>!n&&o!=="cancelled")??[];return new Map([...qt(e).map(({key:n,kind:o})=>[n,o]),...t.map(n=>[lr(n),"plan"])])}function ga({page:e,feed:t,memory:n}){let o;function r(i,c){let{notifications:a}=Es[e.language.get()],l=new Notification(a.titles[c],{body:a.body,tag:`${de} ${i}`});l.addEventListener("click",()=>{window.focus(),n.board.set(n.board.get()??{}),l.close()})}function s(i){let c=H(ru,Sr(Ms)),a=i.filter(([l])=>!c.includes(l));Tr(Ms,[...c,...a.map(([l])=>l)].slice(-ou));for(let[l,d]of a)xt("Notifying",()=>r(l,d))}return t.subscribe(()=>{let{link:i,sections:c}=t.get();if(i!=="online")return;let a=[...su(c)],l=a.filter(([d])=>o?.has(d)===!1);o??=new Set;for(let[d]of a)o.add(d);for(let{id:d}of c.approvals??[])o.add(d);l.length===0||!c.settings?.on.includes("notify")||Fs()!=="granted"||navigator.locks.request(`${de}/${Ms}`,()=>s(l)).catch(d=>ao("Notifying",d))})}function va({feed:e}){let t=document.title,n=t;function o(c){document.title!==n&&(t=document.title);let a=c>0?`(${c}) ${t}`:t;document.title!==a&&(document.title=a),n=document.title}function r(){let{link:c,sections:a}=e.get();o(c==="online"?qt(a).length:0)}let s=new MutationObserver(()=>document.title===n||r());s.observe(document.head,{childList:!0,characterData:!0,subtree:!0});let i=e.subscribe(r);return()=>{s.disconnect(),i(),o(0)}}var Pe=require("react/jsx-runtime");function wa({link:e,sections:{health:t,settings:n}}){let o=bn.some(r=>n?.unmet[r]?.length);return e==="offline"||o||!!(t?.fault||t?.recent.length||n?.wrong.length)}function Sn({title:e,lines:t,children:n}){return(0,Pe.jsxs)("div",{className:"cs-notice",role:"alert",children:[(0,Pe.jsx)(er,{size:16}),(0,Pe.jsxs)("div",{className:"cs-grow",children:[(0,Pe.jsx)("strong",{children:e}),t.map(o=>(0,Pe.jsx)("p",{children:_(o)},o))]}),n]})}function ka(){let{problems:e,settings:t}=f(),{unmet:n={}}=C("settings")??{},o=bn.flatMap(r=>{let s=n[r]??[];return s.length>0?[e.standsDown(t.fields[r][0],s)]:[]});return o.length>0&&(0,Pe.jsx)(Sn,{title:e.stoodDown,lines:o})}function Rr(){let{feed:e,page:t,memory:n}=R(),o=ie(n.strayError),r=f(),s=ie(t.gaps),{problems:i,say:c,dismiss:a}=r,l=D(),d=q(({link:h})=>h==="offline"),{fault:p,recent:u=[]}=C("health")??{},{known:m={},wrong:v=[]}=C("settings")??{},y=h=>h===""?i.noMapping:Object.hasOwn(m,h)?i.wrongValue(h):i.unknownKey(h);return d?(0,Pe.jsx)(Sn,{title:i.offline,lines:[i.offlineHint],children:(0,Pe.jsx)(x,{onClick:e.restart,children:i.retry})}):(0,Pe.jsxs)(Pe.Fragment,{children:[o!==void 0&&(0,Pe.jsx)(Sn,{title:i.notDone,lines:[io(o,r)],children:(0,Pe.jsx)(x,{onClick:()=>n.strayError.set(void 0),children:a})}),p&&(0,Pe.jsx)(Sn,{title:i.fault,lines:[c(p)]}),v.length>0&&(0,Pe.jsx)(Sn,{title:i.settings,lines:v.map(y)}),s.length>0&&(0,Pe.jsx)(Sn,{title:i.pageChanged,lines:[i.gaps(s)]}),u.length>0&&(0,Pe.jsx)(Sn,{title:i.recent,lines:u,children:(0,Pe.jsx)(x,{disabled:l.busy,onClick:()=>l.send("clear-problems",{}),children:a})})]})}var Xt=require("react");var ba=require("react");function iu(e){let t=[];function n(r){t=r.composedPath().filter(s=>s instanceof HTMLElement)}let o=new MutationObserver(()=>{let[r]=t;r&&(!r.isConnected||r.matches(":disabled"))&&(document.activeElement===r||document.activeElement===document.body)&&t.find(i=>i.isConnected&&i.matches('[tabindex="-1"]'))?.focus({preventScroll:!0})});return e.addEventListener("focusin",n),o.observe(e,{subtree:!0,childList:!0,attributeFilter:["disabled"]}),()=>{e.removeEventListener("focusin",n),o.disconnect()}}function xa(e){(0,ba.useEffect)(()=>e.current?iu(e.current):void 0,[e])}var $r=require("react");var bo=require("react/jsx-runtime"),xo=(0,$r.createContext)(()=>{});function No(){let{sessions:e}=R().page,t=(0,$r.useContext)(xo);return n=>{e.open(n),t()}}function G({id:e,fallback:t}){let n=f(),o=No(),r=Jo(e)??t??n.untitled;return Wt(e)?(0,bo.jsx)("button",{type:"button",className:"cs-name cs-link",title:_(r),onClick:()=>o(e),children:(0,bo.jsx)(S,{children:r})}):(0,bo.jsx)("span",{className:"cs-name",title:n.cannotOpen,children:(0,bo.jsx)(S,{children:r})})}var Na=require("react");var Vs=require("react/jsx-runtime");function Cr({explains:e=!1}){let{notifications:t}=f(),[n,o]=(0,Na.useState)(Fs);return!C("settings")?.on.includes("notify")||n==="granted"?null:n==="denied"?e&&(0,Vs.jsx)("p",{className:"cs-faint",children:t.denied}):(0,Vs.jsx)("button",{type:"button",className:"cs-more",onClick:()=>{Notification.requestPermission().then(o)},children:t.allow})}var Ta=require("react");var Tn=require("react/jsx-runtime"),Sa=50;function je({first:e,children:t}){let{board:n}=f(),[o,r]=(0,Ta.useState)(0),s=e+o,i=t.length-s;return(0,Tn.jsxs)(Tn.Fragment,{children:[(0,Tn.jsx)("ul",{className:"cs-rows",children:t.slice(0,s)}),i>0&&(0,Tn.jsx)("button",{type:"button",className:"cs-more cs-rows-more",onClick:()=>r(o+Sa),children:n.showMore(Math.min(i,Sa),i)})]})}var zt=require("react/jsx-runtime");function Ye({kind:e,tone:t="warning",subject:n,actions:o,error:r,children:s}){return(0,zt.jsxs)("li",{className:"cs-need","aria-label":e,tabIndex:-1,children:[(0,zt.jsxs)("div",{className:"cs-row cs-need-head",children:[(0,zt.jsx)(A,{tone:t,children:e}),n]}),(0,zt.jsxs)("div",{className:"cs-stack cs-need-body",children:[s,(0,zt.jsx)(B,{error:r})]}),(0,zt.jsx)("div",{className:"cs-actions",children:o})]})}function Vn({reason:e}){let{say:t}=f();return e&&(0,zt.jsx)("p",{className:"cs-soft",children:(0,zt.jsx)(S,{children:t(e)})})}function Rn({id:e,variant:t="primary"}){let{needs:n}=f(),[o,r]=[No(),Wt(e)];return(0,zt.jsx)(x,{variant:t,disabled:!r,onClick:()=>o(e),children:n.open})}var Je=require("react/jsx-runtime");function Ra(e){let{callId:t,sessionId:n,tool:o,args:r}=e,s=fn(yo(e)),{needs:i}=f(),c=ie(R().page.approvals).get(n),a=c?.tool===o&&c.callId===t?c:void 0,l=ur(a),d=dr(a),p=a&&kr(a)?"":br(r,d),u=a?(0,Je.jsx)(pr,{...l}):(0,Je.jsx)(Rn,{id:n,variant:"outline"}),m=(0,Je.jsxs)(Je.Fragment,{children:[(0,Je.jsx)(G,{id:n}),(0,Je.jsx)("span",{className:"cs-id",children:o})]});return(0,Je.jsxs)(Ye,{kind:i.approval,subject:m,actions:(0,Je.jsxs)(Je.Fragment,{children:[s&&(0,Je.jsx)(Ke,{id:s.id}),u]}),error:l.error,children:[d&&(0,Je.jsx)(wr,{reason:d,call:e}),p&&(0,Je.jsx)(Be,{code:!0,children:p}),c&&!a&&(0,Je.jsx)("p",{className:"cs-faint",children:i.behindAnother})]})}var La=require("react");var $a=require("react/jsx-runtime"),au=2e4;function Kt({time:e}){let t=f(),n=zn(au),o=new Date(e);return(0,$a.jsx)("time",{className:"cs-faint cs-fixed",dateTime:o.toISOString(),title:o.toLocaleString(t.locale),children:t.ago(Math.max(0,Math.floor((n-e)/6e4)))})}var Ca=require("react");var rt=require("react/jsx-runtime");function So({files:e}){let{say:t,undo:n}=f();return e.map(({path:o,obstacle:r})=>(0,rt.jsxs)("p",{className:"cs-soft",children:[(0,rt.jsx)(X,{children:Ee(o)})," ",(0,rt.jsx)(S,{children:r?t(r):n.stays})]},`${o} ${r?.code}`))}function Wn({action:e,details:t,onTakenBack:n,onClose:o,children:r}){let{page:s}=R(),{undo:i,close:c}=f(),a=D(),[l,d]=(0,Ca.useState)();async function p(){d((await ne(s,"take-back",{action:e})).left),n?.()}return(0,rt.jsxs)("div",{className:"cs-stack cs-confirm",role:"status",children:[(0,rt.jsxs)("div",{className:"cs-row",children:[(0,rt.jsx)(Dn,{size:14}),(0,rt.jsx)("p",{className:"cs-grow",children:l?l.length>0?i.partlyTakenBack:i.takenBack:r}),l?.length!==0&&(0,rt.jsx)(x,{disabled:a.busy,onClick:()=>a.attempt(p),children:i.takeBack}),o&&(0,rt.jsx)("button",{type:"button",className:"cs-icon-button","aria-label":`${c}: ${r}`,onClick:o,children:(0,rt.jsx)(mn,{size:12})})]}),!l&&t,(0,rt.jsx)(So,{files:l??[]}),(0,rt.jsx)(B,{error:a.error})]})}var Bn=require("react");var Aa=require("react/jsx-runtime");function gn({label:e,onChange:t,onSubmit:n,...o}){return(0,Aa.jsx)("textarea",{className:"cs-textarea cs-text-box",rows:1,"aria-label":e,placeholder:e,onChange:r=>t(r.target.value),onKeyDown:({key:r,ctrlKey:s,metaKey:i})=>r==="Enter"&&(s||i)&&n?.(),...o})}var cu=0,Ea=0;function Ar(e){if(++cu%10==0&&Date.now()-Ea>=50){Ea=Date.now(),setTimeout(e,0);return}let{port1:t,port2:n}=new MessageChannel;t.onmessage=()=>{t.close(),e()},n.postMessage(void 0)}var To=class e{diff(t,n,o={}){let r;typeof o=="function"?(r=o,o={}):"callback"in o&&(r=o.callback);let s=this.castInput(t,o),i=this.castInput(n,o),c=this.removeEmpty(this.tokenize(s,o)),a=this.removeEmpty(this.tokenize(i,o));return this.diffWithOptionsObj(c,a,o,r)}diffWithOptionsObj(t,n,o,r){var s;let i=F=>{let Ce=[];for(let vt=F;vt;){let lt=vt.previousComponent;delete vt.previousComponent,Ce.push(vt),vt=lt}Ce.reverse(),m&&(Ce=this.expandDiscarded(Ce,m,o));let ct=this.buildValues(Ce,n,t);if(ct=this.postProcess(ct,o),r){Ar(function(){r(ct)});return}else return ct},c=1,a=t.length+n.length;o.maxEditLength!=null&&(a=Math.min(a,o.maxEditLength));let l=(s=o.timeout)!==null&&s!==void 0?s:1/0,d=Date.now()+l,p=t.map(F=>this.normalizeToken(F,o)),u=n.map(F=>this.normalizeToken(F,o)),m=this.buildDiscardPlan(t,n,p,u,o),v=m?m.discard.oldSkNorm:p,y=m?m.discard.newSkNorm:u,h=y.length,g=v.length;if(m&&(a-=m.discard.discardedOld+m.discard.discardedNew),a<0){r&&Ar(function(){r(void 0)});return}let b={oldPos:-1,lastComponent:void 0},N=this.extractCommon(b,y,v,0,o);if(b.oldPos+1>=g&&N+1>=h)return i(b.lastComponent);let O=h+1,I=new Array(g+h+3);I[O]=b;let L=-1/0,z=1/0;b.oldPos+1>=g&&(z=-1),N+1>=h&&(L=1);let _e=()=>{for(let F=Math.max(L,-c);F<=Math.min(z,c);F+=2){let Ce,ct=I[O+F-1],vt=I[O+F+1];ct&&(I[O+F-1]=void 0);let lt=vt&&vt.oldPos-F<h,Xn=ct&&ct.oldPos+1<g;if(!lt&&!Xn){I[O+F]=void 0;continue}if(!Xn||lt&&ct.oldPos<vt.oldPos?Ce=this.addToPath(vt,!0,!1,0,o):Ce=this.addToPath(ct,!1,!0,1,o),N=this.extractCommon(Ce,y,v,F,o),Ce.oldPos+1>=g&&N+1>=h)return i(Ce.lastComponent)||!0;I[O+F]=Ce,Ce.oldPos+1>=g&&(z=Math.min(z,F-1)),N+1>=h&&(L=Math.max(L,F+1))}c++};if(r)(function F(){Ar(function(){if(c>a||Date.now()>d)return r(void 0);_e()||F()})})();else for(;c<=a&&Date.now()<=d;){let F=_e();if(F)return F}}addToPath(t,n,o,r,s){let i=t.lastComponent;return i&&!s.oneChangePerToken&&i.added===n&&i.removed===o?{oldPos:t.oldPos+r,lastComponent:{count:i.count+1,added:n,removed:o,previousComponent:i.previousComponent}}:{oldPos:t.oldPos+r,lastComponent:{count:1,added:n,removed:o,previousComponent:i}}}extractCommon(t,n,o,r,s){let i=n.length,c=o.length,a=t.oldPos,l=a-r,d=0;for(;l+1<i&&a+1<c&&this.equals(o[a+1],n[l+1],s);)l++,a++,d++,s.oneChangePerToken&&(t.lastComponent={count:1,previousComponent:t.lastComponent,added:!1,removed:!1});return d&&!s.oneChangePerToken&&(t.lastComponent={count:d,previousComponent:t.lastComponent,added:!1,removed:!1}),t.oldPos=a,l}equals(t,n,o){return o.comparator?o.comparator(t,n):t===n}normalizeToken(t,n){return n.ignoreCase&&typeof t=="string"?t.toLowerCase():t}buildDiscardPlan(t,n,o,r,s){if(s.comparator||this.equals!==e.prototype.equals)return;let i=Math.min(o.length,r.length),c=0;for(;c<i&&o[c]===r[c];)c++;let a=new Set;for(let m=c;m<o.length;m++)a.add(o[m]);let l=new Set;for(let m=c;m<r.length;m++)l.add(r[m]);function d(m,v){let y=[],h=[];for(let g=c;g<m.length;g++)!Number.isNaN(m[g])&&v.has(m[g])&&(y.push(m[g]),h.push(g));return{skNorm:y,skToOrig:h}}let p=d(o,l),u=d(r,a);return{prefixLen:c,discard:{oldSkNorm:p.skNorm,newSkNorm:u.skNorm,oldSkToOrig:p.skToOrig,newSkToOrig:u.skToOrig,discardedOld:o.length-c-p.skNorm.length,discardedNew:r.length-c-u.skNorm.length}}}expandDiscarded(t,n,o){let{prefixLen:r,discard:s}=n,i=r+s.discardedOld+s.oldSkNorm.length,c=r+s.discardedNew+s.newSkNorm.length,a=[];function l(v,y,h){if(o.oneChangePerToken)for(let g=0;g<v;g++)a.push({added:y,removed:h,count:1});else v&&a.push({added:y,removed:h,count:v})}l(r,!1,!1);let d=0,p=0,u=r,m=r;for(let v of t)if(v.added)p+=v.count;else if(v.removed)d+=v.count;else{let y=0;for(let h=0;h<v.count;h++){let g=s.oldSkToOrig[d++],b=s.newSkToOrig[p++];(g!==u||b!==m)&&(l(y,!1,!1),y=0,l(g-u,!1,!0),l(b-m,!0,!1)),y++,u=g+1,m=b+1}l(y,!1,!1)}return l(i-u,!1,!0),l(c-m,!0,!1),a}removeEmpty(t){let n=[];for(let o=0;o<t.length;o++)t[o]&&n.push(t[o]);return n}castInput(t,n){return t}tokenize(t,n){return Array.from(t)}join(t){return t.join("")}postProcess(t,n){return t}get useLongestToken(){return!1}buildValues(t,n,o){let r=t.length,s=0,i=0,c=0;for(;s<r;s++){let a=t[s];if(a.removed)a.value=this.join(o.slice(c,c+a.count)),c+=a.count;else{if(!a.added&&this.useLongestToken){let l=n.slice(i,i+a.count);l=l.map(function(d,p){let u=o[c+p];return u.length>d.length?u:d}),a.value=this.join(l)}else a.value=this.join(n.slice(i,i+a.count));i+=a.count,a.added||(c+=a.count)}}return t}};var Ws=class extends To{tokenize(t){return t.slice()}join(t){return t}removeEmpty(t){return t}},lu=new Ws;function Oa(e,t,n){return lu.diff(e,t,n)}var du=200;function Ro([e,t,n]){return{line:e==="-"?t:n,isRemoved:e==="-"}}function $o(e,{line:t,isRemoved:n}){let o=Ro(e);return o.line===t&&o.isRemoved===n}function Ia(e,t,n){let o=l=>l.filter(d=>d[e.isRemoved?1:2]>0),[r,s]=[o(t),o(n)],i=r.findIndex(l=>$o(l,e)),c=Oa(r,s,{comparator:(l,d)=>l[3]===d[3],timeout:du}),a=0;for(let{added:l,removed:d,count:p,value:u}of c??[]){if(l)continue;let m=d?void 0:u[i-a],v=()=>p<r.length&&!u.some(y=>/[\p{L}\p{N}]/u.test(y[3]));if(m)return v()||Ro(m).isRemoved!==e.isRemoved?void 0:Ro(m).line;a+=p}}var st=require("react/jsx-runtime");function Bs(e){return e.rows.find(t=>$o(t,e))?.[3]}function js({draft:e,comments:t}){let{review:n}=f();return(0,st.jsx)("button",{type:"button",className:"cs-icon-button","aria-label":n.removeComment,onClick:()=>t.set(e,void 0),children:(0,st.jsx)(mn,{size:12})})}function Hs({draft:e,comments:t,autoFocus:n=!1}){let{review:o}=f();return(0,st.jsxs)("div",{className:"cs-row cs-comment",children:[(0,st.jsx)(gn,{label:o.comment,value:e.text,autoFocus:n,onChange:r=>t.set(e,r)}),(0,st.jsx)(js,{draft:e,comments:t})]})}function Pa({comments:e}){let{review:t}=f();return e.all.filter(({isOutdated:n})=>n).map(n=>(0,st.jsxs)("section",{className:"cs-stack","aria-label":t.outdatedComment,children:[(0,st.jsxs)("div",{className:"cs-row cs-wrap",children:[(0,st.jsx)(A,{tone:"warning",children:t.outdatedComment}),(0,st.jsx)(X,{children:Ee(`${n.path}:${n.line}`)}),(0,st.jsx)("span",{className:"cs-faint",children:t.lineWas}),(0,st.jsx)(X,{children:Ee(Bs(n)??"")})]}),(0,st.jsx)(Hs,{draft:n,comments:e})]},n.id))}var Me=require("react/jsx-runtime"),uu=(0,Bn.memo)(function({row:[t,n,o,r],index:s,tabIndex:i}){let{review:c}=f();if(t==="@"||t==="\\")return(0,Me.jsx)("div",{className:"cs-hunk",children:t==="@"?Ee(r):c.noNewline});let a=(0,Me.jsxs)(Me.Fragment,{children:[(0,Me.jsx)("span",{children:n||""}),(0,Me.jsx)("span",{children:o||""})]});return(0,Me.jsxs)("div",{className:"cs-diff-row","data-sign":t,children:[i===void 0?(0,Me.jsx)("span",{className:"cs-gutter",children:a}):(0,Me.jsx)("button",{type:"button",className:"cs-gutter","data-row":s,tabIndex:i,"aria-label":c.commentOn(o||n,t==="-"),children:a}),(0,Me.jsx)("span",{className:"cs-sign",children:t}),(0,Me.jsx)("code",{children:Ee(r)})]})});function pu(e){let t=e.key==="ArrowDown"?1:e.key==="ArrowUp"?-1:0,n=t?[...e.currentTarget.querySelectorAll("[data-row]")]:[],o=n.indexOf(e.target);o<0||(e.preventDefault(),n[o+t]?.focus())}function Er({path:e,rows:t,comments:n,findings:o}){let[r,s]=(0,Bn.useState)(),i=n?.all.filter(l=>l.path===e&&!l.isOutdated)??[],c=l=>i.find(d=>$o(l,d)&&l[3]===Bs(d));function a({target:l}){let d=Number(l.closest("[data-row]")?.dataset.row),p=t[d];p&&(s(d),c(p)||n?.add(e,t,p))}return(0,Me.jsx)("div",{className:"cs-diff",onClick:a,onKeyDown:pu,children:t.map((l,d)=>{let p=c(l);return(0,Me.jsxs)(Bn.Fragment,{children:[(0,Me.jsx)(uu,{row:l,index:d,tabIndex:n&&(d===(r??1)?0:-1)}),o?.map((u,m)=>u.line===l[2]&&(0,Me.jsx)(mo,{finding:u},m)),n&&p&&(0,Me.jsx)(Hs,{draft:p,comments:n,autoFocus:d===r})]},d)})})}var tn=require("react/jsx-runtime");function Da({path:e,clash:{diff:t},busy:n,onReplace:o,onKeep:r}){let{losses:s}=f();return(0,tn.jsxs)("div",{className:"cs-stack cs-clash",role:"group","aria-label":e,children:[(0,tn.jsxs)("p",{children:[s.clash," ",t?s.clashLines:s.clashBinary]}),t&&(0,tn.jsx)(Er,{path:e,rows:t.rows,comments:void 0}),t&&t.more>0&&(0,tn.jsx)("p",{className:"cs-faint",children:s.clashMore(t.more)}),(0,tn.jsxs)("div",{className:"cs-actions",children:[(0,tn.jsx)(x,{variant:"ghost",disabled:n,onClick:r,children:s.keepFile}),(0,tn.jsx)(x,{disabled:n,onClick:o,children:s.replaceFile})]})]})}var me=require("react/jsx-runtime"),fu=5;function _a(){return un("restored",void 0)}function Ma(){let{losses:e}=f(),[t,n]=_a(),o=q(({sections:r})=>r.changes?.reversible.some(({action:s})=>s===t?.action));return t&&o&&(0,me.jsx)(Wn,{action:t.action,onClose:()=>n(void 0),children:e.restored(t.files)},t.action)}function za({ids:e}){let{losses:t}=f();return e.map(n=>n?(0,me.jsx)(G,{id:n},n):(0,me.jsx)("span",{children:t.you},"person"))}function Fa({losses:e}){let{page:t}=R(),{losses:n,dismiss:o}=f(),r=D(),[,s]=_a(),[i,c]=(0,La.useState)({}),[a]=e;if(!a)return null;let l=(y,h)=>c(g=>({...g,[y]:h}));function d(y,h){let g,b=ro(y,async({root:N,id:O})=>{let I=await ne(t,"restore",{root:N,id:O,replacing:h,action:g?.action});l(O,I.clash),I.action&&(g={action:I.action,files:(g?.files??0)+1})});r.attempt(()=>b.finally(()=>g&&s(g)))}function p(y){let h=i[y.id];return h&&(0,me.jsx)(Da,{path:y.path,clash:h,busy:r.busy,onReplace:()=>d([y],h.present),onKeep:()=>l(y.id,void 0)})}let u=e.filter(({canRestore:y})=>y),m=()=>r.attempt(()=>ro(e,({root:y,id:h})=>ne(t,"dismiss-loss",{root:y,id:h}))),v=(0,me.jsxs)(me.Fragment,{children:[(0,me.jsx)(x,{variant:"ghost",disabled:r.busy,onClick:m,children:o}),(0,me.jsx)(x,{variant:"primary",disabled:r.busy||u.length===0,onClick:()=>d(u),children:u.length>1?n.restoreAll(u.length):n.restore})]});return(0,me.jsxs)(Ye,{kind:n.title,tone:"error",subject:(0,me.jsx)(za,{ids:a.owners}),actions:v,error:r.error,children:[(0,me.jsxs)("div",{className:"cs-row cs-wrap cs-facts",children:[(0,me.jsxs)("span",{className:"cs-row cs-wrap",children:[a.by.length>1?n.byOneOf:n.by,(0,me.jsx)(za,{ids:a.by})]}),(0,me.jsx)(Kt,{time:a.at}),e.some(({mayBePersons:y})=>y)&&(0,me.jsx)("span",{children:n.mayBeYours})]}),(0,me.jsx)(je,{first:fu,children:e.map(y=>(0,me.jsxs)("li",{className:"cs-row cs-wrap cs-loss",title:y.root,children:[(0,me.jsx)(X,{children:y.path}),(0,me.jsx)(A,{children:y.wasDeleted?n.deleted:n.overwritten}),!y.canRestore&&(0,me.jsx)("span",{className:"cs-faint",children:n.noCopy}),y.canRestore&&u.length>1&&(0,me.jsx)("button",{type:"button",className:"cs-more cs-link",disabled:r.busy,onClick:()=>d([y]),children:n.restore}),p(y)]},y.id))})]})}var Fe=require("react/jsx-runtime"),mu=P(k({id:w(),selected:P(w()),custom:ws(w())}));function hu({item:{question:e,detail:t,options:n,multiSelect:o},reply:r,onChange:s,onSubmit:i}){let{needs:c}=f(),{id:a,selected:l,custom:d=""}=r;function p(u){let m=l.filter(v=>v!==u);s(o?{...r,selected:l.includes(u)?m:[...m,u]}:{id:a,selected:[u]})}return(0,Fe.jsxs)("div",{className:"cs-labelled",role:"group","aria-label":e,children:[(0,Fe.jsx)(so,{children:[e,t].filter(Boolean).join(`
`)}),n.map(({label:u,description:m})=>(0,Fe.jsxs)("label",{className:"cs-choice",children:[(0,Fe.jsx)("input",{type:o?"checkbox":"radio",checked:l.includes(u),onChange:()=>p(u)}),(0,Fe.jsxs)("span",{className:"cs-row cs-wrap",children:[(0,Fe.jsx)(S,{children:u}),(0,Fe.jsx)("span",{className:"cs-faint",children:m&&(0,Fe.jsx)(S,{children:m})})]})]},u)),(0,Fe.jsx)(gn,{label:n.length>0?c.otherAnswer:c.yourAnswer,value:d,onChange:u=>s({id:a,selected:o?l:[],custom:u}),onSubmit:i})]})}function Va({id:e,sessionId:t,questions:n}){let{needs:o}=f(),r=D(),s=ie(R().page.questions).get(t),i=R().memory.unsentCell(`replies ${t} ${e}`,mu,[]),c=ie(i),a=s?.items.map(({question:h})=>h).join(`
`)===n.join(`
`)?s:void 0,l=(0,Fe.jsx)(G,{id:t});if(!a)return(0,Fe.jsx)(Ye,{kind:o.question,subject:l,actions:(0,Fe.jsx)(Rn,{id:t}),children:(0,Fe.jsx)(so,{children:n.join(`
`)||o.plan})});let d=h=>c.find(g=>g.id===h.id)??{id:h.id,selected:[]},p=a.items.map(d).map(({custom:h,...g})=>h?.trim()?{...g,custom:h.trim()}:g),u=p.every(({selected:h,custom:g})=>h.length>0||g);function m(){!u||r.busy||r.attempt(async()=>{if(!await a?.answer(p))throw new Qe({error:o.answerNotTaken});i.set([])})}function v(h){a?.engage(),i.set([...c.filter(g=>g.id!==h.id),h])}let y=(0,Fe.jsx)(x,{variant:"primary",disabled:!u||r.busy,onClick:m,children:o.answer});return(0,Fe.jsx)(Ye,{kind:o.question,subject:l,actions:y,error:r.error,children:a.items.map(h=>(0,Fe.jsx)(hu,{item:h,reply:d(h),onChange:v,onSubmit:m},h.id))})}var $n=require("react/jsx-runtime");function Cn({of:e,action:t}){let n=f(),{sessionId:o,cut:r,continuing:s}=e,i=t.busy||s;return(0,$n.jsxs)($n.Fragment,{children:[r&&(0,$n.jsx)(x,{variant:"ghost",disabled:i,onClick:()=>t.send("dismiss-interruption",{sessionId:o}),children:n.dismiss}),(0,$n.jsx)(x,{variant:r?"primary":"outline",disabled:i,onClick:()=>t.send("continue",{sessionId:o}),children:s?n.resume.continuing:n.resume.continue})]})}var ft=require("react/jsx-runtime"),yu=["unknown","approvals","jobs","questions","notStarted"];function Or({cut:e,waiting:t,failure:n}){let{resume:o}=f();if(!e)return null;let r=yu.flatMap(c=>e[c].map(a=>({kind:c,text:a}))),s=[e.subagents.length>0&&o.subagents(e.subagents.length),e.background&&o.background,e.lostMessage&&o.lostMessage].filter(Boolean),i=[...s,r.length+s.length===0&&!n&&o.reply,t&&o.waiting(t)].filter(Boolean);return(0,ft.jsxs)(ft.Fragment,{children:[r.length>0&&(0,ft.jsx)("ul",{className:"cs-list cs-cut-off",children:r.map(({kind:c,text:a},l)=>(0,ft.jsxs)("li",{children:[(0,ft.jsx)("span",{className:"cs-soft",children:o.calls[c]})," ",c==="questions"?(0,ft.jsx)(S,{children:a}):(0,ft.jsx)(X,{children:a})]},l))}),i.length>0&&(0,ft.jsx)("p",{className:"cs-soft",children:i.join(" ")}),n&&(0,ft.jsx)("p",{className:"cs-error",role:"alert",children:(0,ft.jsx)(S,{children:o.failed(n)})})]})}var An=require("react/jsx-runtime");function Te({label:e,children:t}){return(0,An.jsxs)("div",{className:"cs-labelled",role:"group","aria-label":e,children:[(0,An.jsx)("div",{className:"cs-label","aria-hidden":!0,children:e}),t]})}function mt({label:e,items:t}){return t.length===0?null:(0,An.jsx)(Te,{label:e,children:(0,An.jsx)("ul",{className:"cs-list",children:t.map((n,o)=>(0,An.jsx)("li",{children:n},o))})})}var En=require("react/jsx-runtime");function Ir({of:{sessionId:e,prompts:t},action:n}){let{resume:o}=f();return t.length===0?null:(0,En.jsx)(Te,{label:o.queued,children:(0,En.jsx)("ul",{className:"cs-list cs-cut-off",children:t.map(({id:r,text:s})=>(0,En.jsxs)("li",{className:"cs-row",children:[(0,En.jsx)("span",{className:"cs-grow cs-said cs-text",children:_(s)||o.attachmentOnly}),(0,En.jsx)(x,{disabled:n.busy,onClick:()=>n.send("drop-prompt",{sessionId:e,promptId:r}),children:o.drop})]},r))})})}var he=require("react/jsx-runtime");function Wa(e){let t=f(),n=D(),{sessionId:o}=e;return(0,he.jsxs)(Ye,{kind:t.lineStatus.interrupted,subject:(0,he.jsx)(G,{id:o}),actions:(0,he.jsx)(Cn,{of:e,action:n}),error:n.error,children:[(0,he.jsx)(Or,{...e}),(0,he.jsx)(Ir,{of:e,action:n})]})}function Ba({sessionId:e,turn:t,error:n}){let{needs:o,lineStatus:r,dismiss:s}=f(),i=D(),c=(0,he.jsxs)(he.Fragment,{children:[(0,he.jsx)(x,{variant:"ghost",disabled:i.busy,onClick:()=>i.send("dismiss-failed-turn",{sessionId:e,turn:t}),children:s}),(0,he.jsx)(Rn,{id:e})]});return(0,he.jsxs)(Ye,{kind:r.failed,tone:"error",subject:(0,he.jsx)(G,{id:e}),actions:c,error:i.error,children:[(0,he.jsx)("p",{className:"cs-soft",children:(0,he.jsx)(S,{children:n??o.outputLimit})}),(0,he.jsx)("p",{className:"cs-faint",children:o.writeThere})]})}function ja({sessionId:e,tasks:t}){let{needs:n}=f(),o=D(),r=C("interruptions")?.find(i=>i.sessionId===e),s=r?(0,he.jsx)(Cn,{of:r,action:o}):(0,he.jsx)(Rn,{id:e});return(0,he.jsxs)(Ye,{kind:n.held,subject:(0,he.jsx)(G,{id:e}),actions:s,error:o.error,children:[(0,he.jsx)("p",{children:(0,he.jsx)(S,{children:n.holdsUp(t.map(({title:i})=>i))})}),(0,he.jsx)(Vn,{reason:t[0]?.note})]})}var uc=require("react");var Ha=["waiting","preparing","working","checking","stalled","landing","ended"];var qs=["proved","exercised","none","not-needed"],qa=["blocking","note"],Ua=["open","sent","mended","withdrawn"];var Co=require("react/jsx-runtime");function jn({items:e}){let{say:t}=f();return e.map((n,o)=>(0,Co.jsxs)("p",{className:"cs-finding",children:[(0,Co.jsx)(er,{}),(0,Co.jsx)(ot,{children:t(n)})]},o))}var ht=require("react/jsx-runtime"),gu={proved:"done",exercised:"quiet",none:"warning","not-needed":"quiet"};function On({proof:e,kind:t="change"}){let{proof:n}=f();return(0,ht.jsxs)(ht.Fragment,{children:[t!=="change"&&(0,ht.jsx)(A,{children:n.kinds[t]}),e&&(0,ht.jsx)(A,{tone:gu[e],children:n.of(e)})]})}function Pr({tasks:e}){let{proof:t}=f();return e.length===0?null:(0,ht.jsx)("ul",{className:"cs-proofs","aria-label":t.title,children:e.map(n=>(0,ht.jsxs)("li",{className:"cs-row cs-wrap",children:[(0,ht.jsx)("span",{className:"cs-name",children:(0,ht.jsx)(S,{children:n.title})}),(0,ht.jsx)(On,{...n}),!n.proof&&n.kind!=="research"&&(0,ht.jsx)(A,{children:t.absent})]},n.id))})}var yt=require("react/jsx-runtime");function Us(e){return e.code==="exited"?e.params.exitCode===0?"done":"error":["timed-out","timed-out-after","killed"].includes(e.code)?"error":"quiet"}function Dr({command:e,ended:t,output:n,log:o,isOfMerge:r}){let{evidence:s,say:i}=f();return(0,yt.jsxs)(Te,{label:r?s.checkOfMerge:s.check,children:[(0,yt.jsxs)("div",{className:"cs-command",children:[(0,yt.jsx)(X,{children:e}),t&&(0,yt.jsx)(A,{tone:Us(t),children:i(t)})]}),n&&(0,yt.jsx)(Be,{code:!0,children:n}),o&&(0,yt.jsxs)("p",{className:"cs-faint",children:[s.wholeOutput," ",(0,yt.jsx)(X,{children:o})]})]})}function zr({files:e,more:t}){let n=f(),{leftOut:o}=n.evidence;return(0,yt.jsx)(mt,{label:t>0?`${o} (${n.more(t)})`:o,items:e.map(({path:r,reason:s},i)=>(0,yt.jsxs)("div",{className:"cs-command",children:[(0,yt.jsx)(X,{children:r}),(0,yt.jsx)(A,{children:n.say(s)})]},i))})}var vn=w(),Lr=$(),Ga={"gap-no-git":{},"gap-home":{},"gap-slow":{},"gap-crowded":{limit:Lr},"gap-large":{files:K,megabytes:Lr},"gap-left-out":{files:Lr},"gap-disk":{error:vn},"gap-full":{files:Lr}},Ka={"undo-conflict":{},"undo-committed":{},"undo-partly-committed":{},"undo-in-commit":{},"undo-commit-unknown":{},"undo-still-staged":{},"undo-moved-here":{},"undo-taken-away":{},"undo-forgotten":{},"undo-unrecorded":{},"undo-not-covered":{why:ve(Ga)},"undo-no-copy":{},"undo-blocked":{},"undo-moved-on":{},"undo-unwritable":{error:vn}},vu=ve(Ka),Ya={...Ga,...Ka,"changes-off":{},"changes-own-checkout":{},"restore-needs-path":{},"nothing-to-restore":{path:vn},"version-unknown":{path:vn,label:vn},"not-restored":{path:vn,why:vu},"restore-clash":{path:vn,going:K,label:T(vn)},"loss-gone":{},"nothing-to-take-back":{}};var Xe=w(),Xa={"checkout-remade":{damage:te(["gone","incomplete","emptied"]),hadUnsavedWork:qe(),lost:K}},Ja={...Xa,"changed-nothing":{},"fails-as-it-was":{files:K,ended:nt},"conflict-untouched":{files:K},"taken-out-is-back":{lines:K},"target-lines-dropped":{lines:K},"key-added":{files:K},"bulk-added":{files:K},"submodule-changed":{files:K},"untracked-by-worker":{files:K},"markers-left":{files:K},"left-in-stash":{files:K},"left-on-other-commit":{},"needs-left-out":{files:K,ended:nt},"check-names-checkout":{path:Xe},"search-path-in-checkout":{variable:Xe,path:Xe},"link-into-checkout":{path:Xe},"imported-other-copy":{files:K},"python-reads-checkout":{},"hook-refused":{ended:nt,output:Xe},"hook-not-run":{ended:nt,output:Xe},"not-reviewed":{cause:Ze},"code-not-read":{},"proof-not-run":{cause:Ze},"findings-open":{count:$(),paths:K}},Za={...Ja,"task-in-doubt":{task:Xe,title:Xe,doubt:ve(Ja)}},Gs={"left-out-key":{},"left-out-large":{},"left-out-link":{},"left-out-ignored":{},"left-out-cache":{},"left-out-repository":{},"left-out-check":{},"left-out-setup":{},"left-out-research":{}},Qa={"checked-apart":{},"edits-mixed":{files:K},"checked-among-others":{cause:Ze}},ec={...Za,...Qa,"nothing-ran":{},"unread-powershell":{},"no-test-run":{},"last-run-unknown":{command:Xe},"last-run-failed":{command:Xe,ended:nt},"last-run-unfinished":{command:Xe,ended:nt},"exit-of-later-part":{command:Xe},"changed-after-run":{files:Xe},"still-in-background":{command:Xe},"worked-elsewhere":{folder:Xe}},tc={"person-steered":{messages:$()},"team-stays":{names:Xe},"summary-by-agent":{},"summary-from-log":{}},Dv=ve(Qa),zv=ve(Xa),nc=ve(Za),Lv=ve(Gs);function oc(e){return e!=="left-out-cache"&&e!=="left-out-repository"}var _r={"held-moving":{},"held-interrupted":{},"held-stopped":{},"held-refused":{},"held-archived":{},"held-offline":{},"held-idle":{},"held-elsewhere":{},"held-budget":{}},Ks={"target-gone":{},"target-archived":{},"removed-from-queue":{},verbatim:Et.verbatim},rc=ve(Ks);var nn=w(),Ys={"merge-impossible":{cause:Ze},"merge-worktree-in-use":{},"merge-cut-off":{cause:Ze},"merge-doubtful":{task:nn,doubts:Se(P(nc),Zt())},"merge-changed-since-card":{},"merge-conflict-sent-back":{target:nn,files:K},"merge-conflict":{target:nn,files:K},"merge-check-failed":{ended:nt,files:K},"merge-checkout-dirty":{files:K,checkout:T(nn)},"merge-checkout-busy":{},"merge-checkout-locked":{file:nn},"merge-checkout-switched":{target:nn},"merge-files-claimed":{files:K},"merge-target-moved":{target:nn},"plan-unfinished":{tasks:K},"merge-awaits-reviewer":{},"plan-conflict":{target:nn},"plan-check-failed":{ended:nt,output:nn},"plan-stuck":{cause:Ze},"kept-in-use":{}},wu={...Ys,...Et},Mr=ve(wu);var it=w(),Js={"notice-continuing":{},"notice-restart":{},"notice-task-cancelled":{task:it},"notice-task-merged":{task:it},"notice-task-discarded":{task:it},"notice-task-amended":{task:it},"notice-retry":{},"notice-budget-raised":{},"notice-task-goes-on":{task:it},"notice-files-free":{paths:it},"notice-claim-ended":{paths:it},"notice-work-lost":{paths:it},"notice-work-changed":{paths:it},"notice-work-undone":{paths:it},"notice-work-back":{paths:it},"notice-overwrote":{paths:it},"notice-dependency-edited":{paths:it},"notice-others-at-work":{sessions:$()},"notice-wrap-up":{},"notice-handed-off":{successor:it},verbatim:Et.verbatim},Kv=ve(Js);var ku=te(["stopped","cut-short","background","unknown-call"]),bu=te(["wait","todo","carry-on","finish"]),sc={"summary-state":{},"summary-no-reply":{},"summary-open":{items:P(ku),todos:$()},"summary-next":{step:T(bu)},"report-sent-back":{}};var W=w(),ac=Se(P(W),Zt()),ic=te(bn),xu=te(["empty","unclosed","unsupported","alternatives"]),Nu={"host-unusable":{members:ac},"second-host":{file:W},"ledger-damaged":{path:W,place:T(W)},"ledger-newer":{path:W,format:$()},"ledger-unopenable":{path:W,detail:W}},cc={...Nu,"ledger-unwritable":{path:W,detail:W},"shutting-down":{},"member-missing":{member:W},"member-changed":{member:W},"sandbox-failed":{detail:W},"feature-off":{feature:ic},"feature-unavailable":{feature:ic,members:ac},"no-action":{},"request-malformed":{place:T(W)},"no-session":{},"no-task":{},"changed-since-shown":{},"not-in-diff":{},"budget-too-low":{spent:$()},"undo-while-at-work":{},"session-archived":{},"no-working-directory":{},"handed-off":{},"not-interrupted":{},"already-handed-off":{successor:W},"handoff-not-due":{},"handoff-of-nothing":{},"handoff-unread":{},"handoff-leaves-team":{names:W},"next-too-long":{length:$(),limit:$()},"successor-not-made":{cause:Ze},"merge-usage":{},"no-worktree":{task:W},"task-still-open":{task:W,status:W},"task-never-started":{task:W},"task-in-plan":{task:W,plan:W},"is-reviewer":{task:W,plan:W},"task-discarded":{task:W},"amend-merged":{task:W},"amend-not-kept":{task:W},"amend-archived":{task:W},"amend-owner-first":{task:W},"discard-merged":{task:W},"not-left-out":{task:W,path:W},"merge-refused":{why:Mr,output:W,log:T(W)},"release-needs-path":{},"nobody-holds":{path:W},"path-unusable":{path:W,flaw:xu},"path-outside":{path:W,workspace:W}};var we=w(),Xs={"awaits-task":{task:we,until:te(["complete","merged","landed"])},"awaits-repair":{task:we},"plan-hindered":{},"provider-down":{name:we},"worker-awaits-decision":{task:we},"worker-busy":{task:T(we)},"leader-archived":{},"leader-halted":{},"no-free-slot":{maxWorkers:$()},"claims-unavailable":{members:Se(P(we),Zt())},"paths-held":{path:we},"awaits-approval":{tool:we},"awaits-answer":{},"awaits-file":{path:T(we)},"awaits-reminder":{dueAt:$()},"cut-off-by-restart":{},"awaits-decision":{stated:we,doubt:T(te(["not-done","not-restated"]))},"stopped-in-plan":{},"provider-failed":{provider:we,detail:we},"provider-given-up":{provider:we,detail:we},"provider-refused":{provider:we,detail:we},"going-in-circles":{call:we,rounds:$()},"budget-spent":{of:we,budget:$()},hindered:{cause:Ze},silent:{since:$()},"empty-reply":{},"stopped-short":{stated:we},"output-limit":{},"turn-error":{detail:we},"turn-unknown":{kind:we},"worker-not-started":{cause:Ze},"worker-gone":{},"brief-refused":{},"not-committed":{cause:Ze},"conflict-left":{files:K},"check-failed":{ended:nt,run:$(),runsAllowed:$()},"not-landed":{why:Mr},undone:{files:$()},"review-skipped":{},"review-not-submitted":{},"cancelled-by-leader":{},"cancelled-by-person":{},discarded:{},"worker-stopped":{},"worker-stopped-waiting":{},"worker-archived":{},"turn-aborted":{detail:T(we)},"leader-gone":{},"brief-lost":{why:T(rc)},"predecessor-ended":{task:we,status:te(["failed","cancelled"])}},Su={...Xs,..._r,verbatim:Et.verbatim},iw=ve(Su);var Tu={...Ts,...Et,..._r,...Ks,...Xs,...Ys,...ec,...Gs,...tc,...Js,...sc,...cc,...Ya},Fr=ve(Tu);var Rt=to([Fr,Se(w(),Qt(e=>({code:"verbatim",params:{text:e}})))]);var ye=require("react/jsx-runtime"),Zs=T(w()),Ru=k({summary:Zs,missing:T(Rt),not_read:T(K),findings:P(k({severity:te(qa),fate:te(Ua),text:w(),path:Zs,line:T($()),reply:Zs}))}),$u=k({verdict:te(["passed","doubtful","failed","unchecked"]),check:T(k({command:w(),ended:T(Rt),output:T(w()),log:T(w()),isOfMerge:T(qe())})),proof:T(te(qs)),proofs:T(wt(w(),te(qs)),{}),review:T(Ru),findings:P(Rt),files_changed:P(w()),files_changed_more:$(),diffstat:T(k({added:$(),removed:$()})),left_out:T(P(k({path:w(),reason:Rt})),[]),left_out_more:T($(),0),usage:T(k({requests:$(),input:$(),cached:$(),output:$()})),commands:T(P(k({command:w(),ended:Rt})),[]),commands_more:T($(),0)});function Vr({data:e}){let{evidence:t,say:n,more:o}=f(),r=C("tasks"),s=Ue($u,e);if(!s.success)return null;let{verdict:i,check:c,proof:a,proofs:l,review:d,findings:p,files_changed:u,files_changed_more:m,diffstat:v,left_out:y,left_out_more:h,usage:g,commands:b,commands_more:N}=s.output,O=Object.entries(l).map(([I,L])=>{let{title:z=I,kind:_e="change"}=r?.find(F=>F.id===I)??{};return{id:I,title:z,kind:_e,proof:L}});return(0,ye.jsxs)("section",{className:"cs-evidence","aria-label":t.title,children:[(0,ye.jsxs)("div",{className:"cs-row cs-wrap",children:[(0,ye.jsx)("strong",{children:t.title}),(0,ye.jsx)(A,{tone:nr[i],children:t.verdicts[i]}),(0,ye.jsx)(On,{proof:a}),(0,ye.jsx)("span",{className:"cs-faint",children:t.source})]}),c&&(0,ye.jsx)(Dr,{...c}),(0,ye.jsx)(Pr,{tasks:O}),(0,ye.jsx)(jn,{items:p}),(0,ye.jsx)(Te,{label:t.files,children:(0,ye.jsxs)("div",{className:"cs-chips",children:[u.map((I,L)=>(0,ye.jsx)(X,{children:I},L)),u.length===0&&(0,ye.jsx)("span",{className:"cs-soft",children:t.none}),m>0&&(0,ye.jsx)("span",{className:"cs-faint",children:o(m)}),v&&u.length>0&&(0,ye.jsx)("span",{className:"cs-faint",children:`+${v.added} −${v.removed}`})]})}),(0,ye.jsx)(zr,{files:y,more:h}),(0,ye.jsx)(mt,{label:N>0?t.lastCommands(b.length,b.length+N):t.commands,items:b.map(({command:I,ended:L},z)=>(0,ye.jsxs)("div",{className:"cs-command",children:[(0,ye.jsx)(X,{children:I}),(0,ye.jsx)(A,{tone:Us(L),children:n(L)})]},z))}),(0,ye.jsx)(ir,{result:d}),g&&g.requests>0&&(0,ye.jsx)("p",{className:"cs-faint",children:t.usage(g.requests,et(g.input),et(g.cached),et(g.output))})]})}var ei=require("react/jsx-runtime");function Qs({phrases:e,children:t}){return(0,ei.jsx)(Pt,{children:Hi(t,e,ie(R().page.language))})}function Wr({children:e}){return(0,ei.jsx)(Qs,{phrases:[{code:"report-sent-back"}],children:e})}var De=require("react/jsx-runtime");function Br({task:e}){let{tasks:t,cards:n,loading:o,say:r}=f(),s=q(({sections:a})=>a.lines?.find(l=>e.open&&l.sessionId===e.worker)),{value:i,error:c}=ke("task",{taskId:e.id},[e,s?.activeAt,s?.context]);return i?(0,De.jsxs)("div",{className:"cs-stack cs-task-details",children:[e.worker&&(0,De.jsx)(Te,{label:t.worker,children:(0,De.jsx)("div",{className:"cs-row",children:(0,De.jsx)(G,{id:e.worker})})}),e.budget!==void 0&&(0,De.jsx)("p",{className:"cs-faint",children:t.budget(et(e.budget))}),e.merge&&e.merge.state!=="discarded"&&(0,De.jsxs)(Te,{label:n.worktree,children:[(0,De.jsx)("p",{children:(0,De.jsx)(S,{children:t.mergeInto(e.merge.target,e.merge.commit?.slice(0,7))})}),e.merge.reason&&(0,De.jsx)("p",{className:"cs-soft",children:(0,De.jsx)(S,{children:e.merge.commit?t.staysOnDisk(r(e.merge.reason)):r(e.merge.reason)})})]}),i.brief&&(0,De.jsx)(Te,{label:n.brief,children:(0,De.jsx)(Pt,{children:i.brief})}),(i.report||!e.open)&&(0,De.jsx)(Te,{label:e.open?t.latestWords:t.report,children:i.report?(0,De.jsx)(Wr,{children:i.report}):(0,De.jsx)("p",{className:"cs-soft",children:t.noReport})}),e.worker&&e.status!=="queued"&&(0,De.jsx)(Vr,{data:i.evidence})]}):c?(0,De.jsx)(B,{error:c}):(0,De.jsx)("p",{className:"cs-faint",children:o})}var lc=require("react");var pe=require("react/jsx-runtime");function ti({task:e,action:t}){let{tasks:n}=f(),o=(C("tasks")??[]).filter(({id:r})=>e.endsToo.includes(r)).map(({title:r})=>r);return(0,pe.jsxs)("div",{className:"cs-row cs-wrap cs-confirm",children:[(0,pe.jsxs)("p",{className:"cs-lead",children:[n.confirm," ",o.length>0&&(0,pe.jsx)(S,{children:n.endsToo(o)})]}),(0,pe.jsx)(x,{variant:"primary",disabled:t.busy,onClick:()=>t.send("cancel-task",{taskId:e.id,version:e.version}),children:n.confirmCancel})]})}function Hn({task:e,isChosen:t=!1}){let{tasks:n,taskStatus:o,say:r}=f(),s=D(),[i,c]=un(`${t?"chosen":"open"} ${e.id}`,t),[a,l]=(0,lc.useState)(!1),d=e.plan!==void 0&&e.status!=="completed"&&!e.isChecking,p=!e.reviews&&e.worker!==void 0&&e.status!=="queued"&&(e.status!=="waiting"||e.merge);return(0,pe.jsxs)("li",{className:"cs-task",children:[(0,pe.jsxs)("div",{className:"cs-row",children:[(0,pe.jsxs)("button",{type:"button",className:"cs-row cs-grow cs-task-title","aria-expanded":i,onClick:()=>c(!i),children:[(0,pe.jsx)(Bt,{size:12,className:"cs-chevron"}),(0,pe.jsx)(en,{...e})]}),(0,pe.jsx)(Kt,{time:e.at}),p&&(0,pe.jsx)(Ke,{id:e.id,variant:"ghost"}),e.reviews&&(0,pe.jsx)(jt,{work:e,action:s}),e.open&&!e.reviews&&(0,pe.jsx)(x,{variant:"ghost",disabled:s.busy,onClick:()=>l(!a),children:a?n.keep:n.cancel})]}),(0,pe.jsxs)("div",{className:"cs-chips",children:[d&&(0,pe.jsx)(A,{tone:Oe[e.status],children:o[e.status]}),e.isChecking?(0,pe.jsx)(A,{tone:"ongoing",children:n.checking}):(0,pe.jsx)(Ht,{work:e}),(0,pe.jsx)(On,{...e})]}),e.note&&(0,pe.jsx)("p",{className:i?"cs-faint":"cs-faint cs-one-line",children:(0,pe.jsx)(S,{children:r(e.note)})}),a&&e.open&&(0,pe.jsx)(ti,{task:e,action:s}),(0,pe.jsx)(B,{error:s.error}),i&&(0,pe.jsx)(Br,{task:e})]})}var Yt=require("react/jsx-runtime"),Cu=1e3;function on(e){return fr(C("tasks")?.filter(t=>t.plan===e&&!t.reviews)??[])}function ni(e){return q(({sections:{tasks:t=[],tokens:n}})=>t.reduce((o,{id:r,plan:s})=>o+(r===e||s===e?n?.[r]??0:0),0))}function jr({plan:e}){let{plans:t,context:n,duration:o}=f(),r=on(e.id),s=ni(e.id),i=zn(e.open?Cu:void 0),c=r.filter(({status:a})=>a==="completed").length;return(0,Yt.jsxs)(Yt.Fragment,{children:[(0,Yt.jsxs)("span",{className:"cs-meter",children:[(0,Yt.jsx)("span",{className:"cs-progress","aria-hidden":!0,children:r.map(({id:a,status:l})=>(0,Yt.jsx)("span",{"data-tone":Oe[l]},a))}),t.progress(c,r.length)]}),(0,Yt.jsx)("span",{children:o((e.open?i:e.at)-e.createdAt)}),(0,Yt.jsx)("span",{children:e.budget?n.of(et(s),et(e.budget)):n.tokens(et(s))})]})}var Au=/^\d{1,3}(?:[,_ ]\d{3})+(?=\.\d+$|$)/,Eu={"":1,k:1e3,m:1e6,万:1e4,亿:1e8};function Ao(e,t=!1){let n=e.normalize("NFKC").replaceAll("。",".").trim();return t?n:n.replace(Au,o=>o.replace(/\D/g,""))}function Eo(e){return Number(e.toPrecision(14))}function dc(e){let[,t,n=""]=/^(\d+(?:\.\d+)?) ?([km万亿]?)$/.exec(Ao(e).toLowerCase())??[],o=Eo(Number(t)*(Eu[n]??1));return Number.isSafeInteger(o)?o:void 0}var E=require("react/jsx-runtime");function pc({ids:e}){let{needs:t}=f(),{plans:n=[],tasks:o=[]}=q(s=>s.sections),r=[...n,...o].filter(({id:s})=>e.includes(s)).map(({title:s})=>s);return r.length>0&&(0,E.jsx)("p",{children:(0,E.jsx)(S,{children:t.holdsUp(r)})})}function fc({task:e,action:t}){let n=()=>t.send("dismiss-task",{taskId:e.id,version:e.version});return(0,E.jsx)(x,{variant:"ghost",disabled:t.busy,onClick:n,children:f().dismiss})}function mc({task:e,kind:t}){let{page:n}=R(),{needs:o,tasks:r}=f(),s=D(),[i,c]=(0,uc.useState)(!1),{id:a,version:l,note:d,holdsUp:p}=e,[u,m]=Pn(`words ${a} ${l}`),v=d?.code==="awaits-decision",{value:y}=ke("task",v?{taskId:a}:null,e.since),h=e.open&&!d?.code.startsWith("provider-"),g=u.trim()||(h&&!v?o.carryOn:""),b=!s.busy&&(g!==""||!h);function N(){b&&s.attempt(()=>ne(n,"carry-on",{taskId:a,version:l,words:g}).then(()=>m("")))}let O=(0,E.jsxs)(E.Fragment,{children:[e.reviews&&(0,E.jsx)(jt,{work:e,action:s}),t==="failure"&&p.length===0&&(0,E.jsx)(fc,{task:e,action:s}),p.length>0&&(0,E.jsx)(x,{variant:"ghost",disabled:s.busy,onClick:()=>c(!i),children:i?r.keep:o.giveUp}),t==="failure"&&!!e.merge?.diffstat?.files&&(0,E.jsx)(Ke,{id:a}),(0,E.jsx)(x,{variant:"primary",disabled:!b,onClick:N,children:v?o.answer:o.retry})]}),I=y?.question;return(0,E.jsxs)(Ye,{kind:e.status==="cancelled"?o.stopped:o[t],tone:t==="failure"?"error":"warning",subject:(0,E.jsx)(en,{...e}),actions:O,error:s.error,children:[(!I||v&&d.params.doubt)&&(0,E.jsx)(Vn,{reason:d}),I&&(0,E.jsx)(so,{children:I}),(0,E.jsx)(pc,{ids:p}),i&&(0,E.jsx)(ti,{task:e,action:s}),(0,E.jsx)(gn,{label:v?o.yourAnswer:o.hint,value:u,onChange:m,onSubmit:N}),(0,E.jsx)(Ie,{label:o.details,children:(0,E.jsx)(Br,{task:e})})]})}function hc({work:e}){let{needs:t}=f(),n=D(),{id:o,version:r,budget:s=0}=e,i=ni(o),[c,a]=un(`budget ${o} ${s}`,void 0),l=c??Number((2*Math.max(s,i)).toPrecision(2)).toLocaleString("en");function d(){let u=dc(l);u!==void 0&&(u===0||u>i)?n.send("set-budget",{taskId:o,version:r,budget:u}):n.attempt(()=>Promise.reject(new Qe({error:t.wrongBudget(i)})))}let p=(0,E.jsxs)(E.Fragment,{children:[e.reviewer?.state!=="due"&&(0,E.jsx)(jt,{work:e,action:n}),(0,E.jsx)(x,{variant:"primary",disabled:n.busy,onClick:d,children:t.raise})]});return(0,E.jsxs)(Ye,{kind:t.budget,subject:(0,E.jsx)(en,{...e}),actions:p,error:n.error,children:[(0,E.jsx)("p",{className:"cs-soft",children:t.spent(i,s)}),(0,E.jsxs)("label",{className:"cs-row cs-wrap",children:[t.newBudget,(0,E.jsx)(ut,{className:"cs-input cs-amount",value:l,onChange:u=>a(u.target.value),onKeyDown:u=>u.key==="Enter"&&!u.nativeEvent.isComposing&&d()})]})]})}function yc({work:e}){let{needs:t}=f(),n=D(),{id:o,status:r,merge:s}=e,i="holdsUp"in e?e.holdsUp:[],c=(0,E.jsxs)(E.Fragment,{children:["holdsUp"in e&&i.length===0&&(0,E.jsx)(fc,{task:e,action:n}),(0,E.jsx)(Ke,{id:o,variant:"primary"})]}),a=r==="failed"||s?.state==="refused";return(0,E.jsxs)(Ye,{kind:t.review,tone:a?"warning":"done",subject:(0,E.jsx)(en,{...e}),actions:c,error:n.error,children:[(0,E.jsxs)("div",{className:"cs-row cs-wrap",children:[(0,E.jsx)(Ht,{work:e}),s?.diffstat&&(0,E.jsx)(cr,{...s.diffstat})]}),(0,E.jsx)(Vn,{reason:s?.reason}),(0,E.jsx)(pc,{ids:i})]})}function gc({work:e,kind:t}){let{needs:n}=f(),o=D(),r="worker"in e&&e.worker,s=()=>o.send("retry",{taskId:e.id,version:e.version}),i=(0,E.jsxs)(E.Fragment,{children:["reviews"in e&&e.reviews?(0,E.jsx)(jt,{work:e,action:o}):(0,E.jsx)(Ke,{id:e.id}),t==="stuck"&&(0,E.jsx)(x,{variant:"primary",disabled:o.busy,onClick:s,children:n.retry})]});return(0,E.jsxs)(Ye,{kind:n[t],subject:(0,E.jsx)(en,{...e}),actions:i,error:o.error,children:[(0,E.jsx)(Vn,{reason:e.note}),r&&(0,E.jsx)("div",{className:"cs-row",children:(0,E.jsx)(G,{id:r})})]})}var ae=require("react/jsx-runtime"),Ou=12;function Iu({need:e}){switch(e.kind){case"approval":return(0,ae.jsx)(Ra,{...e.view});case"question":return(0,ae.jsx)(Va,{...e.view});case"interrupted":return(0,ae.jsx)(Wa,{...e.view});case"failedTurn":return(0,ae.jsx)(Ba,{...e.view});case"held":return(0,ae.jsx)(ja,{sessionId:e.sessionId,tasks:e.view});case"loss":return(0,ae.jsx)(Fa,{losses:e.view});case"review":return(0,ae.jsx)(yc,{work:e.view});case"budget":return(0,ae.jsx)(hc,{work:e.view});case"silent":case"stuck":return(0,ae.jsx)(gc,{work:e.view,kind:e.kind});default:return(0,ae.jsx)(mc,{task:e.view,kind:e.kind})}}function vc(){let{page:e}=R(),{needs:t,losses:n}=f(),o=D(),r=q(l=>l.sections),s=qt(r),i=r.changes?.moreLosses??0,c=s.flatMap(l=>l.kind==="interrupted"?l.view.sessionId:[]),a=()=>ro(c,l=>ne(e,"continue",{sessionId:l}));return(0,ae.jsxs)("section",{className:"cs-stack","aria-label":t.title,tabIndex:-1,children:[(0,ae.jsxs)("header",{className:"cs-row cs-wrap cs-section-head",children:[(0,ae.jsx)("h3",{children:t.title}),s.length>0&&(0,ae.jsx)("span",{className:"cs-badge",children:s.length}),(0,ae.jsxs)("div",{className:"cs-actions",children:[(0,ae.jsx)(Cr,{}),c.length>1&&(0,ae.jsx)(x,{disabled:o.busy,onClick:()=>o.attempt(a),children:t.continueAll(c.length)})]})]}),(0,ae.jsx)(B,{error:o.error}),(0,ae.jsx)(Ma,{}),s.length>0?(0,ae.jsx)("div",{className:"cs-panel",children:(0,ae.jsx)(je,{first:Ou,children:s.map(l=>(0,ae.jsx)(Iu,{need:l},l.kind==="approval"?l.view.id:l.key))})}):(0,ae.jsxs)("p",{className:"cs-row cs-placeholder",children:[(0,ae.jsx)(Dn,{size:14}),t.none]}),i>0&&(0,ae.jsx)("p",{className:"cs-faint",children:n.more(i)})]})}var Hr=require("react");var $t=require("react/jsx-runtime");function qr({tasks:e,isPlan:t=!1}){let n=f(),{nodes:o,omitted:r}=(0,Hr.useMemo)(()=>(t?mr:da)(e),[e,t]),[s,i]=(0,Hr.useState)();if(!o.some(({column:l})=>l>0))return null;let c=o.find(({task:l})=>l.id===s)?.task,a=l=>(0,$t.jsxs)($t.Fragment,{children:[(0,$t.jsx)(St,{tone:Oe[l.status]}),ar(l,n)]});return(0,$t.jsxs)("section",{className:"cs-status-group","aria-label":n.tasks.order,children:[(0,$t.jsxs)("h5",{className:"cs-row",children:[n.tasks.order,r>0&&(0,$t.jsx)("span",{className:"cs-faint",children:n.tasks.notDrawn(r)})]}),(0,$t.jsx)(yr,{nodes:o,caption:a,chosen:s,onChoose:l=>i(l===s?void 0:l)}),c&&(0,$t.jsx)("ul",{children:(0,$t.jsx)(Hn,{task:c,isChosen:!0},c.id)})]})}function wc(e,t){return e.flatMap(([n,o],r)=>{let[s=t,i]=e[r+1]??[],c=e[r-1]?.[1]==="checking"&&(i==="ended"||i==="landing")&&s-n<1e3;return o==="ended"||c||s<=n?[]:[{phase:o,from:n,to:s}]})}var Ve=require("react/jsx-runtime"),Pu=2e3;function kc({plan:e,tasks:t}){let{plans:n,duration:o,locale:r}=f(),{value:s,error:i}=ke("timeline",{taskId:e.id},t.map(({since:v})=>v)),c=zn(e.open?Pu:void 0),a=e.createdAt,l=Math.max(e.open?c:e.at,a+1,...t.map(({open:v,since:y})=>v?y:0)),d=v=>`${100*v/(l-a)}%`,p=({phase:v,from:y,to:h})=>`${n.phases[v]} ${o(h-y)}`,u=t.map(v=>({task:v,spans:wc(s?.[v.id]??[],l).filter(({from:y})=>y<l)})),m=new Set(u.flatMap(({spans:v})=>v.map(({phase:y})=>y)));return(0,Ve.jsxs)("section",{className:"cs-status-group","aria-label":n.timeline,children:[(0,Ve.jsx)("h5",{children:n.timeline}),(0,Ve.jsxs)("div",{className:"cs-timeline",children:[(0,Ve.jsx)(B,{error:i}),u.map(({task:{id:v,title:y},spans:h})=>(0,Ve.jsxs)("div",{className:"cs-timeline-row",children:[(0,Ve.jsx)("span",{className:"cs-one-line",title:_(y),children:(0,Ve.jsx)(S,{children:y})}),(0,Ve.jsx)("div",{className:"cs-track",role:"img","aria-label":h.map(p).join(", "),children:h.map((g,b)=>(0,Ve.jsx)("span",{"data-phase":g.phase,title:p(g),style:{left:d(g.from-a),width:d(g.to-g.from)}},b))})]},v)),(0,Ve.jsx)("div",{className:"cs-timeline-row cs-faint",children:(0,Ve.jsxs)("div",{className:"cs-row cs-axis",children:[(0,Ve.jsx)("span",{children:new Date(a).toLocaleTimeString(r,{timeStyle:"short"})}),(0,Ve.jsxs)("span",{children:["+",o(l-a)]})]})}),(0,Ve.jsx)("div",{className:"cs-row cs-wrap cs-facts",children:Ha.map(v=>v!=="ended"&&m.has(v)&&(0,Ve.jsxs)("span",{className:"cs-row cs-legend",children:[(0,Ve.jsx)("span",{"data-phase":v}),n.phases[v]]},v))})]})]})}var Z=require("react/jsx-runtime"),Du=3;function zu({plan:e}){let{taskStatus:t,board:n}=f(),[o,r]=un(`open ${e.id}`,!1),s=on(e.id),i=C("tasks")?.filter(({reviews:a})=>a===e.id)??[],c=D();return(0,Z.jsxs)("li",{className:"cs-panel cs-plan","aria-label":e.title,children:[(0,Z.jsxs)("div",{className:"cs-plan-head",children:[(0,Z.jsxs)("button",{type:"button",className:"cs-row cs-task-title","aria-expanded":o,onClick:()=>r(!o),children:[(0,Z.jsx)(Bt,{size:12,className:"cs-chevron"}),(0,Z.jsx)(en,{...e})]}),(0,Z.jsx)(Ke,{id:e.id,variant:e.open?"ghost":"outline"}),(0,Z.jsxs)("div",{className:"cs-row cs-wrap cs-facts",children:[(0,Z.jsxs)("span",{className:"cs-chips",children:[e.open?(0,Z.jsx)(A,{tone:Oe[e.status],children:t[e.status]}):(0,Z.jsx)(Ht,{work:e}),e.open&&(0,Z.jsx)(_n,{reviewer:e.reviewer})]}),(0,Z.jsx)(jr,{plan:e}),(0,Z.jsx)(G,{id:e.leader}),(0,Z.jsx)(jt,{work:e,action:c})]})]}),(0,Z.jsx)(B,{error:c.error}),o&&(0,Z.jsxs)(Z.Fragment,{children:[(0,Z.jsx)(qr,{tasks:s,isPlan:!0}),(0,Z.jsx)(kc,{plan:e,tasks:[...s,...i]}),(0,Z.jsxs)("section",{className:"cs-status-group",children:[(0,Z.jsx)("h5",{children:n.tasks}),(0,Z.jsx)("ul",{children:[...s,...i].map(a=>(0,Z.jsx)(Hn,{task:a},a.id))})]})]})]})}function bc({query:e}){let{plans:t}=f(),n=pn(),o=C("tasks")??[],r=({id:c,title:a,leader:l})=>Ft(e,a,c,n(l)),s=(C("plans")??[]).filter(c=>r(c)||o.some(a=>a.plan===c.id&&r(a))).reverse(),i=s.filter(c=>c.open||c.needsPerson);return s.length===0?null:(0,Z.jsxs)("section",{className:"cs-stack","aria-label":t.title,children:[(0,Z.jsx)("header",{className:"cs-row cs-section-head",children:(0,Z.jsx)("h3",{children:t.title})}),(0,Z.jsx)(je,{first:i.length+Du,children:[...new Set([...i,...s])].map(c=>(0,Z.jsx)(zu,{plan:c},c.id))})]})}var wn=require("react");var Sc=require("react");var Lu=P(k({id:w(),path:w(),line:$(),isRemoved:qe(),isOutdated:T(qe()),text:w(),rows:P(ks([te(["+","-"," ","@","\\"]),$(),$(),w()]))})),xc=[],_u=3e3;async function Mu(e,t,n,o){let{path:r=""}=o[0]??{},s=Math.max(...o.map(({rows:c})=>c.length))+_u,i=[];try{for(let c=1;c>0&&i.length<s;){let a=await ne(e,"diff",{subject:t,version:n,path:r,from:i.length});i.push(...a.rows),c=a.more}}catch(c){if(!(c instanceof Qe&&c.failure.reason?.code==="not-in-diff"))throw c}return i}async function Nc(e,t,n,o){let r=new Map;for(let s of Map.groupBy(o,({path:i})=>i).values()){let i=await Mu(e,t,n,s);for(let c of s){let a=Ia(c,c.rows,i);r.set(c.id,a===void 0?{isOutdated:!0}:{line:a,rows:i,isOutdated:!1})}}return s=>({...s,...r.get(s.id)})}function Tc(e,t){let{page:n,memory:o}=R(),r=o.unsentCell(`comments ${e.id}`,Lu,xc),s=ie(r),i=s.filter(({text:c})=>c.trim());return(0,Sc.useEffect)(()=>{let c=!0;return t&&r.get().length>0&&Nc(n,e,t.version,r.get()).then(a=>c&&r.set(r.get().map(a)),()=>{}),()=>{c=!1}},[n,e,t,r]),{all:s,written:i,add:(c,a,l)=>r.set([...s,{...Ro(l),id:Ns(8),path:c,rows:a,text:""}]),set:({id:c},a)=>r.set(s.flatMap(l=>l.id!==c?l:a===void 0?[]:{...l,text:a})),async toSend(){let c=await Nc(n,e,t?.version??"",i);return i.map(c).map(({id:a,rows:l,...d})=>d)},clear:()=>r.set(xc)}}var Jt=require("react");function Rc(e,t){let n=e.map(({path:o,line:r,isRemoved:s,isOutdated:i,text:c})=>`In ${Ri(o)}, ${s?"removed line":"line"} ${r}${i?" of an earlier version, which has changed since":""}:
${c}`);return[t,...n].filter(Boolean).join(`

`)}function Ur({page:e},t,n,o){function r(){let i=e.composer.get();typeof i!="object"||i.sessionId!==t||!i.setDraft||(s(),i.setDraft([i.draft,n].filter(Boolean).join(`

`)),o?.())}let s=e.composer.subscribe(r);e.sessions.open(t),r()}var $c=require("react");var be=require("react/jsx-runtime");function Cc({subject:e,comments:t,busy:n,onSend:o,onCancel:r}){let{review:s}=f(),[i,c]=Pn(`note ${e.id}`),a=on(e.id).filter(({status:g})=>g!=="cancelled"),[l,d]=(0,$c.useState)(""),{written:p}=t,u=i.trim(),m=a.length===1?a[0]?.id:l||void 0,v=!n&&(u?a.length===0||m!==void 0:p.length>0);function y(){t.clear(),c("")}let h=()=>{v&&o({note:u,noteFor:m,forget:y})};return(0,be.jsxs)(be.Fragment,{children:[(0,be.jsxs)("div",{className:"cs-stack cs-review-panel",role:"group","aria-label":s.requestChanges,children:[(0,be.jsx)("p",{className:"cs-soft",children:e.kind==="line"?s.toSession:a.length>1?s.toWorkers:s.toWorker}),p.map(g=>(0,be.jsxs)("div",{className:"cs-row",children:[g.isOutdated&&(0,be.jsx)(A,{tone:"warning",children:s.outdatedComment}),(0,be.jsxs)("p",{className:"cs-one-line",children:[(0,be.jsx)(X,{children:Ee(`${g.path}:${g.line}`)})," ",(0,be.jsx)(S,{children:g.text})]}),(0,be.jsx)(js,{draft:g,comments:t})]},g.id)),(0,be.jsx)(gn,{label:s.note,value:i,autoFocus:!0,onChange:c,onSubmit:h}),a.length>1&&u&&(0,be.jsxs)("label",{className:"cs-row",children:[(0,be.jsx)("span",{className:"cs-fixed",children:s.noteFor}),(0,be.jsxs)("select",{className:"cs-select cs-wide",value:l,onChange:g=>d(g.target.value),children:[(0,be.jsx)("option",{value:"",children:s.chooseTask}),a.map(({id:g,title:b})=>(0,be.jsx)("option",{value:g,children:_(b)},g))]})]})]}),(0,be.jsxs)("div",{className:"cs-actions",children:[(0,be.jsx)(x,{variant:"ghost",onClick:r,children:s.back}),(0,be.jsx)(x,{variant:"primary",disabled:!v,onClick:h,children:e.kind==="line"?s.putInInput:s.send})]})]})}var oi=require("react");var ge=require("react/jsx-runtime"),Fu=20;function Ac({subject:e,onUndone:t,onCancel:n}){let{page:o}=R(),{undo:r,review:s,loading:i}=f(),c=D(),[a,l]=(0,oi.useState)(0),{value:d,error:p,stale:u}=ke("undo-preview",{subject:e},a),[m,v]=(0,oi.useState)(new Map),{version:y="",files:h=[]}=d??{},g=(C("tasks")??[]).filter(({open:z,after:_e})=>z&&_e.includes(e.id)),b=h.filter(({obstacle:z})=>!z),N=({path:z,doubt:_e})=>m.get(z)??!_e,O=b.filter(N).map(({path:z})=>z),I=()=>ne(o,"undo",{subject:e,version:y,paths:O}).then(t,z=>{throw l(a+1),z}),L=(z,_e)=>_e.length>0&&(0,ge.jsx)(Te,{label:z,children:(0,ge.jsx)(je,{first:Fu,children:_e.map(F=>(0,ge.jsx)("li",{children:(0,ge.jsxs)("label",{className:"cs-choice",children:[(0,ge.jsx)("input",{type:"checkbox",checked:N(F),onChange:Ce=>v(new Map(m).set(F.path,Ce.target.checked))}),(0,ge.jsxs)("span",{className:"cs-row cs-wrap",children:[(0,ge.jsx)(X,{children:Ee(F.path)}),F.effect&&(0,ge.jsx)(A,{tone:F.effect==="delete"?"error":"quiet",children:r.effects[F.effect]})]})]})},F.path))})});return(0,ge.jsxs)(ge.Fragment,{children:[(0,ge.jsxs)("div",{className:"cs-stack cs-review-panel",role:"group","aria-label":r.title,children:[!d&&!p&&(0,ge.jsx)("p",{className:"cs-faint",children:i}),d&&(0,ge.jsx)("p",{className:"cs-soft",children:h.length>0?r.explanation:r.nothing}),g.length>0&&(0,ge.jsx)("p",{children:(0,ge.jsx)(S,{children:r.neededBy(g.map(({title:z})=>z))})}),L(r.sure,b.filter(({doubt:z})=>!z)),L(r.mayBeYours,b.filter(({doubt:z})=>z==="person")),L(r.mayBeOthers,b.filter(({doubt:z})=>z==="line")),b.length<h.length&&(0,ge.jsx)(Te,{label:r.impossible,children:(0,ge.jsx)(So,{files:h.filter(({obstacle:z})=>z)})})]}),(0,ge.jsx)(B,{error:p??c.error}),(0,ge.jsxs)("div",{className:"cs-actions",children:[(0,ge.jsx)(x,{variant:"ghost",onClick:n,children:s.back}),(0,ge.jsx)(x,{variant:"primary",disabled:c.busy||u||O.length===0,onClick:()=>c.attempt(I),children:r.confirm(O.length)})]})]})}var ce=require("react/jsx-runtime");function Ec({subject:e,work:t,review:n,comments:o,refresh:r}){let s=R(),{review:i,tasks:c,undo:a}=f(),l=D(),d=(0,Jt.useContext)(xo),p=C("tasks")??[],[u,m]=(0,Jt.useState)(),[v,y]=(0,Jt.useState)([]),[h,g]=(0,Jt.useState)(),{version:b,source:N,files:O,doubts:I,canMerge:L,canAmend:z,discardsToo:_e}=n,F={taskId:e.id,version:b},{state:Ce,target:ct="",commit:vt}=t?.merge??{},lt=l.busy||Ce==="merging",Xn=ln=>ln.map(Qn=>p.find(Vo=>Vo.id===Qn)?.title??Qn),wi=(0,Jt.useRef)(null);(0,Jt.useEffect)(()=>{document.activeElement===document.body&&wi.current?.focus()},[u,lt]);let Zn=()=>m(void 0);function Fo(ln){y([]),l.attempt(()=>ln().then(Zn).finally(r))}async function od(){(await ne(s.page,"merge",F)).merged&&ko(s,e.id,!0)}async function rd(){await ne(s.page,"discard",F),ko(s,e.id,!1)}function sd({forget:ln,...Qn}){Fo(async()=>{let Vo=await o?.toSend()??[];if(e.kind==="line")return d(),Ur(s,e.id,Rc(Vo,Qn.note),ln);y(await ne(s.page,"request-changes",{...F,...Qn,comments:Vo})),ln(),ko(s,e.id,!1)})}function id(ln){g(ln),Zn(),r()}let ad=(0,ce.jsxs)("div",{className:"cs-actions",children:[_e&&(0,ce.jsx)(x,{variant:"ghost",disabled:lt,onClick:()=>m("discard"),children:i.discard}),N==="shared"&&O.length>0&&(0,ce.jsx)(x,{disabled:lt,onClick:()=>m("undo"),children:a.open}),t?.note?.code==="discarded"&&z&&(0,ce.jsx)(x,{disabled:lt,onClick:()=>Fo(()=>ne(s.page,"carry-on",{...F,words:""})),children:i.bringBack}),o&&(0,ce.jsxs)(x,{disabled:lt,onClick:()=>m("changes"),children:[i.requestChanges,o.written.length>0&&` (${o.written.length})`]}),L&&(0,ce.jsx)(x,{variant:"primary",disabled:lt,onClick:()=>Fo(od),children:I.length>0?i.mergeAnyway:i.merge})]}),ki=Ce==="merging"?i.merging:Ce==="merged"||Ce==="landed"?c.mergeInto(ct,vt?.slice(0,7)):v.length>0&&t?.open?i.sent(Xn(v)):L?i.mergeHint(n.commit?.slice(0,7)??"",ct,n.check!==void 0):o&&O.length>0&&i.commentHint;return(0,ce.jsxs)("footer",{ref:wi,tabIndex:-1,className:"cs-review-foot",children:[h&&(0,ce.jsxs)("div",{className:"cs-stack cs-review-panel",children:[(0,ce.jsx)(Wn,{action:h.action,onTakenBack:r,onClose:()=>g(void 0),children:a.done(h.undone)},h.action),(0,ce.jsx)(So,{files:h.left})]}),(0,ce.jsx)(B,{error:l.error}),u==="changes"&&o?(0,ce.jsx)(Cc,{subject:e,comments:o,busy:lt,onSend:sd,onCancel:Zn}):u==="undo"?(0,ce.jsx)(Ac,{subject:e,onUndone:id,onCancel:Zn}):u==="discard"&&_e?(0,ce.jsxs)(ce.Fragment,{children:[(0,ce.jsxs)("p",{className:"cs-lead",children:[i.discardHint," ",_e.length>0&&(0,ce.jsx)(S,{children:c.endsToo(Xn(_e))})]}),(0,ce.jsxs)("div",{className:"cs-actions",children:[(0,ce.jsx)(x,{variant:"ghost",onClick:Zn,children:c.keep}),(0,ce.jsx)(x,{variant:"primary",disabled:lt,onClick:()=>Fo(rd),children:i.confirmDiscard})]})]}):(0,ce.jsxs)(ce.Fragment,{children:[(0,ce.jsx)("p",{className:"cs-lead cs-soft",role:"status",children:ki&&(0,ce.jsx)(S,{children:ki})}),ad]})]})}var sn=require("react");var rn=require("react");var xe=require("react/jsx-runtime"),Vu=20,Wu=300;function ri({kind:e,role:t,doubt:n,isBrief:o=!1}){let{review:r}=f();return(0,xe.jsxs)(xe.Fragment,{children:[e!=="changed"&&!(o&&(t||e==="added"))&&(0,xe.jsx)(A,{tone:e==="deleted"?"error":"quiet",children:r.kinds[e]}),t&&(0,xe.jsx)(A,{tone:t==="test"&&e==="added"?"ongoing":"warning",children:r.roles[t]}),n&&!o&&(0,xe.jsx)(A,{tone:"warning",children:r.doubts[n]})]})}function Oc({file:e,first:t,load:n,comments:o,findings:r}){let{review:s,loading:i,board:c}=f(),a=D(),l=(0,rn.useRef)(null),[d,p]=(0,rn.useState)(t),[u,m]=(0,rn.useState)(!0),{path:v,from:y,added:h=0,removed:g=0}=e;async function b(){let L=d?.rows??[],z=await n(v,L.length);p({...z,rows:[...L,...z.rows]})}let N=(0,rn.useRef)(()=>{});(0,rn.useEffect)(()=>{N.current=()=>a.attempt(b)}),(0,rn.useEffect)(()=>{if(t||!l.current)return;let L=new IntersectionObserver(z=>{z.some(({isIntersecting:_e})=>_e)&&(L.disconnect(),N.current())});return L.observe(l.current),()=>L.disconnect()},[t]);let O=Vu*Math.min(h+g+2,Wu),I=d?.notes.map(L=>s.notes[L])??[];return d?.rows.length===0&&I.length===0&&I.push(y?s.onlyRenamed:s.emptyFile),(0,xe.jsxs)("section",{ref:l,className:"cs-file","aria-label":v,children:[(0,xe.jsxs)("header",{className:"cs-row cs-wrap",children:[(0,xe.jsxs)("button",{type:"button",className:"cs-row cs-task-title","aria-expanded":u,onClick:()=>m(!u),children:[(0,xe.jsx)(Bt,{size:12,className:"cs-chevron"}),(0,xe.jsx)("bdi",{className:"cs-path",children:Ee(y?`${y} → ${v}`:v)})]}),(0,xe.jsx)(ri,{...e}),(0,xe.jsx)("span",{className:"cs-actions",children:(0,xe.jsx)(Ln,{...e})})]}),u&&I.length>0&&(0,xe.jsx)("p",{className:"cs-faint",children:I.join(" ")}),u&&r.filter(({line:L})=>!L).map((L,z)=>(0,xe.jsx)(mo,{finding:L},z)),u&&d&&(0,xe.jsx)(Er,{path:v,rows:d.rows,comments:o,findings:r}),u&&!d&&!a.error&&(0,xe.jsx)("p",{className:"cs-faint",style:{height:O},children:i}),(0,xe.jsx)(B,{error:a.error}),u&&(d?d.more>0:a.error!==void 0)&&(0,xe.jsx)("button",{type:"button",className:"cs-more",disabled:a.busy,onClick:()=>a.attempt(b),children:d?s.moreRows(d.more):c.tryAgain})]})}var Re=require("react/jsx-runtime"),Oo=50,Bu=10;function Ic({subject:e,review:{version:t,files:n,first:o,reviewer:r},comments:s}){let{page:i}=R(),{review:c,board:a}=f(),[l,d]=(0,sn.useState)(""),[p,u]=(0,sn.useState)(),m=(0,sn.useRef)(null),v=(0,sn.useMemo)(()=>n.filter(({path:N,from:O,role:I})=>Ft(l,N,O,I&&c.roles[I])),[n,l,c]),y=r?.findings.filter(({fate:N})=>N!=="mended")??[],h=p??0,g=v.slice(h,h+Oo);(0,sn.useEffect)(()=>{p!==void 0&&m.current?.scrollIntoView()},[p]);let b=v.length>Oo&&(0,Re.jsxs)("div",{className:"cs-row cs-wrap cs-pager",children:[(0,Re.jsx)("span",{className:"cs-faint cs-grow",children:c.range(h+1,h+g.length,v.length)}),(0,Re.jsx)(x,{disabled:h===0,onClick:()=>u(h-Oo),children:c.previous}),(0,Re.jsx)(x,{disabled:h+Oo>=v.length,onClick:()=>u(h+Oo),children:c.next})]});return(0,Re.jsxs)("div",{className:"cs-files",children:[(0,Re.jsxs)("nav",{className:"cs-stack","aria-label":c.fileList,children:[n.length>=Bu&&(0,Re.jsx)(ut,{className:"cs-input",icon:(0,Re.jsx)(Qo,{size:14}),"aria-label":c.filter,placeholder:c.filter,value:l,onChange:N=>{d(N.target.value),u(void 0)}}),(0,Re.jsx)("ul",{children:g.map((N,O)=>{let[,I="",L=""]=/^(.*\/)?(.*)$/s.exec(Ee(N.path))??[];return(0,Re.jsx)("li",{children:(0,Re.jsxs)("button",{type:"button",className:"cs-row cs-task-title",title:I+L,onClick:()=>m.current?.children[O]?.scrollIntoView(),children:[(0,Re.jsxs)("span",{className:"cs-grow",children:[(0,Re.jsx)("bdi",{className:"cs-name",children:L}),I&&(0,Re.jsx)("bdi",{className:"cs-faint cs-one-line",children:I})]}),(0,Re.jsx)(ri,{...N,isBrief:!0}),(0,Re.jsx)(Ln,{...N})]})},N.path)})}),b]}),(0,Re.jsxs)("div",{ref:m,className:"cs-stack cs-diffs",children:[g.map(N=>(0,Re.jsx)(Oc,{file:N,first:N===n[0]?o:void 0,load:(O,I)=>ne(i,"diff",{subject:e,version:t,path:O,from:I}),comments:s,findings:y.filter(({path:O})=>O===N.path)},N.path)),g.length===0&&(0,Re.jsx)("p",{className:"cs-placeholder",children:a.noMatch}),b]})]})}var M=require("react/jsx-runtime"),si=new WeakMap;function ju(e){return si.has(e)||si.set(e,e.commit??String(performance.now())),si.get(e)??""}function Hu({review:e,work:t}){let{review:n,taskStatus:o}=f(),{source:r,files:s,check:i,doubts:c,reviewer:a,leftOut:l,leftOutMore:d,canMerge:p}=e,u=D(),m=on(t?.id??"").filter(({status:g})=>g==="completed"),v=g=>s.reduce((b,N)=>b+(N[g]??0),0),y=l.find(({reason:g})=>oc(g.code)),h=t?.merge?.state==="refused"?t.merge.reason:void 0;return(0,M.jsxs)("div",{className:"cs-stack",children:[(0,M.jsxs)("div",{className:"cs-row cs-wrap",children:[t&&t.status!=="completed"&&(0,M.jsx)(A,{tone:Oe[t.status],children:o[t.status]}),t&&(0,M.jsx)(Ht,{work:t}),t&&"proof"in t&&(0,M.jsx)(On,{...t}),(0,M.jsx)(cr,{files:s.length,added:v("added"),removed:v("removed")}),t&&(0,M.jsx)(jt,{work:t,action:u})]}),(0,M.jsx)(B,{error:u.error}),r==="shared"&&(0,M.jsx)("p",{className:"cs-faint",children:n.shared}),r==="commit"&&t?.open&&(0,M.jsx)("p",{className:"cs-faint",children:"worker"in t?n.savedSoFar:n.landedSoFar}),(0,M.jsx)(jn,{items:h?[h,...c]:c}),i&&(0,M.jsx)(Dr,{...i}),(0,M.jsx)(Pr,{tasks:m}),(0,M.jsx)(ir,{result:a}),(0,M.jsx)(zr,{files:l,more:d}),p&&t&&y&&(0,M.jsx)("p",{className:"cs-faint",children:(0,M.jsx)(ot,{children:n.includeHint(t.id,y.path)})})]})}function qu(e,t){let[n,o]=(0,wn.useState)(0),{value:r,error:s,stale:i}=ke("review",{subject:e},n),c=()=>o(u=>u+1),a=t?.merge?.state,l=r?.canMerge===!0&&a!=="merged"&&a!=="discarded",d=(0,wn.useRef)({version:t?.version,state:a});(0,wn.useEffect)(()=>{let u=d.current;d.current={version:t?.version,state:a},(u.state==="merging"&&a!=="merging"||u.version!==t?.version&&!l)&&o(v=>v+1)},[t?.version,a,l]);let p=l&&!i&&a!=="merging"&&t!==void 0&&t.version!==r.version;return{review:r,error:s,isOutdated:p,refresh:c}}function Pc({subject:e,onBack:t,closer:n}){let{review:o,loading:r,untitled:s}=f(),i=fn(e.kind==="work"?e.id:void 0),c=Jo(e.id),{review:a,error:l,isOutdated:d,refresh:p}=qu(e,i),u=Tc(e,a),m=Wt(e.id),v=(e.kind==="line"?m:a?.canAmend&&i?.note?.code!=="discarded")?u:void 0,y=(0,wn.useRef)(null);return(0,wn.useEffect)(()=>y.current?.focus(),[]),(0,M.jsxs)("div",{className:"cs-board-page cs-review",children:[(0,M.jsxs)("header",{className:"cs-board-head",children:[t&&(0,M.jsx)("button",{type:"button",className:"cs-icon-button","aria-label":o.toBoard,onClick:t,children:(0,M.jsx)(Zo,{size:14})}),(0,M.jsxs)("h2",{className:"cs-row",children:[(0,M.jsx)("span",{className:"cs-name",children:(0,M.jsx)(S,{children:i?.title??c??s})}),i&&(0,M.jsx)("span",{className:"cs-id",children:i.id})]}),n]}),d&&(0,M.jsxs)("div",{className:"cs-row cs-confirm cs-outdated",role:"alert",children:[(0,M.jsx)("p",{className:"cs-grow",children:o.outdated}),(0,M.jsx)(x,{onClick:p,children:o.refresh})]}),(0,M.jsxs)("div",{ref:y,className:"cs-board-body",tabIndex:-1,children:[(0,M.jsx)(B,{error:l}),!a&&!l&&(0,M.jsx)("p",{className:"cs-empty",children:r}),a&&(0,M.jsx)(Hu,{review:a,work:i}),v&&(0,M.jsx)(Pa,{comments:v}),a?.files.length===0&&(0,M.jsx)("p",{className:"cs-placeholder",children:a.source==="unrecorded"?o.unrecorded:o.noChanges}),a&&a.files.length>0&&(0,M.jsx)(Ic,{subject:e,review:a,comments:v},ju(a))]}),a&&(0,M.jsx)(Ec,{subject:e,work:i,review:a,comments:v,refresh:p})]})}var Io=require("react/jsx-runtime");function Gr({size:e}){return(0,Io.jsxs)("svg",{width:e,height:e,viewBox:"0 0 16 16",fill:"none",stroke:"currentColor",strokeWidth:"1.3",strokeLinecap:"round","aria-hidden":!0,children:[(0,Io.jsx)("rect",{x:"1.2",y:"1.2",width:"13.6",height:"13.6",rx:"3.2"}),(0,Io.jsx)("path",{d:"M4.9 4.9v4.2M8 4.9v6.2M11.1 4.9v2.2"})]})}var $e=require("react/jsx-runtime"),Uu=6;function Gu({sessionId:e,path:t,name:n,kind:o,purpose:r,waiters:s}){let{claims:i}=f(),c=D();return(0,$e.jsxs)("li",{className:"cs-claim",children:[(0,$e.jsxs)("div",{className:"cs-row",children:[(0,$e.jsx)("div",{className:"cs-grow",children:(0,$e.jsx)(X,{children:n})}),(0,$e.jsx)(x,{disabled:c.busy,onClick:()=>c.send("release-claim",{sessionId:e,path:t}),children:i.release})]}),(0,$e.jsxs)("div",{className:"cs-row cs-wrap cs-facts",children:[(0,$e.jsx)(G,{id:e}),(0,$e.jsx)(S,{children:r??i.kinds[o]})]}),s.length>0&&(0,$e.jsxs)("div",{className:"cs-row cs-wrap cs-facts",children:[(0,$e.jsx)("span",{"data-tone":"warning",children:i.waiting}),[...new Set(s)].map(a=>(0,$e.jsx)(G,{id:a},a))]}),(0,$e.jsx)(B,{error:c.error})]})}function Dc({query:e}){let{claims:t}=f(),n=pn(),o=(C("claims")??[]).filter(r=>Ft(e,r.name,r.purpose,r.sessionId,...[r.sessionId,...r.waiters].map(n))).sort((r,s)=>s.waiters.length-r.waiters.length);return o.length===0?null:(0,$e.jsxs)("section",{className:"cs-stack","aria-label":t.title,children:[(0,$e.jsxs)("header",{className:"cs-row cs-section-head",children:[(0,$e.jsx)("h3",{children:t.title}),(0,$e.jsx)("span",{className:"cs-faint",children:o.length})]}),(0,$e.jsx)("div",{className:"cs-panel",children:(0,$e.jsx)(je,{first:Uu,children:o.map(r=>(0,$e.jsx)(Gu,{...r},`${r.sessionId} ${r.path}`))})})]})}var qn=require("react/jsx-runtime");function zc(){let{losses:e,say:t}=f(),n=q(({sections:o})=>o.changes?.gaps)??[];return n.length===0?null:(0,qn.jsx)(Ie,{label:e.gaps(n.length),children:n.map(({root:o,gap:r})=>(0,qn.jsxs)("p",{className:"cs-soft",children:[(0,qn.jsx)(X,{children:o})," ",(0,qn.jsx)(S,{children:t(r)})]},`${o} ${r.code}`))})}var Un=require("react/jsx-runtime");function Kr({use:e,spelledOut:t=!1}){let n=f(),o=et(e.tokens);if(!e.window)return(0,Un.jsx)("span",{className:"cs-meter",children:n.context.tokens(o)});let r=Math.min(100,Math.round(100*e.tokens/e.window)),s=n.context.of(o,et(e.window));return(0,Un.jsxs)("span",{className:"cs-meter",title:`${n.context.label}: ${s}`,children:[(0,Un.jsx)("span",{className:"cs-meter-bar",role:"meter","aria-label":n.context.label,"aria-valuenow":r,children:(0,Un.jsx)("span",{style:{width:`${r}%`}})}),r,"%",t&&` · ${s}`]})}var Yr=require("react");var Gn=require("react/jsx-runtime"),Ku=1500;function ii({label:e,children:t,...n}){return(0,Gn.jsx)(Xo,{label:e,side:"bottom",children:(0,Gn.jsx)("button",{type:"button",className:"cs-icon-button","aria-label":e,...n,children:t})})}function Kn({id:e}){let t=f(),[n,o]=(0,Yr.useState)(!1);return(0,Yr.useEffect)(()=>{let r=n?setTimeout(()=>o(!1),Ku):void 0;return()=>clearTimeout(r)},[n]),(0,Gn.jsx)(ii,{label:n?t.copied:t.copyId,onClick:()=>{ea(e).then(o)},children:n?(0,Gn.jsx)(Dn,{size:14}):(0,Gn.jsx)(ta,{size:14})})}var j=require("react/jsx-runtime"),Yu=8,Lc=Object.keys(po);function Ju({line:e,task:t,dismissed:n}){let o=f(),r=D(),{sessionId:s,status:i,context:c,earlier:a}=e,l=ho(),d=q(({sections:m})=>m.changes?.uncommitted[e.id]??0),p=q(({sections:m})=>m.claims?.find(({waiters:v})=>v.includes(s))?.name),u=t?`${t.id} ${t.title}`:e.doing;return(0,j.jsxs)("li",{className:"cs-line",children:[(0,j.jsxs)("div",{className:"cs-row",children:[(0,j.jsx)(St,{tone:po[i]}),(0,j.jsx)(G,{id:s}),e.leader&&(0,j.jsx)(A,{children:"Leader"}),e.inWorktree&&(0,j.jsx)(A,{children:o.cards.worktree}),(0,j.jsxs)("div",{className:"cs-actions",children:[n&&(0,j.jsx)(Cn,{of:n,action:r}),(0,j.jsx)(Kn,{id:s})]})]}),u&&!e.title?.startsWith(u)&&(0,j.jsx)("p",{className:"cs-soft cs-one-line",title:_(u),children:(0,j.jsx)(S,{children:u})}),(0,j.jsxs)("div",{className:"cs-row cs-wrap cs-facts",children:[(0,j.jsx)("span",{"data-tone":t?.isChecking?"ongoing":po[i],children:t?.isChecking?o.tasks.checking:o.lineStatus[i]}),p&&(0,j.jsx)("span",{"data-tone":"warning",children:(0,j.jsx)(S,{children:o.board.waitsForFile(p)})}),(0,j.jsx)(Kt,{time:e.activeAt}),c&&(0,j.jsx)(Kr,{use:c}),l&&!e.leader&&!e.inWorktree&&(0,j.jsx)("button",{type:"button",className:"cs-link",onClick:()=>l({kind:"line",id:s}),children:o.board.changes(d)})]}),a.length>0&&(0,j.jsxs)("div",{className:"cs-row cs-wrap cs-facts",children:[o.board.earlier,a.map(m=>(0,j.jsx)(G,{id:m},m))]}),(0,j.jsx)(B,{error:r.error})]})}function Xu(e,t){let n=po[e.status]==="quiet";return Lc.indexOf(e.status)-Lc.indexOf(t.status)||(n?t.activeAt-e.activeAt:0)}function _c({query:e}){let{board:t}=f(),n=C("interruptions")?.filter(({cut:p})=>!p),o=C("tasks")?.filter(p=>p.open),r=pn(),s=C("moreLines")??0,{value:i=[]}=ke("find-lines",s>0&&e?{query:e}:null),c=({sessionId:p})=>{let u=o?.filter(m=>m.worker===p);return u?.find(m=>m.status!=="waiting")??u?.[0]};function a(p){let{title:u,workspace:m,folder:v,doing:y,sessionId:h,earlier:g}=p,b=e?c(p):void 0;return Ft(e,u,m??v,y,h,b?.id,b?.title,...g.map(r))}let l=[...e?i:[],...C("lines")??[]],d=[...new Map(l.map(p=>[p.id,p])).values()].filter(a).sort(Xu);return(0,j.jsxs)("section",{className:"cs-stack","aria-label":t.lines,children:[(0,j.jsx)("header",{className:"cs-row cs-section-head",children:(0,j.jsx)("h3",{children:t.lines})}),d.length===0&&(0,j.jsx)("p",{className:"cs-placeholder",children:e?t.noMatch:t.noLines}),Array.from(Map.groupBy(d,p=>p.folder),([p,u])=>(0,j.jsxs)("section",{className:"cs-panel","aria-label":u[0]?.workspace??p,children:[(0,j.jsxs)("h4",{className:"cs-row",title:p,children:[(0,j.jsx)(na,{size:14}),(0,j.jsx)("span",{className:"cs-name",children:(0,j.jsx)(S,{children:u[0]?.workspace??p})}),(0,j.jsx)("span",{className:"cs-faint",children:u.length})]}),(0,j.jsx)(je,{first:Yu,children:u.map(m=>(0,j.jsx)(Ju,{line:m,task:c(m),dismissed:n?.find(v=>v.sessionId===m.sessionId)},m.id))})]},p)),s>0&&!e&&(0,j.jsx)("p",{className:"cs-faint",children:t.moreLines(s)})]})}var Lt=require("react/jsx-runtime"),Zu=10;function Qu({action:e,kind:t,at:n,root:o,files:{names:r,more:s}}){let{undo:i,losses:c}=f(),a=(0,Lt.jsxs)("div",{className:"cs-row cs-wrap cs-facts",title:o,children:[(0,Lt.jsx)(Kt,{time:n}),r.map((l,d)=>(0,Lt.jsx)(X,{children:Ee(l)},d)),s>0&&(0,Lt.jsxs)("span",{children:["+",s]})]});return(0,Lt.jsx)("li",{className:"cs-loss",children:(0,Lt.jsx)(Wn,{action:e,details:a,children:(t==="undo"?i.done:c.restored)(r.length+s)})})}function Mc(){let{undo:e}=f(),t=q(({sections:n})=>n.changes?.reversible)??[];return t.length===0?null:(0,Lt.jsx)(Ie,{label:e.reversible(t.length),children:(0,Lt.jsx)(je,{first:Zu,children:t.map(n=>(0,Lt.jsx)(Qu,{...n},n.action))})})}var Po=require("react");var ai=["failed","finished","merged"],Fc=k({at:$(),outcomes:wt(w(),w()),tokens:wt(w(),$())});function Jr({status:e,merge:t}){return t?.state==="merged"?"merged":e==="failed"?"failed":e==="completed"?"finished":void 0}function Vc(e){return`${Jr(e)} ${e.at}`}function ep({plans:e=[],tasks:t=[]}){let n=new Set(e.flatMap(({id:o,open:r})=>r?o:[]));return[...e,...t.filter(({plan:o})=>!o||n.has(o))].filter(Jr)}function Wc(e,t){let{plans:n=[],tasks:o=[],tokens:r={}}=e,s=[...n,...o].filter(Jr);return{at:t,outcomes:Object.fromEntries(s.map(i=>[i.id,Vc(i)])),tokens:r}}function Bc(e,t){let n=ep(t).filter(r=>e.outcomes[r.id]!==Vc(r)),o=Object.entries(t.tokens??{}).map(([r,s])=>Math.max(0,s-(e.tokens[r]??0)));return{...Object.groupBy(n,r=>Jr(r)??"finished"),tokens:o.reduce((r,s)=>r+s,0)}}var Ct=require("react/jsx-runtime"),jc="last-look",ci=5,tp={failed:"error",finished:"done",merged:"ongoing"};function Hc(){let{feed:e}=R(),{since:t,more:n,context:o}=f(),r=ho(),[s]=(0,Po.useState)(()=>H(se(Fc,{at:0,outcomes:{},tokens:{}}),Sr(jc))),[i]=(0,Po.useState)(()=>Bc(s,e.get().sections));return(0,Po.useEffect)(()=>{function c(){let{sections:a}=e.get();a.tasks&&Tr(jc,Wc(a,Date.now()))}return window.addEventListener("pagehide",c),()=>{window.removeEventListener("pagehide",c),c()}},[e]),ai.some(c=>i[c])?(0,Ct.jsxs)("section",{className:"cs-stack cs-since","aria-label":t.title,children:[(0,Ct.jsxs)("header",{className:"cs-row cs-wrap",children:[(0,Ct.jsx)("strong",{children:t.title}),s.at>0&&(0,Ct.jsx)(Kt,{time:s.at}),i.tokens>0&&(0,Ct.jsx)("span",{className:"cs-actions cs-faint",children:o.tokens(et(i.tokens))})]}),ai.map(c=>{let a=i[c]??[];return a.length>0&&(0,Ct.jsxs)("p",{className:"cs-row cs-wrap",children:[(0,Ct.jsx)(A,{tone:tp[c],children:t[c](a.length)}),a.slice(0,ci).map(({id:l,title:d})=>(0,Ct.jsx)("button",{type:"button",className:"cs-name cs-link",title:_(d),onClick:()=>r?.({kind:"work",id:l}),children:(0,Ct.jsx)(S,{children:d})},l)),a.length>ci&&(0,Ct.jsx)("span",{className:"cs-faint",children:n(a.length-ci)})]},c)})]}):null}var ze=require("react/jsx-runtime"),np=8,op=3,rp=5,sp=Object.keys(Oe);function ip({leader:e,tasks:t}){let n=f(),o=Map.groupBy(t,r=>r.status);return(0,ze.jsxs)("li",{className:"cs-panel",children:[(0,ze.jsxs)("h4",{className:"cs-row",children:[(0,ze.jsx)(Dt,{size:14}),(0,ze.jsx)(G,{id:e}),(0,ze.jsx)("span",{className:"cs-faint",children:t.length})]}),(0,ze.jsx)(qr,{tasks:t}),sp.map(r=>{let s=o.get(r);if(!s)return null;let i=s.some(c=>c.open);return(0,ze.jsxs)("section",{className:"cs-status-group","aria-label":n.taskStatus[r],children:[(0,ze.jsxs)("h5",{className:"cs-row",children:[(0,ze.jsx)(St,{tone:Oe[r]}),n.taskStatus[r],(0,ze.jsx)("span",{className:"cs-faint",children:s.length})]}),(0,ze.jsx)(je,{first:i?np:op,children:(i?s:s.sort((c,a)=>a.at-c.at)).map(c=>(0,ze.jsx)(Hn,{task:c},c.id))})]},r)})]})}function qc({query:e}){let{board:t}=f(),n=pn(),o=!!C("plans")?.length,r=C("tasks")?.filter(a=>!a.plan),s=r?.filter(a=>Ft(e,a.title,a.id,n(a.leader),n(a.worker)));if(o&&r?.length===0||!s)return null;let i=a=>Number(a.some(l=>l.open)),c=[...Map.groupBy(s,a=>a.leader)].reverse().sort(([,a],[,l])=>i(l)-i(a));return(0,ze.jsxs)("section",{className:"cs-stack cs-tasks","aria-label":t.tasks,children:[(0,ze.jsx)("header",{className:"cs-row cs-section-head",children:(0,ze.jsx)("h3",{children:t.tasks})}),s.length===0?(0,ze.jsx)("p",{className:"cs-placeholder",children:e?t.noMatch:t.noTasks}):(0,ze.jsx)(je,{first:rp,children:c.map(([a,l])=>(0,ze.jsx)(ip,{leader:a,tasks:l},a))})]})}var Y=require("react/jsx-runtime");function ap({query:e}){let{board:t,loading:n}=f(),o=q(i=>i.link),r=q(({sections:i})=>i.lines!==void 0),s=q(({sections:i})=>!i.lines?.length&&!i.tasks?.length&&!i.claims?.length&&!i.changes?.reversible.length&&qt(i).length===0);return o==="loading"?(0,Y.jsx)("p",{className:"cs-empty",children:n}):!r||s&&o==="offline"?null:s?(0,Y.jsxs)("div",{className:"cs-empty",children:[(0,Y.jsx)(Gr,{size:32}),(0,Y.jsx)("strong",{children:t.empty}),(0,Y.jsx)("p",{children:t.emptyHint})]}):(0,Y.jsxs)("div",{className:"cs-board-content","data-stale":o==="offline",children:[(0,Y.jsx)(Hc,{}),(0,Y.jsx)(vc,{}),(0,Y.jsx)(bc,{query:e}),(0,Y.jsxs)("div",{className:"cs-columns",children:[(0,Y.jsxs)("div",{className:"cs-column",children:[(0,Y.jsx)(_c,{query:e}),(0,Y.jsx)(Dc,{query:e}),(0,Y.jsx)(Mc,{}),(0,Y.jsx)(zc,{})]}),(0,Y.jsx)(qc,{query:e})]})]})}function Uc({review:e,isReviewOnly:t}){let{board:n,review:o,close:r}=f(),{board:s}=R().memory,i=hn();xa(i);let c=(0,Xt.useRef)(null),[a,l]=(0,Xt.useState)(""),d=(0,Xt.useCallback)(()=>{i.current?.close(),s.set(void 0)},[s,i]),p=t?d:()=>s.set({});(0,Xt.useEffect)(()=>i.current?.showModal(),[i]),(0,Xt.useEffect)(()=>c.current?.focus(),[e]),(0,Xt.useEffect)(()=>{function m(v){!e||v.key!=="Escape"||v.isComposing||(v.preventDefault(),v.stopPropagation(),v.repeat||p())}return window.addEventListener("keydown",m,!0),()=>window.removeEventListener("keydown",m,!0)});let u=(0,Y.jsx)("button",{type:"button",className:"cs-icon-button","aria-label":r,onClick:d,children:(0,Y.jsx)(mn,{size:14})});return(0,Y.jsx)("dialog",{ref:i,className:"cs cs-board cs-steadied","data-review":e!==void 0,"aria-label":e?o.title:n.title,onCancel:d,onClose:()=>s.set(void 0),onMouseDown:m=>m.target===m.currentTarget&&d(),children:(0,Y.jsxs)(xo.Provider,{value:d,children:[e&&(0,Y.jsx)(Pc,{subject:e,onBack:t?void 0:p,closer:u},e.id),!t&&(0,Y.jsxs)("div",{className:"cs-board-page",hidden:e!==void 0,children:[(0,Y.jsxs)("header",{className:"cs-board-head",children:[(0,Y.jsx)("h2",{children:n.title}),(0,Y.jsx)(ut,{className:"cs-input",icon:(0,Y.jsx)(Qo,{size:14}),"aria-label":n.filter,placeholder:n.filter,value:a,onChange:m=>l(m.target.value)}),u]}),(0,Y.jsxs)("div",{ref:c,className:"cs-board-body",tabIndex:-1,children:[(0,Y.jsx)(Rr,{}),(0,Y.jsx)(ka,{}),(0,Y.jsx)(ap,{query:a})]})]})]})})}var _t=require("react/jsx-runtime");function Gc({wide:e}){let{board:t}=f(),{board:n}=R().memory,o=ie(n),r=q(({link:c,sections:a})=>c==="online"?qt(a).length:0),s=q(wa),i=r>0?t.withCount(r):s?t.withProblem:t.title;return(0,_t.jsxs)(_t.Fragment,{children:[(0,_t.jsx)(Xo,{label:i,disabled:e||o!==void 0,children:(0,_t.jsxs)("button",{type:"button",className:"cs cs-board-button","data-wide":e,"aria-label":i,"aria-haspopup":"dialog",onClick:()=>n.set({}),children:[(0,_t.jsx)(Gr,{size:e?16:18}),e&&(0,_t.jsx)("span",{className:"cs-grow",children:t.title}),(r>0||s)&&(0,_t.jsx)("span",{className:"cs-badge","data-tone":r>0?"warning":"error",children:r>99?"99+":r||"!"})]})}),o&&(0,_t.jsx)(Uc,{...o})]})}var Kc=`/*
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
`;var Yc=`.cs-card {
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
`;var Yn=require("react/jsx-runtime");function Xr(e,t,n,{turn:o,callId:r,result:s}){let i=R().page.sessions.current(),c=s?.wasCutOff&&i&&e?{sessionId:i,turn:o,callId:r,title:n}:null,{value:a}=ke("dispatched",c,e?.length),l=s?.wasCutOff?a?.neverRan:s?.isError;return{work:e?.find(d=>d.id===(a?.id??t)),hasFailed:l===!0}}function Zr({work:e,hasFailed:t,result:n}){let{taskStatus:o,cards:r}=f();return e?(0,Yn.jsx)(A,{tone:Oe[e.status],children:o[e.status]}):t?(0,Yn.jsx)(A,{tone:"error",children:r.notDispatched}):n?.wasCutOff&&(0,Yn.jsx)(A,{tone:"warning",children:r.cutOff})}function Qr({result:e}){return!e?.isError||e.wasCutOff?null:(0,Yn.jsx)("p",{className:"cs-soft",children:(0,Yn.jsx)(S,{children:e.text.replace(/^Error: /,"")})})}var es=require("react/jsx-runtime");function He({label:e,items:t}){let n=t.filter(Boolean);return n.length===0?null:(0,es.jsx)(Te,{label:e,children:(0,es.jsx)("div",{className:"cs-chips",children:n.map((o,r)=>(0,es.jsx)(X,{children:o},r))})})}var Ne=require("react/jsx-runtime");function Jc(e){let{args:t,result:n}=e,o=f(),r=Fn({title:ue,brief:ue,session_id:ue,check:ue,setup:ue,teardown:ue,isolation:ue,paths:pt,after:pt},t),s=Fn({task_id:ue,session_id:ue},n?.text??""),{work:i,hasFailed:c}=Xr(C("tasks"),s.task_id,r.title,e),a=i?.id??s.task_id,l=i?i.worker:s.session_id||r.session_id,d=(0,Ne.jsxs)("div",{className:"cs-stack",children:[(0,Ne.jsx)("div",{className:"cs-text",children:_(r.brief)}),(0,Ne.jsx)(He,{label:o.cards.setup,items:[r.setup]}),(0,Ne.jsx)(He,{label:o.cards.teardown,items:[r.teardown]}),(0,Ne.jsx)(He,{label:o.cards.check,items:[r.check]}),(0,Ne.jsx)(He,{label:o.cards.paths,items:r.paths}),(0,Ne.jsx)(He,{label:o.cards.after,items:r.after})]});return(0,Ne.jsxs)("article",{className:"cs cs-card","aria-label":o.cards.dispatch,children:[(0,Ne.jsxs)("header",{className:"cs-row",children:[(0,Ne.jsx)(Dt,{size:14}),(0,Ne.jsx)("span",{className:"cs-soft cs-fixed",children:l?o.cards.taskFor:o.cards.taskForNew}),l&&(0,Ne.jsx)(G,{id:l})]}),(0,Ne.jsxs)("div",{className:"cs-card-title",children:[(0,Ne.jsx)("strong",{children:(0,Ne.jsx)(S,{children:r.title})}),a&&(0,Ne.jsx)("span",{className:"cs-id",children:a}),r.isolation==="worktree"&&(0,Ne.jsx)(A,{children:o.cards.worktree}),(0,Ne.jsx)(Zr,{work:i,hasFailed:c,result:n})]}),(0,Ne.jsx)(Qr,{result:n}),(0,Ne.jsx)(Ie,{label:o.cards.brief,children:d})]})}var sl=require("react");function Xc(e){return e.slice(0,e.indexOf("-"))}var dp=/^(?<headline>[^\n]*)\n<coordination-mail kind="(?<kind>\w+)" from="(?<from>[^"\n]*)"(?: task="(?<task>[^"\n]*)")?>\n[^\n]*\n(?<body>(?:> [^\n]*\n)*)(?<rest>[^]*)<\/coordination-mail>$/,Zc=/^<person-said n="\d+"(?: answering=("(?:[^"\\]|\\.)*"))?>([^]*?)<\/person-said>$/gm,up=/^The plan that the person approved\b.*$/m,pp=/"(?:[^"\\]|\\.)*"/g;function li(e){return Array.from(e.matchAll(/^> (.*)$/gm),t=>t[1]).join(`
`)}function ts(e){let t=dp.exec(e)?.groups;if(!t)return;let{headline:n="",kind:o="",from:r="",task:s,body:i="",rest:c=""}=t,a=c.replace(Zc,""),[l="",d=""]=a.split(up);try{return{kind:o,from:r,task:s,names:(n.match(pp)??[]).map(p=>JSON.parse(p)),body:li(i),requests:Array.from(c.matchAll(Zc),([,p,u=""])=>({text:u,question:p&&JSON.parse(p)})),quoted:li(l),approvedPlan:li(d),data:Object.fromEntries(Array.from(a.matchAll(/^(\w+): ([[{"].*)$/gm),([,p,u=""])=>[p,JSON.parse(u)]))}}catch{return}}var ol=require("react");var Qc=se(wt(w(),P(kt())),{});function el(e){let[t,n]=typeof e=="number"?["exited",{exitCode:e}]:[e].flat(),o=Ue(Fr,{code:t,params:n});return o.success?o.output:void 0}function di(e,t,n=""){let o=t(e,n);return o!==void 0?o:Array.isArray(e)?e.map(r=>di(r,t,n)):typeof e!="object"||e===null?e:Object.fromEntries(Object.entries(e).map(([r,s])=>[r,di(s,t,r)]))}function Do({codes:e,...t}){let n=new Map(Object.entries(H(Qc,e)).map(([r,s])=>[r,[...s]]));return di(t,(r,s)=>typeof r=="string"&&n.has(s)?el(n.get(s)?.shift()):void 0)}function tl(e,{codes:t}){return H(Qc,t)[e]?.flatMap(n=>el(n)??[])??[]}var le=require("react/jsx-runtime"),nl=k({open_todos:pt,changed_files:pt,stopped_by_the_handoff:pt,reminders_that_are_now_yours:pt,left_behind:se(P(Rt),[]),unfinished_goal:ue,tasks_that_report_to_you:se(P(k({id:w(),title:w()})),[])});function zo(e){return e.map((t,n)=>(0,le.jsx)(S,{children:t},n))}function ns({mail:e,text:t}){let{cards:n,evidence:o,say:r}=f(),s=n.package,i=H(nl,e.data),[c="",...a]=e.body.split(`
`),{heading:l}=Do({...e.data,heading:c.replace(/:$/,"")});return(0,le.jsxs)(le.Fragment,{children:[(0,le.jsx)(jn,{items:H(nl,Do(e.data)).left_behind}),(0,le.jsx)(Te,{label:r(H(Rt,l)),children:(0,le.jsx)(Qs,{phrases:tl("phrases",e.data),children:a.join(`
`)})}),(0,le.jsx)(mt,{label:s.requests,items:e.requests.map(({text:d,question:p},u)=>(0,le.jsxs)("div",{className:"cs-said",children:[p&&(0,le.jsx)("p",{className:"cs-faint",children:(0,le.jsx)(S,{children:p})}),(0,le.jsx)(Pt,{children:d})]},u))}),e.quoted&&(0,le.jsx)(Te,{label:s.task,children:(0,le.jsx)(Pt,{children:e.quoted})}),e.approvedPlan&&(0,le.jsx)(Te,{label:s.plan,children:(0,le.jsx)(Pt,{children:e.approvedPlan})}),(0,le.jsx)(mt,{label:s.goal,items:zo(i.unfinished_goal?[i.unfinished_goal]:[])}),(0,le.jsx)(mt,{label:s.todos,items:zo(i.open_todos)}),(0,le.jsx)(mt,{label:s.tasks,items:zo(i.tasks_that_report_to_you.map(({id:d,title:p})=>`${d} ${p}`))}),(0,le.jsx)(mt,{label:s.reminders,items:zo(i.reminders_that_are_now_yours)}),(0,le.jsx)(mt,{label:s.stopped,items:zo(i.stopped_by_the_handoff)}),(0,le.jsx)(He,{label:o.files,items:i.changed_files}),"left_out"in e.data&&(0,le.jsx)("p",{className:"cs-faint",children:s.leftOut}),(0,le.jsx)(Ie,{label:s.exact,children:(0,le.jsx)(Be,{code:!0,children:t})})]})}var Q=require("react/jsx-runtime"),fp=se(te(["peer","brief","report","notice","handoff","check"]),"notice"),mp=te(["review","findings","no-test"]),hp=k({status:te(Object.keys(Oe)),note:T(Rt),steering:T(Rt)}),yp=k({check:ue,folder:ue,paths_claimed_for_you:pt,cancelled_with_it:pt}),gp={peer:ra,brief:Dt,report:Dt,notice:Dt,check:Dt,handoff:uo};function rl({mail:e,text:t}){let n=f(),o=dt(mp,e.kind)?e.kind:void 0,r=o?"brief":H(fp,e.kind),s=gp[r],i=r==="report"?Wr:o?Be:Pt,{task:c,evidence:a}=(0,ol.useMemo)(()=>Do(e.data),[e]),l=H(se(T(hp),void 0),c),d=H(yp,e.data),p=fn(e.task),u=e.task?.startsWith("P-")===!0,m=r==="brief"?e.requests:[],v=m.length>0&&!e.body,y=r==="report"?n.plans.report:n.plans.update,h=o?n.cards.headings[o]:v?n.cards.fromYou:u?y:void 0,g=[l?.note,l?.steering].flatMap(b=>b?[n.say(b)]:[]);return(0,Q.jsxs)("article",{className:"cs cs-card","aria-label":h??n.cards.kinds[r],children:[(0,Q.jsxs)("header",{className:"cs-row cs-wrap",children:[(0,Q.jsxs)("div",{className:"cs-row cs-lead",children:[(0,Q.jsx)(s,{size:14}),(0,Q.jsx)("span",{className:"cs-soft cs-fixed",children:h??n.cards.from[r]}),!h&&(0,Q.jsx)(G,{id:e.from,fallback:e.names[e.task?1:0]}),!h&&(0,Q.jsx)(Kn,{id:e.from})]}),!v&&(0,Q.jsx)(A,{children:r==="check"||o&&o!=="findings"||u&&!e.body?n.cards.byPlugin:n.cards.notYou})]}),e.task&&(0,Q.jsxs)("div",{className:"cs-card-title",children:[(0,Q.jsx)("strong",{children:(0,Q.jsx)(S,{children:e.names[0]??""})}),(0,Q.jsx)("span",{className:"cs-id",children:e.task}),r==="check"&&(0,Q.jsx)(A,{tone:"error",children:n.evidence.verdicts.failed}),l&&(0,Q.jsx)(A,{tone:Oe[l.status],children:n.taskStatus[l.status]}),r==="report"&&p&&(0,Q.jsx)("span",{className:"cs-actions",children:(0,Q.jsx)(Ke,{id:p.id})})]}),g.length>0&&(0,Q.jsx)("p",{className:"cs-soft",children:(0,Q.jsx)(S,{children:g.join(" ")})}),r==="handoff"?(0,Q.jsx)(ns,{mail:e,text:t}):e.body&&r!=="check"&&(0,Q.jsx)(i,{children:e.body}),(0,Q.jsx)(mt,{label:n.cards.yourWords,items:m.map((b,N)=>(0,Q.jsx)("div",{className:"cs-said",children:(0,Q.jsx)(Pt,{children:b.text})},N))}),(0,Q.jsx)(He,{label:n.cards.check,items:[d.check]}),r==="check"&&e.body&&(0,Q.jsx)(Be,{code:!0,children:e.body}),(0,Q.jsx)(He,{label:n.cards.folder,items:[d.folder]}),(0,Q.jsx)(He,{label:n.cards.paths,items:d.paths_claimed_for_you}),(0,Q.jsx)(He,{label:n.cards.cancelledWithIt,items:d.cancelled_with_it}),(0,Q.jsx)(Vr,{data:a})]})}var Mt=require("react/jsx-runtime");function il({id:e}){return Xc(e)!=="presence"}function vp({text:e,summary:t}){let{cards:n}=f();return(0,Mt.jsxs)("article",{className:"cs cs-card","aria-label":n.notice,children:[(0,Mt.jsxs)("header",{className:"cs-row cs-wrap",children:[(0,Mt.jsx)(oa,{}),(0,Mt.jsx)("span",{className:"cs-soft cs-fixed",children:n.notice}),t&&(0,Mt.jsx)(S,{children:t})]}),(0,Mt.jsx)(Ie,{label:n.package.exact,startsOpen:!t,children:(0,Mt.jsx)(Be,{children:e})})]})}function al(e){let{text:t}=e,n=(0,sl.useMemo)(()=>ts(t),[t]);return n?(0,Mt.jsx)(rl,{mail:n,text:t}):(0,Mt.jsx)(vp,{...e})}var cl=require("react");var oe=require("react/jsx-runtime");function ll(e){let{args:t,result:n}=e,o=f(),{title:r,check:s,setup:i,teardown:c,tasks:a}=Fn({title:ue,check:ue,setup:ue,teardown:ue,tasks:gr},t),l=Fn({plan_id:ue},n?.text??""),{work:d,hasFailed:p}=Xr(C("plans"),l.plan_id,r,e),u=on(d?.id??""),[m,v]=(0,cl.useState)(),y=a.find(({id:g})=>g===m);function h(g){let b=u.find(({key:N})=>N===g.id);return b?(0,oe.jsxs)(oe.Fragment,{children:[(0,oe.jsx)(St,{tone:Oe[b.status]}),ar(b,o)]}):o.plans.taskNumber(a.indexOf(g)+1)}return(0,oe.jsxs)("article",{className:"cs cs-card","aria-label":o.plans.one,children:[(0,oe.jsxs)("header",{className:"cs-row",children:[(0,oe.jsx)(Dt,{size:14}),(0,oe.jsx)("span",{className:"cs-soft cs-grow",children:o.plans.one}),d&&(0,oe.jsx)(Ke,{id:d.id})]}),(0,oe.jsxs)("div",{className:"cs-card-title",children:[(0,oe.jsx)("strong",{children:(0,oe.jsx)(S,{children:r})}),(0,oe.jsx)("span",{className:"cs-id",children:d?.id??l.plan_id}),d&&!d.open?(0,oe.jsx)(Ht,{work:d}):(0,oe.jsx)(Zr,{work:d,hasFailed:p,result:n})]}),(0,oe.jsx)(Qr,{result:n}),d&&(0,oe.jsxs)("div",{className:"cs-row cs-wrap cs-facts",children:[(0,oe.jsx)(jr,{plan:d}),d.open&&(0,oe.jsx)(_n,{reviewer:d.reviewer})]}),n&&!(n.isError&&!d)&&(0,oe.jsx)(vr,{tasks:a,caption:h,chosen:m,onChoose:g=>v(g===m?void 0:g)}),y&&(0,oe.jsx)(wo,{heading:y.title,task:y}),(0,oe.jsx)(Ie,{label:o.plans.briefs,children:(0,oe.jsxs)("div",{className:"cs-stack",children:[(0,oe.jsx)(He,{label:o.cards.setup,items:[i]}),(0,oe.jsx)(He,{label:o.cards.teardown,items:[c]}),(0,oe.jsx)(He,{label:o.cards.check,items:[s]}),a.map((g,b)=>(0,oe.jsx)(wo,{heading:g.title,task:g},b))]})})]})}var an=require("react/jsx-runtime");function dl({id:e,label:t,children:n}){let o=No();return(0,an.jsx)(ii,{label:t,disabled:!Wt(e),onClick:()=>o(e),children:n})}function ul({sessionId:e}){let{handoff:t}=f(),n=C("handoffs"),o=n?.find(({to:s})=>s===e)?.from,r=n?.findLast(({from:s})=>s===e)?.to;return(0,an.jsxs)("span",{className:"cs cs-session-actions",children:[o&&(0,an.jsx)(dl,{id:o,label:t.earlier,children:(0,an.jsx)(Zo,{})}),r&&(0,an.jsx)(dl,{id:r,label:t.later,children:(0,an.jsx)(Bt,{})}),(0,an.jsx)(Kn,{id:e})]})}function wp({draft:e,hasAttachments:t}){return t||!/^\s*(?:$|\/handoff\b)/.test(e)}function pl({page:{sessions:e,composer:t},feed:n}){let o,r;function s(){if(!r)return;let{from:a,current:l,to:d}=r,p=t.get(),u=e.current()!==a||typeof p=="object"&&wp(p);!u&&(!p||!e.canOpen(l??d))||(r=void 0,u||e.open(l??d))}function i(){let{link:a,sections:l}=n.get();if(a!=="online")return;let d=o,{handoffs:p}=l;o=p&&new Set(p.map(({to:u})=>u)),d&&(r=p?.find(({from:u,to:m})=>u===e.current()&&!d.has(m))??r),s()}let c=[n.subscribe(i),e.subscribe(s),t.subscribe(s)];return()=>c.forEach(a=>a())}var os=require("react");var In=require("react/jsx-runtime");function Lo({icon:e,title:t,aside:n,actions:o,children:r}){let s=hn();return(0,In.jsxs)("section",{ref:s,className:"cs cs-strip cs-steadied","aria-label":t,children:[(0,In.jsxs)("div",{className:"cs-row cs-wrap cs-strip-head",children:[(0,In.jsxs)("div",{className:"cs-row cs-lead",children:[e,(0,In.jsx)("strong",{children:t}),n]}),o&&(0,In.jsx)("div",{className:"cs-actions",children:o})]}),r]})}var fe=require("react/jsx-runtime"),kp=250;function bp({sessionId:e,use:t,next:n}){let o=f(),[r,s]=(0,os.useState)(n);(0,os.useEffect)(()=>{let d=setTimeout(()=>s(n),kp);return()=>clearTimeout(d)},[n]);let{value:i,error:c,stale:a}=ke("handoff-preview",{sessionId:e,next:r},t.tokens),l=ts(i??"");return c?(0,fe.jsx)(B,{error:c}):(0,fe.jsx)("div",{className:"cs-stack cs-preview",tabIndex:0,"aria-busy":a||r!==n,children:l?(0,fe.jsx)(ns,{mail:l,text:i??""}):(0,fe.jsx)(Be,{children:i??o.loading})})}function xp({sessionId:e,use:t}){let{handoff:n}=f(),o=D(),[r,s]=Pn(`next ${e}`),i=()=>o.send("handoff",{sessionId:e,next:r});return(0,fe.jsxs)(Lo,{icon:(0,fe.jsx)(uo,{size:14}),title:n.due,actions:(0,fe.jsx)(Kr,{use:t,spelledOut:!0}),children:[(0,fe.jsx)("p",{className:"cs-soft cs-optional",children:n.explanation}),(0,fe.jsxs)("div",{className:"cs-row cs-wrap",children:[(0,fe.jsx)(ut,{className:"cs-lead cs-input","aria-label":n.next,placeholder:n.next,value:r,disabled:o.busy,onChange:c=>{s(c.target.value),o.clearError()},onKeyDown:c=>c.key==="Enter"&&!c.nativeEvent.isComposing&&i()}),(0,fe.jsxs)("div",{className:"cs-actions",children:[(0,fe.jsx)(x,{variant:"ghost",disabled:o.busy,onClick:()=>o.send("handoff-decline",{sessionId:e}),children:n.notNow}),(0,fe.jsx)(x,{variant:"primary",disabled:o.busy,onClick:i,children:n.handOff})]})]}),(0,fe.jsx)(B,{error:o.error}),(0,fe.jsx)(Ie,{label:n.preview,children:(0,fe.jsx)(bp,{sessionId:e,use:t,next:r})})]})}function Np({sessionId:e,successor:t}){let n=R(),{handoff:o}=f(),r=ie(n.page.composer),{draft:s="",setDraft:i}=typeof r=="object"&&r.sessionId===e?r:{},c=Wt(t),a=i&&c&&s.trim()&&(0,fe.jsx)(x,{variant:"primary",onClick:()=>{i(""),Ur(n,t,s)},children:o.moveDraft});return(0,fe.jsx)(Lo,{icon:(0,fe.jsx)(uo,{size:14}),title:o.movedTo,aside:(0,fe.jsx)(G,{id:t}),actions:a,children:(0,fe.jsx)("p",{className:"cs-soft",children:o.movedHint})})}function fl({sessionId:e}){let t=C("offers")?.[e],n=C("handoffs")?.find(({from:r,current:s})=>r===e&&s)?.current,o=q(({sections:r})=>r.interruptions?.some(s=>s.sessionId===e&&s.cut));return n?(0,fe.jsx)(Np,{sessionId:e,successor:n}):t&&!o?(0,fe.jsx)(xp,{sessionId:e,use:t}):null}var Sp=k({kind:We("approval"),sessionId:T(w()),toolName:w(),callId:T(w()),reason:T(w()),displayReason:se(k({en:T(w()),zh:T(w())}),{}),answer:At()}),Tp=Bo(w(),kt()),Rp=Bo(w(),k({pendingInteraction:kt()}));function rs(e){let t=Ue(Sp,e);if(!t.success)return;let{sessionId:n,toolName:o,callId:r,reason:s,displayReason:i,answer:c}=t.output,a=i.en??s;return{sessionId:n,tool:o,callId:r,reason:{en:a,zh:i.zh??a},async answer(l){try{return await c.call(e,l?"allowed-once":"rejected"),!0}catch{return!1}}}}function ui(e,t){function n(o){let r=new Map;for(let[s,i]of o){let c=i?t(i):void 0;c&&r.set(s,c)}return r}return e.follow("uiSession","uiSession.pendingInteractions",new Map,o=>o.pendingInteractions?{source:o.pendingInteractions,read:r=>n(H(Tp,r))}:{source:o.sessionStatus,read:r=>n(Array.from(H(Rp,r),([s,i])=>[s,i.pendingInteraction]))})}var pi=require("react");var $p=k({sessionId:w(),input:k({draft:w(),attachmentIds:T(P(kt()),[])}),inputActions:se(k({setDraft:T(At())}),{})});function ml(e){return function(n){return(0,pi.useEffect)(()=>{let o=Ue($p,n);if(!o.success)return e.set("unknown");let{sessionId:r,input:s,inputActions:i}=o.output,{setDraft:c}=i;e.set({sessionId:r,draft:s.draft,hasAttachments:s.attachmentIds.length>0,setDraft:c&&(a=>{xt("Writing a draft",()=>c(a))})})},[n]),(0,pi.useEffect)(()=>()=>e.set(void 0),[]),null}}var ss=class{constructor(t){this.ctx=t}ctx;gaps=new tt([]);#e=new Set;mark(t,n){let o=this.gaps.get();o.includes(t)===n&&this.gaps.set(n?o.filter(r=>r!==t):[...o,t])}fail(t,n){this.#e.has(t)||ao(`Using ${t}`,n),this.#e.add(t),this.mark(t,!1)}attempt(t,n){try{return n()}catch(o){this.fail(t,o);return}}use(t,n,o){this.mark(n,!1),this.ctx.inject([t],r=>{this.mark(n,!0);let s=this.attempt(n,()=>o(r[t]));r.effect(()=>()=>{this.mark(n,!1),s?.()})})}follow(t,n,o,r){let s=new tt(o);return this.use(t,n,i=>{let{source:c,read:a}=r(i),l=()=>{let p=this.attempt(n,()=>a(c.getSnapshot()));p!==void 0&&this.mark(n,!0),s.set(p??o)},d=c.subscribe(l);return l(),()=>{s.set(o),d()}}),s}};var hl=T(w()),Cp=k({kind:We("question"),questions:P(k({id:w(),question:w(),detail:hl,options:T(P(k({label:w(),description:hl})),[]),multiSelect:T(qe(),!1)})),answer:At(),engage:T(At())});function yl(e){let t=Ue(Cp,e);if(!t.success)return;let{questions:n,answer:o,engage:r}=t.output;return{items:n,engage:()=>{xt("Stopping a countdown",()=>r?.call(e))},async answer(s){try{return await o.call(e,{answers:s}),!0}catch{return!1}}}}var Ap=k({byId:vs(e=>typeof e=="object"&&e!==null)}),Ep=k({title:w()}),Op=k({retainedBy:k({mainView:Se($(),ms(1))})}),Ip=k({archivedSessionIds:P(w())});function Pp(e){return Object.keys(e).find(t=>dt(Op,e[t]))}function gl(e){let t=e.follow("sessions","sessions.list",{},({list:s})=>({source:s,read:i=>({...H(Ap,i).byId})})),n=e.follow("workspaces","workspaces.list",[],({list:s})=>({source:s,read:i=>H(Ip,i).archivedSessionIds})),o=new tt(void 0);e.use("uiWorkspace","uiWorkspace.openSession",s=>(o.set(s.openSession.bind(s)),()=>o.set(void 0)));let r=s=>o.get()!==void 0&&Object.hasOwn(t.get(),s)&&!n.get().includes(s);return{subscribe(s){let i=[t,n,o].map(c=>c.subscribe(s));return()=>i.forEach(c=>c())},current:()=>Pp(t.get()),titleOf(s){let i=t.get()[s];return dt(Ep,i)?i.title:void 0},canOpen:r,open:s=>r(s)&&e.attempt("uiWorkspace.openSession",()=>o.get()?.(s))}}var vl=se(wt(w(),kt()),{}),Dp=k({status:w(),value:vl,user:vl,writable:qe()}),zp=k({set:At(),unset:At()}),Lp={values:{},changed:[],writable:!1};function wl(e){let t,{get:n,subscribe:o}=e.follow("configForms","configForms.get",Lp,r=>(t=r.get(de),Ni(zp,t),{source:t,read(s){let{status:i,value:c,user:a,writable:l}=H(Dp,s);return{values:c,changed:Object.keys(a),writable:l&&i==="ready"}}}));return{get:n,subscribe:o,set:async(r,s)=>await(s===void 0?t?.unset(r):t?.set(r,s))===!0}}var Nl=Se(P(k({text:T(w(),"")})),Qt(e=>e.map(t=>t.text).join(""))),Sl=We("append"),_p=k({type:We("user/message"),surfaceOp:Sl,data:k({source:k({kind:We(Yi),summary:T(w())}),id:w(),content:Nl}),seq:$()}),Mp=["TOOL_OUTCOME_UNKNOWN","ABORTED"],Tl={turn:$(),step:$()},kl=k({type:We("tool/call"),data:k({...Tl,callId:w(),name:w(),arguments:w()})}),bl=k({type:We("tool/result"),surfaceOp:Sl,data:k({...Tl,message:k({source:k({callId:w()}),content:Nl,isError:T(qe(),!1)}),error:se(k({code:w()}),{code:""})})});function _o(e,t){let n=Ue(e,t,{abortEarly:!0});return n.success?n.output:void 0}function Rl(e,t){return({key:n,id:o,state:r,start:s})=>{if(!r||!s)return null;let{event:i,location:c}=s;return{key:n,id:o,kind:e,target:"chat",anchorSeq:i.seq,location:c,visibility:"visible",groupTree:t,data:r}}}function $l(e,t){function n(o){let r=_o(_p,o);if(!r)return;let{id:s,content:i,source:c}=r.data,a={id:s,text:i,summary:c.summary};return t(a)?{id:String(r.seq),message:a}:void 0}return{kind:e,target:"chat",match(o){let r=n(o);return r?{id:r.id,role:"start",exclusive:!0}:null},start:(o,{event:r})=>n(r)?.message??null,update:({state:o})=>o,buildViewNode:Rl(e,"input")}}function xl({turn:e,step:t},n){return`${e}/${t}/${n}`}function Cl(e,t){return{kind:e,target:"chat",match(n){let o=_o(kl,n)?.data;if(o)return o.name===t?{id:xl(o,o.callId),role:"start"}:null;let r=_o(bl,n)?.data;return r?{id:xl(r,r.message.source.callId),role:"update"}:null},start(n,{event:o}){let{arguments:r="",turn:s=0,callId:i=""}=_o(kl,o)?.data??{};return{args:r,turn:s,callId:i,result:void 0}},update({state:n},{event:o}){let r=_o(bl,o)?.data;if(!n||!r)return n;let{content:s,isError:i}=r.message;return{...n,result:{text:s,isError:i,wasCutOff:Mp.includes(r.error.code)}}},buildViewNode:Rl(e,"turn")}}var Al=require("react"),mi=require("react/jsx-runtime"),fi=class extends Al.Component{state={failed:!1};static getDerivedStateFromError(){return{failed:!0}}componentDidCatch(t){this.props.onError(t)}render(){return this.state.failed?null:this.props.children}};function El(e,t,n,o,r){function s(l){t.fail(n.name,l),a?.()}let i=l=>(0,mi.jsx)(fi,{onError:s,children:(0,mi.jsx)(o,{...l})});function c(){t.mark(n.name,!0);let l=t.attempt(n.name,()=>e.register(n,i)),d=l&&r?.();return()=>{d?.(),l?.()}}t.mark(n.name,!1);let a=t.attempt(n.name,()=>e.inject(n.name,c));return()=>a?.()}var is=require("react/jsx-runtime"),Ol=5,Il="uiConversation.events.register",hi="conversation.composer",Fp=k({sessionId:w()});function Pl(e){return t=>{let{sessionId:n}=H(Fp,t);return(0,is.jsx)(e,{sessionId:n},n)}}function Dl(e,t,n,o){let{css:r,SettingsCard:s,BoardButton:i,SessionActions:c,strips:a,tools:l,messages:d,approvals:p}=n,u=(y,h,g)=>El(e.slots,t,y,h,g);function m(y,h){let g=({node:b})=>(0,is.jsx)(h,{...b.data});t.use("uiConversation",Il,b=>u({name:"conversation.chat.node",key:y.kind},g,()=>t.attempt(Il,()=>b.events.register(y))??(()=>{})))}e.effect(()=>{let y=document.head.appendChild(document.createElement("style"));return y.textContent=r,()=>y.remove()}),u({name:"plugins.bundle.config",key:Os},s),u({name:"sidebar.footer.action",id:de},i),u({name:"conversation.session.header.utilities",id:de},Pl(c));for(let[y,h]of Object.entries(a))u({name:"conversation.input.dock",id:`${de}/${y}`,order:Ol},Pl(h));u({name:"conversation.input.dock",id:`${de}/composer`,order:Ol},o),m($l(`${de}/message`,d.shows),d.Card);for(let[y,h]of Object.entries(l))m(Cl(`${de}/${y}`,y),h);u({name:hi,select({pendingInteraction:y}){let h=rs(y);return h&&p.shows(h)?h:null}},({matched:y})=>(0,is.jsx)(p.Card,{approval:y},y.callId));function v(){if(t.gaps.get().includes(hi))return;u({name:hi,select:()=>null},()=>null)()}e.effect(()=>p.onChange(v))}var Vp=k({active:w()});function zl(e,t){e.inject(["slots"],n=>{xt("Starting",()=>{for(let o of t(Wp(n)))n.effect(()=>o)})})}function Wp(e){let t=new ss(e),n=new tt("unknown");return{language:t.follow("locale","locale","en",o=>({source:o,read:r=>H(Vp,r).active.startsWith("zh")?"zh":"en"})),sessions:gl(t),settings:wl(t),approvals:ui(t,rs),questions:ui(t,yl),composer:n,gaps:t.gaps,call:Bp,onReconnect:o=>e.on("connection/reset",o),mount:o=>Dl(e,t,o,ml(n))}}async function Bp(e,t,n){let o=await fetch(new URL(Ji,document.baseURI),{method:"POST",headers:{"content-type":"application/json"},body:JSON.stringify({action:e,payload:t}),signal:n});if(!o.ok)throw new Error(`DSH refused the call ${e} (HTTP ${o.status})`);return o.json()}var Ll=`/* Every colour is one of DSH's variables, so the plugin follows the light and the dark theme. */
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

.cs-proofs {
  display: grid;
  gap: 4px;
}

.cs-reviewer p,
.cs-remark p {
  overflow-wrap: anywhere;
  white-space: pre-wrap;
}

.cs-remark {
  display: grid;
  gap: 4px;
  padding: 6px 10px;
  border-left: 3px solid var(--dsw-alias-label-tertiary);
  background: color-mix(in srgb, var(--dsw-alias-label-tertiary) 8%, transparent);
}
.cs-remark[data-tone='warning'] {
  border-left-color: var(--dsw-alias-state-warn-primary);
  background: color-mix(in srgb, var(--dsw-alias-state-warn-primary) 10%, transparent);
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
`;var _l=`.cs-plan-head {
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
`;var cn=require("react/jsx-runtime");function qp({interruption:e}){let t=f(),n=D();return(0,cn.jsxs)(Lo,{icon:(0,cn.jsx)(St,{tone:"warning"}),title:t.resume.title,actions:(0,cn.jsx)(Cn,{of:e,action:n}),children:[(0,cn.jsx)(Or,{...e}),(0,cn.jsx)(Ir,{of:e,action:n}),(0,cn.jsx)(B,{error:n.error})]})}function Ml({sessionId:e}){let t=C("interruptions")?.find(n=>n.sessionId===e);return(t?.cut??t?.prompts[0])&&t?(0,cn.jsx)(qp,{interruption:t}):null}var Fl=`.cs-board[data-review='true'] {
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
`;var Jl=require("react");var Mo=require("react");var yi=require("react/jsx-runtime");function Vl({value:e,none:t,onChange:n,...o}){let{settings:r}=f(),s=ke("models",{}).value,i=c=>s?.includes(c)===!1?`${_(c)} (${r.unknownName})`:_(c);return(0,yi.jsx)("select",{className:"cs-select cs-model",value:e,onChange:c=>n(c.target.value),...o,children:[...new Set(["",...s??[],e])].map(c=>(0,yi.jsx)("option",{value:c,children:c?i(c):t},c))})}var re=require("react/jsx-runtime"),Gp=se(P(w()),[]),Kp=se(P(k({sessions:P(w()),maxMessages:$()})),[]);function Wl({name:e,setting:t}){let{value:n,stale:o}=ke("check-setting",{key:e,value:t.value??null});return o&&Array.isArray(t.value)?t.value:n?.value}function Bl({setting:e,shared:t}){let n=f(),o=ke("setting-choices",{}).value?.workerPreset??[];return(0,re.jsx)("select",{className:"cs-select",value:e.text,onChange:r=>e.save(r.target.value),...t,children:[...new Set(["",...o,e.text])].map(r=>(0,re.jsx)("option",{value:r,children:r||n.settings.defaultPreset},r))})}function jl({name:e,setting:t,shared:n}){let{settings:o}=f(),r=e==="reviewerModel"?o.leadersModel:o.noModel;return(0,re.jsx)(Vl,{value:t.text,none:r,onChange:t.save,...n})}function Yp({disabled:e,onAdd:t}){let{page:n}=R(),{settings:o}=f(),r=D(),[s,i]=(0,Mo.useState)(""),c=s.trim();async function a(){if(!await ne(n,"has-tool",{name:c}))throw new Qe({error:o.noSuchTool(c)});t(c),i("")}return(0,re.jsxs)("div",{className:"cs-row cs-wrap cs-adder",children:[(0,re.jsx)(ut,{className:"cs-input cs-lead","aria-label":o.otherTool,placeholder:o.otherTool,value:s,disabled:e,onChange:l=>i(l.target.value),onKeyDown:l=>l.key==="Enter"&&!l.nativeEvent.isComposing&&c&&r.attempt(a)}),(0,re.jsx)(x,{disabled:e||r.busy||!c,onClick:()=>r.attempt(a),children:o.add}),(0,re.jsx)(B,{error:r.error})]})}function Hl(e){let{name:t,setting:n,shared:o}=e,{settings:r}=f(),s=Wl(e),i=H(Gp,n.saving??s),c=ke("setting-choices",{},i).value?.[t],a=(l,d)=>n.save([...i.filter(p=>p!==l),...d?[l]:[]]);return(0,re.jsxs)("div",{className:"cs-picker",id:o.id,role:"group","aria-label":r.fields[t][0],children:[[...new Set([...c??[],...i])].map(l=>(0,re.jsxs)("label",{className:"cs-choice",children:[(0,re.jsx)("input",{type:"checkbox",checked:i.includes(l),disabled:o.disabled,onChange:d=>a(l,d.target.checked)}),(0,re.jsxs)("span",{children:[_(l)," ",c?.includes(l)===!1&&(0,re.jsx)("span",{className:"cs-error",children:r.unknownName})]})]},l)),t==="allowTools"&&(0,re.jsx)(Yp,{disabled:o.disabled,onAdd:l=>a(l,!0)})]})}function ql(e){let{name:t,setting:n,shared:o}=e,{settings:r,untitled:s}=f(),i=H(Kp,Wl(e)),c=C("lines")?.filter(({leader:b})=>!b)??[],[a,l]=(0,Mo.useState)(""),[d,p]=(0,Mo.useState)(""),[u,m]=(0,Mo.useState)("20"),v=c.find(({sessionId:b})=>b===a)?.folder,y=c.filter(b=>b.folder===v&&b.sessionId!==a),h=(b,N,O,I)=>(0,re.jsxs)("select",{className:"cs-select","aria-label":b,value:N,disabled:o.disabled,onChange:L=>O(L.target.value),children:[(0,re.jsx)("option",{value:"",children:b}),I.map(({sessionId:L,title:z})=>(0,re.jsx)("option",{value:L,children:_(z??s)},L))]});function g(){let b=i.filter(({sessions:N})=>!N.includes(a)||!N.includes(d));n.save([...b,{sessions:[a,d],maxMessages:Ao(u)}])}return(0,re.jsxs)("div",{className:"cs-picker",id:o.id,role:"group","aria-label":r.fields[t][0],children:[i.map((b,N)=>(0,re.jsxs)("div",{className:"cs-row cs-wrap cs-adder",children:[(0,re.jsx)(G,{id:b.sessions[0]??"",fallback:b.sessions[0]}),"↔",(0,re.jsx)(G,{id:b.sessions[1]??"",fallback:b.sessions[1]}),(0,re.jsx)("span",{className:"cs-faint",children:r.messages(b.maxMessages)}),(0,re.jsx)("button",{type:"button",className:"cs-icon-button","aria-label":r.removePair,disabled:o.disabled,onClick:()=>n.save(i.toSpliced(N,1)),children:(0,re.jsx)(mn,{size:12})})]},N)),(0,re.jsxs)("div",{className:"cs-row cs-wrap cs-adder",children:[h(r.firstSession,a,l,c),h(r.secondSession,d,p,y),(0,re.jsx)("span",{className:"cs-faint",children:r.mostMessages}),(0,re.jsx)(ut,{className:"cs-input cs-few","aria-label":r.mostMessages,value:u,disabled:o.disabled,onChange:b=>m(b.target.value)}),(0,re.jsx)(x,{disabled:o.disabled||!y.some(({sessionId:b})=>b===d),onClick:g,children:r.add})]})]})}var Jn=require("react");var as={autoClaim:["peers","toggle"],claimMinutes:["peers","number"],keepChanges:["peers","toggle"],keepMegabytes:["peers","number"],allowedPairs:["peers","pairs"],maxWorkers:["leader","number"],workerPreset:["leader","preset"],retryModel:["leader","model"],reviewPlans:["leader","toggle"],reviewerModel:["leader","model"],reportMaxChars:["leader","number"],checkSeconds:["leader","number"],quietMinutes:["leader","number"],tokenBudget:["leader","number"],keepDays:["leader","number"],workspaceRoots:["leader","folders"],allowTools:["leader","names"],writeTools:["leader","names"],fullAccessPresets:["leader","names"],autoTrigger:["handoff","toggle"],triggerRatio:["handoff","share"],triggerTokens:["handoff","number"],minTurns:["handoff","number"],cooldownMs:["handoff","number"],handoffMaxChars:["handoff","number"],handoffCarryChars:["handoff","number"],handoffsPerHour:["handoff","number"],handoffsPerDay:["handoff","number"]};function Ul(e){return typeof e=="number"?String(Eo(e)):typeof e=="object"&&e!==null?JSON.stringify(e):String(e??"")}function Gl(e){return Array.isArray(e)?e.map(Ul).join(`
`):Ul(e)}var Jp=/\n|[,，、;；]\s*(?=[~～/]|[A-Za-z]:[/\\])/;function Kl(e,t){return e!=="folders"?Ao(t,e==="share"):t.split(Jp).flatMap(n=>n.trim().replace(/^～/,"~")||[])}function Yl(e,t){let{page:n}=R(),o=f(),{values:r,changed:s,writable:i}=ie(n.settings),{known:c,wrong:a}=C("settings")??{},[l,d]=(0,Jn.useState)(),[p,u]=(0,Jn.useState)(),[m,v]=(0,Jn.useState)(),y=(0,Jn.useRef)(Promise.resolve());function h(N){y.current=y.current.then(async()=>{let O=await N().catch(I=>({error:I}));v(O),O||d(I=>I===l?void 0:I)})}let g=async N=>await n.settings.set(e,N)?void 0:"unsaved";function b(){if(typeof m=="object")return io(m.error,o);if(m==="unsaved")return o.settings.unsaved;if(!m&&!a?.includes(e))return;let N=c?.[e],{expects:O}=o.settings;return N?O.range(...N):O.byKey[e]??O.byKind[t]}return{text:l??Gl(r[e]),value:r[e],saving:p,changed:s.includes(e)||m==="wrong",disabled:!i,problem:b(),edit:d,save(N=l===void 0?void 0:Kl(t,l)){N!==void 0&&(u(N),h(async()=>{let O=await ne(n,"check-setting",{key:e,value:N});return O.valid?g(t==="folders"?N:typeof O.value=="number"?Eo(O.value):O.value):"wrong"}),y.current.then(()=>u(O=>O===N?void 0:O)))},reset:()=>h(()=>g(void 0))}}var gt=require("react/jsx-runtime");function Xp({name:e,setting:t,shared:n}){let o=C("settings")?.on.includes(e)??t.text==="true";return(0,gt.jsx)("button",{type:"button",role:"switch",className:"cs-switch","aria-checked":o,onClick:()=>t.save(!o),...n})}function gi({kind:e,setting:t,shared:n}){let o={...n,value:t.text,spellCheck:!1,onChange:s=>t.edit(s.target.value),onBlur:()=>t.save()},r=s=>s.key==="Enter"&&!s.nativeEvent.isComposing&&t.save();return e==="folders"?(0,gt.jsx)("textarea",{className:"cs-textarea",rows:2,...o}):(0,gt.jsx)(ut,{className:"cs-input",onKeyDown:r,...o})}var Zp={toggle:Xp,preset:Bl,model:jl,number:gi,share:gi,names:Hl,folders:gi,pairs:ql};function cs({name:e,kind:t,locked:n=!1}){let{settings:o}=f(),r=Yl(e,t),s=(0,Jl.useId)(),[i,c]=o.fields[e],a=Zp[t],l={id:s,disabled:r.disabled||n,"aria-describedby":`${s}-hint ${s}-problem`,"aria-invalid":r.problem!==void 0};return(0,gt.jsxs)("div",{className:"cs-field","data-kind":t,children:[(0,gt.jsxs)("div",{className:"cs-field-words",children:[(0,gt.jsxs)("div",{className:"cs-row",children:[(0,gt.jsx)("label",{htmlFor:s,title:e,children:i}),r.changed&&(0,gt.jsx)("button",{type:"button",className:"cs-more","aria-label":`${o.reset}: ${i}`,disabled:r.disabled,onClick:r.reset,children:o.reset})]}),(0,gt.jsx)("p",{id:`${s}-hint`,className:"cs-faint",children:c})]}),(0,gt.jsx)(a,{name:e,kind:t,setting:r,shared:l}),r.problem&&(0,gt.jsx)("p",{id:`${s}-problem`,className:"cs-error",role:"alert",children:r.problem})]})}var at=require("react/jsx-runtime");function Qp({feature:e}){let{settings:t,problems:n}=f(),{wrong:o,unmet:r}=C("settings")??{},s=r?.[e]??[],i=Object.keys(as).filter(c=>as[c][0]===e);return(0,at.jsxs)("section",{className:"cs-feature","aria-label":t.fields[e][0],children:[(0,at.jsx)(cs,{name:e,kind:"toggle",locked:s.length>0}),s.length>0&&(0,at.jsx)("p",{className:"cs-error",role:"status",children:n.standsDown(t.fields[e][0],s)}),i.length>0&&(0,at.jsx)(Ie,{label:t.count(i.length),startsOpen:i.some(c=>o?.includes(c)),children:i.map(c=>(0,at.jsx)(cs,{name:c,kind:as[c][1]},c))})]})}function Xl(){let{settings:e}=f(),{writable:t}=ie(R().page.settings),n=hn();return(0,at.jsxs)("div",{ref:n,className:"cs cs-settings cs-steadied",children:[(0,at.jsx)(Rr,{}),!t&&(0,at.jsx)("p",{className:"cs-soft",children:e.readOnly}),bn.map(o=>(0,at.jsx)(Qp,{feature:o},o)),(0,at.jsxs)("section",{className:"cs-feature","aria-label":e.fields.notify[0],children:[(0,at.jsx)(cs,{name:"notify",kind:"toggle"}),(0,at.jsx)(Cr,{explains:!0})]})]})}var Zl=`.cs-settings > :not(.cs-feature) {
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
.cs-select.cs-model {
  width: 240px;
  max-width: 100%;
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
`;var Ql=`${de}/open`,ed="joined",ls=class{#e=new BroadcastChannel(de);join(t,n){let o=Promise.withResolvers();return this.#e.onmessage=({data:r})=>r===ed?n():t(r),navigator.locks?.request(Ql,{mode:"shared"},async()=>{this.#e.postMessage(ed),await o.promise}),()=>{o.resolve(),this.#e.close()}}tell(t){this.#e.postMessage(t)}async count(){let{held:t=[],pending:n=[]}=await navigator.locks?.query()??{};return[...t,...n].filter(({name:o})=>o===Ql).length||1}alone(t,n){return navigator.locks?navigator.locks.request(de,{signal:n},t):t()}};var td=1e3,tf=2e4,nf=3,of=5e3,rf=500,sf=21e3,af=["click","keydown"],ds=class{constructor(t){this.page=t}page;#e=new tt({link:"loading",digests:{},sections:{}});#t=new ls;#n=new AbortController;#r=-1/0;get=this.#e.get;subscribe=this.#e.subscribe;start(){let t=new AbortController,n=()=>{this.#r=performance.now()};for(let r of af)document.addEventListener(r,n,{capture:!0,signal:t.signal});document.addEventListener("visibilitychange",()=>document.hidden||this.restart(),{signal:t.signal}),document.addEventListener("freeze",()=>this.#n.abort(),{signal:t.signal}),document.addEventListener("resume",this.restart,{signal:t.signal});let o=[this.#t.join(r=>this.#o(r),this.restart),this.page.sessions.subscribe(n),this.page.language.subscribe(this.restart),this.page.onReconnect(()=>this.get().link==="offline"&&this.restart())];return this.restart(),()=>{t.abort(),this.#n.abort();for(let r of o)r()}}restart=()=>{this.#n.abort();let{signal:t}=this.#n=new AbortController;this.#a(t).catch(n=>t.aborted||console.error(`[${de}]`,n))};async#a(t){let n=this.get(),o=await this.#i(!1,t);if(this.get()===n&&this.#o(o),await this.#t.count()>nf)return this.#s(!1,t);await this.#t.alone(()=>this.#s(!0,t),t)}async#s(t,n){for(let o=td;;){let{link:r}=this.get();r==="offline"?await nd(o,n):t||await this.#c(n),o=r==="offline"?Math.min(o*2,tf):td,this.#o(await this.#i(t&&r==="online",n)),t&&this.#t.tell(this.get())}}async#c(t){let n=performance.now()+sf,o=()=>!document.hidden&&performance.now()<=this.#r+of;do await nd(rf,t);while(!t.aborted&&performance.now()<n&&!o())}async#i(t,n){let{digests:o,sections:r}=this.get(),s=document.hidden?void 0:this.page.language.get(),i=await ne(this.page,"watch",{known:o,hold:t,language:s},n).catch(()=>{});return n.throwIfAborted(),i?{link:"online",digests:i.digests,sections:{...r,...i.sections}}:{...this.get(),link:"offline"}}#o({link:t,digests:n,sections:o}){let r=this.get(),s=Object.keys(n).map(i=>[i,(n[i]===r.digests[i]?r.sections:o)[i]]);this.#e.set({link:t,digests:n,sections:Object.fromEntries(s)})}};function nd(e,t){return new Promise(n=>{let o=()=>n(clearTimeout(r)),r=setTimeout(()=>n(t.removeEventListener("abort",o)),e);t.addEventListener("abort",o,{once:!0})})}var vi=require("react/jsx-runtime");function cf(e){zl(e,t=>{let n={page:t,feed:new ds(t),memory:new Nr},o=n.memory.keepUnsent(),r=s=>i=>(0,vi.jsx)(As.Provider,{value:n,children:(0,vi.jsx)(s,{...i})});return t.mount({css:[Ll,Zl,Yc,ha,Kc,_l,Fl].join(`
`),SettingsCard:r(Xl),BoardButton:r(Gc),SessionActions:r(ul),strips:{continue:r(Ml),handoff:r(fl)},tools:{dispatch_task:r(Jc),dispatch_plan:r(ll)},messages:{shows:il,Card:r(al)},approvals:{shows:s=>kr(s)||xr(s,n.feed.get())!==void 0,onChange:s=>fa(n.feed,s),Card:r(ma)}}),[o,pl(n),va(n),ga(n),ya(n),n.feed.start()]})}
return module.exports;
} });
