// Includes parts of Valibot, copyright (c) Fabian Hiller, under the MIT licence.
window.__ModuleLoader__.load({ id: "dsh-coordination-suite", factory(require) {
const module = { exports: {} };
"use strict";var bs=Object.defineProperty;var Td=Object.getOwnPropertyDescriptor;var Rd=Object.getOwnPropertyNames;var $d=Object.prototype.hasOwnProperty;var Cd=(e,t)=>{for(var n in t)bs(e,n,{get:t[n],enumerable:!0})},Ad=(e,t,n,o)=>{if(t&&typeof t=="object"||typeof t=="function")for(let r of Rd(t))!$d.call(e,r)&&r!==n&&bs(e,r,{get:()=>t[r],enumerable:!(o=Td(t,r))||o.enumerable});return e};var Ed=e=>Ad(bs({},"__esModule",{value:!0}),e);var Cf={};Cd(Cf,{apply:()=>$f});module.exports=Ed(Cf);var It=require("react");var Go,Od={lang:void 0,message:void 0,abortEarly:void 0,abortPipeEarly:void 0};function xs(e){return!e&&!Go?Od:{lang:e?.lang??Go?.lang,message:e?.message,abortEarly:e?.abortEarly??Go?.abortEarly,abortPipeEarly:e?.abortPipeEarly??Go?.abortPipeEarly}}var Id;function zd(e){return Id?.get(e)}var Pd;function Dd(e){return Pd?.get(e)}var Ld;function _d(e,t){return Ld?.get(e)?.get(t)}function so(e){let t=typeof e;return t==="string"?`"${e}"`:t==="number"||t==="bigint"||t==="boolean"?`${e}`:t==="object"||t==="function"?(e&&Object.getPrototypeOf(e)?.constructor?.name)??"null":t}function Ee(e,t,n,o,r){let s=r&&"input"in r?r.input:n.value,i=r?.expected??e.expects??null,c=r?.received??so(s),a={kind:e.kind,type:e.type,input:s,expected:i,received:c,message:`Invalid ${t}: ${i?`Expected ${i} but r`:"R"}eceived ${c}`,requirement:e.requirement,path:r?.path,issues:r?.issues,lang:o.lang,abortEarly:o.abortEarly,abortPipeEarly:o.abortPipeEarly},l=e.kind==="schema",d=r?.message??e.message??_d(e.reference,a.lang)??(l?Dd(a.lang):null)??o.message??zd(a.lang);d!==void 0&&(a.message=typeof d=="function"?d(a):d),l&&(n.typed=!1),n.issues?n.issues.push(a):n.issues=[a]}function Md(e,t){return e===t||Number.isNaN(e)&&Number.isNaN(t)}function Fd(e,t){return Object.prototype.hasOwnProperty.call(e,t)&&t!=="__proto__"&&t!=="prototype"&&t!=="constructor"}function Ns(e,t){let n=[...new Set(e)];return n.length>1?`(${n.join(` ${t} `)})`:n[0]??"never"}function _e(e){return e["~standard"]={version:1,vendor:"valibot",validate:t=>e["~run"]({value:t},xs())},e}var Di=class extends Error{constructor(e){super(e[0].message),this.name="ValiError",this.issues=e}};function Ss(e,t){return{kind:"validation",type:"min_value",reference:Ss,async:!1,expects:`>=${e instanceof Date?e.toJSON():so(e)}`,requirement:e,message:t,"~run"(n,o){return n.typed&&!(n.value>=this.requirement)&&Ee(this,"value",n,o,{received:n.value instanceof Date?n.value.toJSON():so(n.value)}),n}}}function Ts(e,t){return{kind:"transformation",type:"parse_json",reference:Ts,config:e,message:t,async:!1,"~run"(n,o){try{n.value=JSON.parse(n.value,this.config?.reviver)}catch(r){if(r instanceof Error)Ee(this,"JSON",n,o,{received:`"${r.message}"`}),n.typed=!1;else throw r}return n}}}function tn(){return{kind:"transformation",type:"readonly",reference:tn,async:!1,"~run"(e){return e}}}function Rs(e,t){return{kind:"validation",type:"regex",reference:Rs,async:!1,expects:`${e}`,requirement:e,message:t,"~run"(n,o){return n.typed&&!this.requirement.test(n.value)&&Ee(this,"format",n,o),n}}}function nn(e){return{kind:"transformation",type:"transform",reference:nn,async:!1,operation:e,"~run"(t){return t.value=this.operation(t.value),t}}}var $s={abortEarly:!0};function Li(e,t){let n=e["~run"]({value:t},$s).issues;if(n)throw new Di(n)}function _i(e,t,n){return typeof e.fallback=="function"?e.fallback(t,n):e.fallback}function se(e,t){return _e({...e,fallback:t,"~run"(n,o){let r=e["~run"](n,o);return r.issues?{typed:!0,value:_i(this,r,o)}:r}})}function Mi(e,t,n){return typeof e.default=="function"?e.default(t,n):e.default}function pt(e,t){return!e["~run"]({value:t},$s).issues}function z(e,t){return _e({kind:"schema",type:"array",reference:z,expects:"Array",async:!1,item:e,message:t,"~run"(n,o){let r=n.value;if(Array.isArray(r)){n.typed=!0,n.value=[];for(let s=0;s<r.length;s++){let i=r[s],c=this.item["~run"]({value:i},o);if(c.issues){let a={type:"array",origin:"value",input:r,key:s,value:i};for(let l of c.issues)l.path?l.path.unshift(a):l.path=[a],n.issues?.push(l);if(n.issues||(n.issues=c.issues),o.abortEarly){n.typed=!1;break}}c.typed||(n.typed=!1),n.value.push(c.value)}}else Ee(this,"type",n,o);return n}})}function Ke(e){return _e({kind:"schema",type:"boolean",reference:Ke,expects:"boolean",async:!1,message:e,"~run"(t,n){return typeof t.value=="boolean"?t.typed=!0:Ee(this,"type",t,n),t}})}function Cs(e,t){return _e({kind:"schema",type:"custom",reference:Cs,expects:"unknown",async:!1,check:e,message:t,"~run"(n,o){return this.check(n.value)?n.typed=!0:Ee(this,"type",n,o),n}})}function As(e,t){return _e({kind:"schema",type:"exact_optional",reference:As,expects:e.expects,async:!1,wrapped:e,default:t,"~run"(n,o){return this.wrapped["~run"](n,o)}})}function Ot(e){return _e({kind:"schema",type:"function",reference:Ot,expects:"Function",async:!1,message:e,"~run"(t,n){return typeof t.value=="function"?t.typed=!0:Ee(this,"type",t,n),t}})}function Be(e,t){return _e({kind:"schema",type:"literal",reference:Be,expects:so(e),async:!1,literal:e,message:t,"~run"(n,o){return Md(n.value,this.literal)?n.typed=!0:Ee(this,"type",n,o),n}})}function Ko(e,t,n){return _e({kind:"schema",type:"map",reference:Ko,expects:"Map",async:!1,key:e,value:t,message:n,"~run"(o,r){let s=o.value;if(s instanceof Map){o.typed=!0,o.value=new Map;for(let[i,c]of s){let a=this.key["~run"]({value:i},r);if(a.issues){let d={type:"map",origin:"key",input:s,key:i,value:c};for(let p of a.issues)p.path?p.path.unshift(d):p.path=[d],o.issues?.push(p);if(o.issues||(o.issues=a.issues),r.abortEarly){o.typed=!1;break}}let l=this.value["~run"]({value:c},r);if(l.issues){let d={type:"map",origin:"value",input:s,key:i,value:c};for(let p of l.issues)p.path?p.path.unshift(d):p.path=[d],o.issues?.push(p);if(o.issues||(o.issues=l.issues),r.abortEarly){o.typed=!1;break}}(!a.typed||!l.typed)&&(o.typed=!1),o.value.set(a.value,l.value)}}else Ee(this,"type",o,r);return o}})}function $(e){return _e({kind:"schema",type:"number",reference:$,expects:"number",async:!1,message:e,"~run"(t,n){return typeof t.value=="number"&&!isNaN(t.value)?t.typed=!0:Ee(this,"type",t,n),t}})}function k(e,t){return _e({kind:"schema",type:"object",reference:k,expects:"Object",async:!1,entries:e,message:t,"~run"(n,o){let r=n.value;if(r&&typeof r=="object"){n.typed=!0,n.value={};for(let s in this.entries){let i=this.entries[s],c=s in r;if(c||(i.type==="exact_optional"||i.type==="optional"||i.type==="nullish")&&i.default!==void 0){let a=c?r[s]:Mi(i),l=i["~run"]({value:a},o);if(l.issues){let d={type:"object",origin:"value",input:r,key:s,value:a};for(let p of l.issues)p.path?p.path.unshift(d):p.path=[d],n.issues?.push(p);if(n.issues||(n.issues=l.issues),o.abortEarly){n.typed=!1;break}}l.typed||(n.typed=!1),n.value[s]=l.value}else if(i.fallback!==void 0)n.value[s]=_i(i);else if(i.type!=="exact_optional"&&i.type!=="optional"&&i.type!=="nullish"&&(Ee(this,"key",n,o,{input:void 0,expected:`"${s}"`,path:[{type:"object",origin:"key",input:r,key:s,value:r[s]}]}),o.abortEarly))break}}else Ee(this,"type",n,o);return n}})}function T(e,t){return _e({kind:"schema",type:"optional",reference:T,expects:`(${e.expects} | undefined)`,async:!1,wrapped:e,default:t,"~run"(n,o){return n.value===void 0&&(this.default!==void 0&&(n.value=Mi(this,n,o)),n.value===void 0)?(n.typed=!0,n):this.wrapped["~run"](n,o)}})}function ne(e,t){return _e({kind:"schema",type:"picklist",reference:ne,expects:Ns(e.map(so),"|"),async:!1,options:e,message:t,"~run"(n,o){return this.options.includes(n.value)?n.typed=!0:Ee(this,"type",n,o),n}})}function bt(e,t,n){return _e({kind:"schema",type:"record",reference:bt,expects:"Object",async:!1,key:e,value:t,message:n,"~run"(o,r){let s=o.value;if(s&&typeof s=="object"){o.typed=!0,o.value={};for(let i in s)if(Fd(s,i)){let c=s[i],a=this.key["~run"]({value:i},r);if(a.issues){let d={type:"object",origin:"key",input:s,key:i,value:c};for(let p of a.issues)p.path=[d],o.issues?.push(p);if(o.issues||(o.issues=a.issues),r.abortEarly){o.typed=!1;break}}let l=this.value["~run"]({value:c},r);if(l.issues){let d={type:"object",origin:"value",input:s,key:i,value:c};for(let p of l.issues)p.path?p.path.unshift(d):p.path=[d],o.issues?.push(p);if(o.issues||(o.issues=l.issues),r.abortEarly){o.typed=!1;break}}(!a.typed||!l.typed)&&(o.typed=!1),a.typed&&(o.value[a.value]=l.value)}}else Ee(this,"type",o,r);return o}})}function v(e){return _e({kind:"schema",type:"string",reference:v,expects:"string",async:!1,message:e,"~run"(t,n){return typeof t.value=="string"?t.typed=!0:Ee(this,"type",t,n),t}})}function Es(e,t){return _e({kind:"schema",type:"tuple",reference:Es,expects:"Array",async:!1,items:e,message:t,"~run"(n,o){let r=n.value;if(Array.isArray(r)){n.typed=!0,n.value=[];for(let s=0;s<this.items.length;s++){let i=r[s],c=this.items[s]["~run"]({value:i},o);if(c.issues){let a={type:"array",origin:"value",input:r,key:s,value:i};for(let l of c.issues)l.path?l.path.unshift(a):l.path=[a],n.issues?.push(l);if(n.issues||(n.issues=c.issues),o.abortEarly){n.typed=!1;break}}c.typed||(n.typed=!1),n.value.push(c.value)}}else Ee(this,"type",n,o);return n}})}function Pi(e){let t;if(e)for(let n of e)if(t)for(let o of n.issues)t.push(o);else t=n.issues;return t}function io(e,t){return _e({kind:"schema",type:"union",reference:io,expects:Ns(e.map(n=>n.expects),"|"),async:!1,options:e,message:t,"~run"(n,o){let r,s,i;for(let c of this.options){let a=c["~run"]({value:n.value},o);if(a.typed)if(a.issues)s?s.push(a):s=[a];else{r=a;break}else i?i.push(a):i=[a]}if(r)return r;if(s){if(s.length===1)return s[0];Ee(this,"type",n,o,{issues:Pi(s)}),n.typed=!0}else{if(i?.length===1)return i[0];Ee(this,"type",n,o,{issues:Pi(i)})}return n}})}function xt(){return _e({kind:"schema",type:"unknown",reference:xt,expects:"unknown",async:!1,"~run"(e){return e.typed=!0,e}})}function Os(e,t,n){return _e({kind:"schema",type:"variant",reference:Os,expects:"Object",async:!1,key:e,options:t,message:n,"~run"(o,r){let s=o.value;if(s&&typeof s=="object"){let i,c=0,a=this.key,l=[],d=(p,u)=>{for(let m of p.options){if(m.type==="variant")d(m,new Set(u).add(m.key));else{let g=!0,y=0;for(let h of u){let w=m.entries[h];if(h in s?w["~run"]({typed:!1,value:s[h]},$s).issues:w.type!=="exact_optional"&&w.type!=="optional"&&w.type!=="nullish"){g=!1,a!==h&&(c<y||c===y&&h in s&&!(a in s))&&(c=y,a=h,l=[]),a===h&&l.push(m.entries[h].expects);break}y++}if(g){let h=m["~run"]({value:s},r);(!i||!i.typed&&h.typed)&&(i=h)}}if(i&&!i.issues)break}};if(d(this,new Set([this.key])),i)return i;Ee(this,"type",o,r,{input:s[a],expected:Ns(l,"|"),path:[{type:"object",origin:"value",input:s,key:a,value:s[a]}]})}else Ee(this,"type",o,r);return o}})}function H(e,t,n){let o=e["~run"]({value:t},xs(n));if(o.issues)throw new Di(o.issues);return o.value}function Re(...e){return _e({...e[0],pipe:e,"~run"(t,n){for(let o of e)if(o.kind!=="metadata"){if(t.issues&&(o.kind==="schema"||o.kind==="transformation")){t.typed=!1;break}(!t.issues||!n.abortEarly&&!n.abortPipeEarly)&&(t=o["~run"](t,n))}return t}})}function Ye(e,t,n){let o=e["~run"]({value:t},xs(n));return{typed:o.typed,success:!o.issues,output:o.value,issues:o.issues}}function Fi(e){return JSON.stringify(e).replace(/<(?=[/!?\p{L}])|[\u0085\u2028\u2029]/gu,t=>`\\u${t.charCodeAt(0).toString(16).padStart(4,"0")}`)}function Wt(e,...t){let n=(r="")=>r.normalize("NFKC").toLowerCase(),o=n(e).trim();return!o||t.some(r=>n(r).includes(o))}function Is(e){return new Date(e).toISOString()}function ao(e){return new Date(e).toLocaleString("sv")}function zs(e){return Array.from(crypto.getRandomValues(new Uint8Array(e)),t=>t.toString(16).padStart(2,"0")).join("")}function co(...e){return e.filter(Boolean).join(`
`)}function Vi(e){return e&&(/[\n\r]/.test(e)?JSON.stringify(e):e)}function Yo(e){return e.replace(/^/gm,"│ ")}var zf=k({reason:k({code:Be("shutting-down")})});var Pf=k({reason:k({code:Be("sandbox-failed")})});var Ps=String.raw`(?:api[_ -]?key|access[_-]?key|private[_-]?key|secret(?:[_-]?key)?|token|passw(?:or)?d|passphrase|密码|密钥)`,Lf=[/-----BEGIN [A-Z ]{0,30}PRIVATE KEY[A-Z ]{0,10}-----[\s\S]*?(?:-----END [A-Z ]{0,50}-----|$)/g,/(?<![\w-])sk-(?=[\w-]{0,60}\d)[\w-]{16,}/g,/\b[sr]k_(?:live|test)_\w{16,}/g,/\b(?:gh[pousr]_|github_pat_|npm_|hf_)(?=\w{0,40}[A-Z\d])\w{20,}/g,/(?<![\w-])(?:glpat-|xox[abeprs]-|xapp-|pypi-AgE|AIza|ya29\.)[\w-]{10,}/g,/\b(?:AKIA|ASIA|LTAI|AKID)[A-Za-z\d]{12,}/g,/(?<![\w-])eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*/g,/(hooks\.slack\.com\/services\/)[\w/]+/g,/(:\/\/[^\s:/@]{0,200}:)[^\s/]{1,500}(?=@)/g,/(:\/\/)[\w-]{20,500}(?=@)/g,/(\bauthorization["']?\s{0,3}[:=]\s{0,3}["']?(?:bearer|basic|token) )[\w.~+/=-]{6,}/gi,/(\bbearer )(?=[\w.~+/=-]{0,60}\d)[\w.~+/=-]{16,}/gi,new RegExp(String.raw`(${Ps}["']?[ \t]{0,3}[:=：][ \t]{0,3}["'])[^\s"'$<{]{6,500}(?=["'])`,"gi"),new RegExp(String.raw`(${Ps}=)(?![=$<{[])[^\s"'&;(),]{6,}(\(?)`,"gi"),new RegExp(String.raw`(${Ps}(?:["']?[ \t]{0,3}[:=：是]| is )[ \t]{0,3})(?=[\w!#%*+./=@^~-]{6})(?=[^\s"']{0,60}\d)[\w!#%*+./=@^~-]{6,500}(?![\w([])`,"gi")];function me(e){let t=Object.entries(e).map(([n,o])=>Object.keys(o).length>0?k({code:Be(n),params:k(o)}):k({code:Be(n)}));return Os("code",t)}var G=k({names:Re(z(v()),tn()),more:$()});var Ds={exited:{exitCode:$()},"timed-out":{},"timed-out-after":{seconds:$()},killed:{},stopped:{},interrupted:{},"in-background":{},"did-not-run":{},unknown:{}},je=me(Ds);var Vd=ne(["not-text","pattern","too-large","link"]),Wd=ne(["not-started","sandbox","read-only","not-installed","disk-full"]),Nt={verbatim:{text:v()},"git-failed":{command:v(),timedOut:Ke(),output:v()},"repository-gone":{path:v()},"branch-gone":{branch:v()},"branch-changed":{branch:v()},"branch-checked-out":{branch:v(),path:v()},"worktree-gone":{branch:v(),path:v()},"branch-in-the-way":{path:v()},"folder-not-committed":{folder:v(),target:v()},"include-unusable":{flaw:Vd,detail:v()},"setup-failed":{command:v(),ended:je,output:v(),log:T(v())},"cannot-run":{what:ne(["setup","check"]),command:v(),why:Wd,output:v()},"disk-full":{},"name-unreadable":{path:v()},"conflict-unresolved":{files:G},"model-not-offered":{model:v(),setting:T(v())},"no-preset-for-worker":{},"no-preset-for-successor":{},"no-folder-for-successor":{}},ot=me(Nt);function q({names:e,more:t}){return e.join(", ")+(t>0?` and ${t} more`:"")}function Y({names:e,more:t}){return e.join("、")+(t>0?` 及另外 ${t} 个`:"")}function Ls(e){return{en:e("en"),zh:e("zh")}}function lo(e){return Ls(()=>e)}function fn(e){return{en:`this DSH has no usable ${new Intl.ListFormat("en",{type:"disjunction"}).format(e)}`,zh:`此 DSH 没有可用的 ${e.join("、")}`}}function Bi(e,t){return{"not-text":{model:"it is not a plain UTF-8 text file of at most 20 kB",zh:"它不是 20 kB 以内的普通 UTF-8 文本文件"},pattern:{model:`the line \`${t}\` is not a .gitignore pattern inside the repository, with forward slashes and no quotes or comment`,zh:`\`${t}\` 这一行不是仓库内的 .gitignore 模式（须用正斜杠，且不带引号或行尾注释）`},"too-large":{model:`it names more than 200 MB or 5,000 files, among them ${t}`,zh:`它指定的内容超过 200 MB 或 5,000 个文件，其中包括 ${t}`},link:{model:`it names ${t}, which is a link out of the repository`,zh:`它指定的 ${t} 是指向仓库之外的链接`}}[e]}var ji={"not-started":{model:"DSH could not start it. If DSH's sandbox does not work on this machine, dispatch from a Leader with Full access",zh:"DSH 无法启动它。如果 DSH 的沙箱在这台机器上不可用，请改由拥有完全访问权限的 Leader 派发"},sandbox:{model:"DSH's sandbox does not allow what it does. Choose a command that stays inside the checkout, or give the worker's session Full access, or dispatch from a Leader that has it",zh:"DSH 的沙箱不允许它的操作。请换用只在检出目录内操作的命令，或给执行会话完全访问权限，或改由拥有该权限的 Leader 派发"},"read-only":{model:"the worker may only read, so the check has failed without it. Let the worker's session write, or dispatch from a Leader that may",zh:"执行会话只有只读权限，因此检查在缺少它的情况下失败了。请允许该会话写入，或改由有写入权限的 Leader 派发"},"not-installed":{model:"a program that it needs is not installed, or is not on DSH's PATH. Install that, or choose another command",zh:"它用到的程序没有安装，或不在 DSH 的 PATH 中。请安装该程序，或换用其他命令"},"disk-full":{model:"the disk is full. Make room on it",zh:"磁盘已满。请先腾出空间"}},jd={model:"It has no terminal, so it must ask no question, and must not go on running like a server or a watcher. ",zh:"它没有终端，因此不能提问，也不能像服务器或监视进程那样一直运行。"},Hi={verbatim:({text:e})=>({model:e,zh:e}),"git-failed":({command:e,timedOut:t,output:n})=>({model:`git ${e} ${t?"timed out":"failed"}: ${n}`,zh:`git ${e} ${t?"超时":"失败"}：${n}`}),"repository-gone":({path:e})=>({model:`${e} is no longer a git repository`,zh:`${e} 已不再是 git 仓库`}),"branch-gone":({branch:e})=>({model:`the target branch ${e} was renamed or deleted, and must be there under that name`,zh:`目标分支 ${e} 已被重命名或删除，需要恢复为该名称`}),"branch-changed":({branch:e})=>({model:`somebody else has committed to the branch ${e}, which must be renamed so that those commits are not lost`,zh:`有人向分支 ${e} 提交过，需要先重命名该分支，以免丢失这些提交`}),"branch-checked-out":({branch:e,path:t})=>({model:`the branch ${e} is checked out in ${t}, which must switch to another branch`,zh:`分支 ${e} 正在 ${t} 中被检出，需要先切换到其他分支`}),"worktree-gone":({branch:e,path:t})=>({model:`git has ${e} checked out in ${t}, which is gone, and needs \`git worktree repair\` in its new place or else \`git worktree prune\``,zh:`git 记录 ${e} 检出在 ${t}，但该目录已不存在，请在它的新位置运行 \`git worktree repair\`，或运行 \`git worktree prune\``}),"branch-in-the-way":({path:e})=>({model:`${e} has a branch named dsh, beside which git cannot make the plugin's branches dsh/<id>, so it must be renamed, as with \`git branch --move dsh dsh-old\``,zh:`${e} 中有名为 dsh 的分支，git 因此无法创建插件的 dsh/<id> 分支，需要先重命名，例如 \`git branch --move dsh dsh-old\``}),"folder-not-committed":({folder:e,target:t})=>({model:`${e} is not a committed folder of ${t}, so a worktree does not have it.`,zh:`${e} 不是 ${t} 中已提交的文件夹，因此 worktree 中没有它。`}),"include-unusable":({flaw:e,detail:t})=>({model:`.worktreeinclude cannot be used: ${Bi(e,t).model}`,zh:`无法使用 .worktreeinclude：${Bi(e,t).zh}`}),"setup-failed":({command:e,ended:t,output:n,log:o},r)=>{let s=t.code==="timed-out-after"?jd:{model:"",zh:""};return{model:`the set-up \`${e}\` failed (${r(t).model}). ${s.model}${o?`All of its output is in ${o}. `:""}It printed${n?`:
${n}`:" nothing."}`,zh:`准备命令 \`${e}\` 失败（${r(t).zh}）。${s.zh}${o?`完整输出见 ${o}。`:""}${n?`它的输出：
${n}`:"它没有任何输出。"}`}},"cannot-run":({what:e,command:t,why:n,output:o})=>({model:`the ${e==="setup"?"set-up":"check"} \`${t}\` cannot run here: ${ji[n].model}. The error is:
${o}`,zh:`${e==="setup"?"准备命令":"检查命令"} \`${t}\` 无法在这里运行：${ji[n].zh}。错误信息：
${o}`}),"disk-full":()=>({model:"the disk that holds DSH's home or the repository is full. Make room on it.",zh:"DSH 主目录或仓库所在的磁盘已满。请先腾出空间。"}),"name-unreadable":({path:e})=>({model:`the name of ${e} is not UTF-8, and must be changed`,zh:`${e} 的文件名不是 UTF-8，需要重命名`}),"conflict-unresolved":({files:e})=>({model:`conflict markers are left in ${q(e)}`,zh:`${Y(e)} 中仍有冲突标记`}),"model-not-offered":({model:e,setting:t})=>({model:`DSH does not offer the model ${e}. Another must be chosen${t?` in the setting ${t}`:""}.`,zh:`DSH 未提供模型 ${e}。${t?`请在设置 ${t} 中另选一个，或将其清空`:"请另选一个"}。`}),"no-preset-for-worker":()=>({model:"No permission preset is as narrow as this Leader's, so no worker can be made for it.",zh:"没有哪个权限预设与该 Leader 的权限同样严格，因此无法为它创建执行会话。"}),"no-preset-for-successor":()=>({model:"no permission preset is as narrow as this session's",zh:"没有哪个权限预设与本会话的权限同样严格"}),"no-folder-for-successor":()=>({model:"this session has no working directory",zh:"本会话没有工作目录"})};var Jo={en:"Only the files that a call names have copies.",zh:"只有调用中指名的文件才有副本。"},qi={"gap-no-git":()=>({model:"Git cannot be run in this repository, so no file has a copy.",zh:"无法在此仓库中运行 git，因此所有文件都没有副本。"}),"gap-home":()=>({model:`This repository takes in the whole home folder. ${Jo.en}`,zh:`此仓库包含整个主目录。${Jo.zh}`}),"gap-slow":()=>({model:`Git takes too long to look at this repository. ${Jo.en}`,zh:`git 检查此仓库耗时过长。${Jo.zh}`}),"gap-crowded":({limit:e})=>({model:`More than ${e} files are untracked, so of those only the ones that a call names have copies. Add the others to .gitignore.`,zh:`未跟踪的文件超过 ${e} 个，因此其中只有调用中指名的文件才有副本。请将其余文件加入 .gitignore。`}),"gap-large":({files:e,megabytes:t})=>({model:`These files are larger than ${t} MB or cannot be read, and have no copy: ${q(e)}.`,zh:`以下文件大于 ${t} MB 或无法读取，没有副本：${Y(e)}。`}),"gap-left-out":({files:e})=>({model:`${e} file(s) have no copy, because too many files are uncommitted or their names are not UTF-8.`,zh:`有 ${e} 个文件没有副本，因为未提交的文件过多，或文件名不是 UTF-8。`}),"gap-disk":({error:e})=>({model:`Copies cannot be written to DSH's home (${e}).`,zh:`无法将副本写入 DSH 的主目录（${e}）。`}),"gap-full":({files:e})=>({model:`${e} file(s) have no copy, because the store has reached keepMegabytes.`,zh:`有 ${e} 个文件没有副本，因为存储已达到 keepMegabytes 的上限。`}),"undo-conflict":()=>({model:"Others have since changed the same lines, or have deleted or replaced the file.",zh:"此后他人改动了相同的行，或删除、替换了该文件。"}),"undo-committed":()=>({model:"The changes were committed, so they stay, also if that commit has been undone since.",zh:"这些改动曾被提交，因此会保留，即使该提交后来已被撤销。"}),"undo-partly-committed":()=>({model:"Some of the changes are committed, and those stay.",zh:"部分改动已经提交，这些改动会保留。"}),"undo-in-commit":()=>({model:"A commit has some or all of the changes, so the file stays as it is.",zh:"这些改动已部分或全部提交，因此该文件保持不变。"}),"undo-commit-unknown":()=>({model:"It is not known what is committed, because the commit has just changed or git cannot be run.",zh:"当前提交刚刚发生变化，或无法运行 git，因此无法确定哪些内容已提交。"}),"undo-still-staged":()=>({model:"The file is undone, but git's index could not be written, so the change is still staged.",zh:"该文件已撤销，但无法写入 git 的索引，因此改动仍在暂存区中。"}),"undo-moved-here":()=>({model:"The file seems to have been moved here from a place that the undo cannot bring back, so it may be the only one.",zh:"该文件似乎是从撤销无法恢复的位置移来的，可能仅此一份。"}),"undo-taken-away":()=>({model:"Somebody else has since taken the changes out, or has moved the file. If they went into a stash or another file, or came back from there, they stay.",zh:"此后他人已去掉这些改动，或移动了该文件。如果改动进入了 stash 或其他文件，或又从那里放了回来，它们会保留。"}),"undo-forgotten":()=>({model:"Some of the changes are no longer on record, because of keepDays or keepMegabytes.",zh:"受 keepDays 或 keepMegabytes 的限制，部分改动已不在记录中。"}),"undo-unrecorded":()=>({model:"The record does not cover it, as with an ignored file, so whatever was done to it stays.",zh:"记录未覆盖它（例如被 git 忽略的文件），因此对它所做的改动会保留。"}),"undo-not-covered":({why:e},t)=>({model:`Further changes in this folder may not be on record, and those stay. ${t(e).model}`,zh:`此文件夹中可能还有未记录的改动，这些改动会保留。${t(e).zh}`}),"undo-no-copy":()=>({model:"There is no copy of the earlier version, or none can be made of the present one.",zh:"较早的版本没有副本，或无法为当前版本保存副本。"}),"undo-blocked":()=>({model:"The path is now a folder, or leads through a link or a file.",zh:"该路径现在是文件夹，或途经链接或文件。"}),"undo-moved-on":()=>({model:"The file has just changed again.",zh:"该文件刚刚又发生了变化。"}),"undo-unwritable":({error:e})=>({model:`The file cannot be written (${e}).`,zh:`无法写入该文件（${e}）。`}),"changes-off":()=>({model:"No changes are recorded, because the setting keepChanges is off.",zh:"设置 keepChanges 已关闭，因此不记录任何改动。"}),"changes-own-checkout":()=>({model:"This session works in a task's own checkout, whose changes are saved on the task's branch.",zh:"此会话在任务自己的检出目录中工作，其改动保存在任务的分支上。"}),"restore-needs-path":()=>({model:"Name a file: /restore <path>. /changes lists what was lost.",zh:"请指定文件：/restore <路径>。/changes 会列出丢失的内容。"}),"nothing-to-restore":({path:e})=>({model:`No version of ${e} that was overwritten or deleted is on record.`,zh:`记录中没有 ${e} 被覆盖或删除的版本。`}),"version-unknown":({path:e,label:t})=>({model:`No version ${t} of ${e} has a copy. /changes <path> lists those that have.`,zh:`${e} 的版本 ${t} 没有副本。/changes <路径> 会列出有副本的版本。`}),"not-restored":({path:e,why:t},n)=>({model:`${e} was not restored. ${n(t).model}`,zh:`${e} 未恢复。${n(t).zh}`}),"restore-clash":({path:e,going:{names:t,more:n},label:o})=>{let r=(s,i)=>t.length>0?[s,...t.map(c=>`- ${c}`),...n>0?[qd[i].more(n)]:[]]:[];return{model:[`${e} was not restored, because the earlier version cannot be merged with what the file holds now.`,...r("These lines would go:","en"),o?`/restore ${e} ${o} replaces the whole file anyway, and keeps a copy of the present version.`:"The earlier version has no name that /restore takes, since it is a deletion or is in a commit."].join(`
`),zh:[`${e} 未恢复，因为较早的版本无法与文件的当前内容合并。`,...r("以下各行将被去掉：","zh"),o?`若仍要替换整个文件，可使用 /restore ${e} ${o}，当前版本会保留副本。`:"较早的版本是一次删除，或位于某个提交中，因此没有可供 /restore 使用的名称。"].join(`
`)}},"loss-gone":()=>({model:"That version is no longer on record.",zh:"该版本已不在记录中。"}),"nothing-to-take-back":()=>({model:"That is taken back already, or is no longer on record.",zh:"该操作已经还原，或已不在记录中。"})},Hd={en:"you",zh:"你"};var qd={en:{none:"No file has uncommitted changes.",file:(e,t,n)=>`${e}${t?" (deleted)":""} — ${n}`,more:e=>`and ${e} more`,lost:"Lost work, which /restore <path> brings back:",loss:(e,t,n)=>`${e} — ${t===Hd.en?"your work":`work of ${t}`}, lost to ${n}`,gaps:"Not covered:",outsideGit:"This folder is not in a git repository, so only the files that sessions wrote with file tools are followed."},zh:{none:"没有文件存在未提交的改动。",file:(e,t,n)=>`${e}${t?"（已删除）":""} — ${n}`,more:e=>`另有 ${e} 项`,lost:"丢失的改动，可用 /restore <路径> 恢复：",loss:(e,t,n)=>`${e} — ${t}的改动，被${n}覆盖或删除`,gaps:"未覆盖的范围：",outsideGit:"此文件夹不在 git 仓库中，因此只跟踪会话用文件工具写入的文件。"}};var Ui={exited:({exitCode:e})=>({model:`exit ${e}`,zh:`退出码 ${e}`}),"timed-out":()=>({model:"timed out",zh:"超时"}),"timed-out-after":({seconds:e})=>({model:`timed out after ${e} s`,zh:`${e} 秒后超时`}),killed:()=>({model:"killed",zh:"被终止"}),stopped:()=>({model:"stopped",zh:"已停止"}),interrupted:()=>({model:"interrupted",zh:"被重启打断"}),"in-background":()=>({model:"running in the background",zh:"后台运行中"}),"did-not-run":()=>({model:"did not run",zh:"未运行"}),unknown:()=>({model:"unknown",zh:"结果未知"})};function uo(e){return e?.code==="task-in-doubt"?uo(e.params.doubt):e?.code==="old-failure"||e?.code==="awaits-old-failure"?e.params:void 0}function _s({output:e,baseOutput:t}){let[n,o]=[Yo(e),Yo(t)];return{en:co("With the work, it printed:",n,"Without the work, it printed:",o),zh:co("包含这些改动时的输出：",n,"不含这些改动时的输出：",o)}}function Xo(e,t,n){let[o,r,s]=[Vi(e.command),t(e.ended),t(e.baseEnded)],i=`The check \`${o}\` fails with this work (${r.en}), and fails without it too (${s.en}). The two failures may differ. ${n.en}`;return{model:co(i,_s(e).en),en:i,zh:`检查 \`${o}\` 在包含这些改动时未通过（${r.zh}），不含这些改动时也未通过（${s.zh}）。两次失败的原因未必相同。${n.zh}`}}var Gi={en:"The check fails without this work too. To merge over it, first choose “Accept as doubtful” in the review on the board.",zh:"不含这些改动时检查也未通过。如仍要合并，请先在看板的审阅页中选择“按存疑接受”。"};function Qo(e){return{model:`This session's Agent Teams team (${e}) cannot move: its teammates stop, and its task list stays here.`,zh:`本会话的 Agent Teams 团队（${e}）无法交接：队友会停止，团队的任务列表留在原会话。`}}function Zo({names:e,more:t}){return{names:e.map(n=>JSON.stringify(n)),more:t}}var Ud={gone:"已不存在",incomplete:"不完整",emptied:"已被清空"},Ki={"checkout-remade":({damage:e,hadUnsavedWork:t,lost:n})=>{let o=n.names.length>0,[r,s]=t?[`Unsaved deletions were undone, and other unsaved work may be lost${o?`, as that in ${q(n)} is`:""}.`,`未保存的删除已撤销，其他未保存的改动可能已丢失${o?`，已知丢失的有 ${Y(n)}`:""}。`]:["Nothing was lost.","没有丢失任何内容。"];return{model:`The worktree was ${e}, and was made again from its saved work and the files that survived. ${r}`,zh:`worktree ${Ud[e]}，已根据保存的改动和幸存的文件重建。${s}`}},"task-in-doubt":({task:e,title:t,doubt:n},o)=>{let{model:r,en:s,zh:i}=o(n);return{model:`${e} “${t}”: ${r}`,en:`${e} “${t}”: ${s}`,zh:`${e}“${t}”：${i}`}},"changed-nothing":()=>({model:"The task changed nothing.",zh:"该任务没有任何改动。"}),"old-failure":(e,t)=>Xo(e,t,{en:"So the check does not vouch for the work.",zh:"因此该检查不能为这些改动作保。"}),"code-not-read":()=>({model:"The check reads none of the code that the task changed: it passes even when that code cannot be loaded.",zh:"检查没有读取该任务改动的任何代码：即使这些代码无法加载，检查也能通过。"}),"test-dropped":({files:e})=>({model:`A later task removed or replaced all that an earlier one had written in ${q(e)}, so that task's proof may no longer hold.`,zh:`后续任务删除或替换了先前任务在 ${Y(e)} 中写下的全部内容，因此先前任务的证明可能不再成立。`}),"proof-not-run":({cause:e},t)=>({model:`It is unknown whether the check reads the changed code, since the proof could not be run: ${t(e).model}`,zh:`无法运行证明，因此不知道检查是否读取了改动的代码：${t(e).zh}`}),"findings-open":({count:e,paths:t})=>({model:`${e===1?"A blocking finding":`${e} blocking findings`} of the reviewer's ${e===1?"is":"are"} still open${t.names.length>0?`, in ${q(t)}`:""}.`,zh:`审查者提出的 ${e} 个阻断性问题仍未解决${t.names.length>0?`，位于 ${Y(t)}`:""}。`}),"fails-as-it-was":({files:e,ended:t},n)=>({model:`The task changed tests or what the check runs: ${q(e)}. With those as they were, the check fails (${n(t).model}).`,zh:`该任务改动了测试或检查所运行的内容：${Y(e)}。将它们还原后，检查未通过（${n(t).zh}）。`}),"conflict-untouched":({files:e})=>({model:`The worker left these conflicts as they were, so one side's change to each is dropped: ${q(e)}.`,zh:`执行会话没有处理这些冲突，因此其中一方的改动被丢弃：${Y(e)}。`}),"taken-out-is-back":({lines:e})=>({model:`In resolving a conflict, the worker brought back lines that are not its own and had been discarded or removed: ${q(Zo(e))}.`,zh:`执行会话在解决冲突时，带回了已被丢弃或删除、且不属于它自己改动的行：${Y(Zo(e))}。`}),"target-lines-dropped":({lines:e})=>({model:`In resolving a conflict, the worker dropped what the other side had added: ${q(Zo(e))}.`,zh:`执行会话在解决冲突时，去掉了另一方新增的内容：${Y(Zo(e))}。`}),"key-added":({files:e})=>({model:`The task wrote what looks like a private key or a credential into ${q(e)}, and a merge puts that into the history.`,zh:`该任务向 ${Y(e)} 写入了像是私钥或凭据的内容，合并后它会进入提交历史。`}),"bulk-added":({files:e})=>({model:`The task added more than 5 MB to ${q(e)}, and a merge puts that into the history.`,zh:`该任务向 ${Y(e)} 写入了超过 5 MB 的内容，合并后它会进入提交历史。`}),"submodule-changed":({files:e})=>({model:`A part of the work is in the submodule ${q(e)}, and no merge takes that part. Its files need a task for its own folder, and only a person can add, remove or update it.`,zh:`部分改动位于子模块 ${Y(e)} 中，合并不会包含这部分。改动其中的文件需针对子模块自己的文件夹另派任务；添加、移除或更新子模块只能手动进行。`}),"untracked-by-worker":({files:e})=>({model:`The worker took ${q(e)} out of git's index without ignoring or deleting it, so the commit still has it.`,zh:`执行会话将 ${Y(e)} 移出了 git 索引，但既未忽略也未删除，因此提交中仍包含它。`}),"markers-left":({files:e})=>({model:`A conflict's markers are still in ${q(e)}.`,zh:`${Y(e)} 中仍有冲突标记。`}),"left-in-stash":({files:e})=>({model:`The worker stashed changes to ${q(e)} and never took them back, so the commit lacks them.`,zh:`执行会话贮藏（stash）了对 ${Y(e)} 的改动且没有取回，因此提交中不含这些改动。`}),"left-on-other-commit":()=>({model:"The worker left its git on a commit that lacks the one it started from, so the task may take back earlier work.",zh:"执行会话的 git 停在一个不含起点提交的提交上，因此该任务可能撤销了之前的改动。"}),"needs-left-out":({files:e,ended:t},n)=>({model:`The check fails (${n(t).model}) on the commit alone, which lacks what the worker had in ${q(e)}.`,zh:`仅凭该提交无法通过检查（${n(t).zh}），提交中不含执行会话在 ${Y(e)} 中的内容。`}),"check-names-checkout":({path:e})=>({model:`The check names ${e} in the main checkout, so it may have run that code in place of the task's. Give the check relative paths.`,zh:`检查命令指向主检出目录中的 ${e}，因此运行的可能是那里的代码，而非该任务的。请在检查命令中使用相对路径。`}),"search-path-in-checkout":({variable:e,path:t})=>({model:`${e} leads to the ignored ${t} in the main checkout, which the task's checkout lacks, so the check may have used what was built there. Have the set-up make it, or list it in .worktreeinclude.`,zh:`${e} 指向主检出目录中被忽略的 ${t}，而任务的检出目录中没有它，因此检查可能用到了那里的构建产物。请让准备命令生成它，或将其列入 .worktreeinclude。`}),"link-into-checkout":({path:e})=>({model:`The check ran in a copy of the checkout, in which ${e} still leads to the shared files, so other sessions' unfinished changes may have decided it.`,zh:`检查在检出目录的副本中运行，但其中的 ${e} 仍指向共享的文件，因此其他会话未完成的改动可能影响了结果。`}),"imported-other-copy":({files:e})=>({model:`The check imported ${q(e)} in place of the task's version. Where a script sets PYTHONPATH, have it keep what is there, as in PYTHONPATH=src:$PYTHONPATH. An installed copy needs a check that installs anew, into an environment in the checkout.`,zh:`检查导入的是 ${Y(e)}，而非该任务的版本。若脚本设置了 PYTHONPATH，请保留原有内容，例如 PYTHONPATH=src:$PYTHONPATH；若是已安装的副本，检查需先将其重新安装到检出目录内的环境中。`}),"python-reads-checkout":()=>({model:"Python has the main checkout installed as editable, and the check was not seen to import the task's files in its place. It may run no Python, or one that ignores its environment, as with -I.",zh:"Python 以可编辑方式安装了主检出目录，而未观察到检查改为导入该任务的文件。检查可能没有运行 Python，或运行的 Python 忽略了环境变量（如 -I）。"}),"hook-refused":({ended:e,output:t},n)=>({model:`The repository's pre-commit hook refuses the commit (${n(e).model}). ${t}`.trim(),zh:`仓库的 pre-commit 钩子拒绝了该提交（${n(e).zh}）。${t}`}),"hook-not-run":({ended:e,output:t},n)=>({model:`The repository's pre-commit hook could not run, so it has not judged the work (${n(e).model}). Either DSH's sandbox cannot start it, or it needs a program that the task's checkout lacks. ${t}`.trim(),zh:`仓库的 pre-commit 钩子无法运行，因此没有检验这些改动（${n(e).zh}）。可能是 DSH 的沙箱无法启动它，或它需要的程序在任务的检出目录中不存在。${t}`}),"not-reviewed":({cause:e},t)=>({model:`The work could not be tried with the earlier tests or the pre-commit hook: ${t(e).model}`,zh:`无法用原有测试或 pre-commit 钩子检验这些改动：${t(e).zh}`}),"left-out-key":()=>({model:"looks like a key",zh:"像是密钥"}),"left-out-large":()=>({model:"over 5 MB",zh:"超过 5 MB"}),"left-out-link":()=>({model:"links out of the tree",zh:"链接到工作树之外"}),"left-out-ignored":()=>({model:"ignored by git",zh:"被 git 忽略"}),"left-out-cache":()=>({model:"a tool's cache",zh:"工具的缓存"}),"left-out-repository":()=>({model:"a submodule or another repository",zh:"子模块或另一个仓库"}),"left-out-check":()=>({model:"written by the check",zh:"由检查写入"}),"left-out-setup":()=>({model:"written by the set-up",zh:"由准备命令写入"}),"left-out-research":()=>({model:"written by a research task",zh:"由调研任务写入"}),"checked-apart":()=>({model:"The check ran in a copy of the checkout that lacks other sessions' unfinished changes, so it has not seen the two together.",zh:"检查是在检出目录的副本中运行的，其中不含其他会话未完成的改动，因此未验证两者合在一起的结果。"}),"edits-mixed":({files:e})=>({model:`Another session's edits could not be taken out of these files for the check: ${q(e)}.`,zh:`检查时无法从以下文件中分离出其他会话的改动：${Y(e)}。`}),"checked-among-others":({cause:e},t)=>({model:`Other sessions' unfinished changes may have decided the check, since no copy without them could be made: ${t(e).model}`,zh:`无法创建不含其他会话未完成改动的副本，因此这些改动可能影响了检查结果：${t(e).zh}`}),"nothing-ran":()=>({model:"Nothing ran: the worker executed no command, so it ran no test.",zh:"没有运行任何命令，因此也没有运行测试。"}),"unread-powershell":()=>({model:"Some commands are PowerShell that is not read, so what they ran and changed is unknown.",zh:"部分命令是未被解析的 PowerShell，无法得知它们运行和改动了什么。"}),"no-test-run":()=>({model:"None of the worker's commands looks like a test run.",zh:"运行过的命令中，没有一条像是测试。"}),"last-run-unknown":({command:e})=>({model:`The last run of \`${e}\` has no ending that is known, so it does not count as passed.`,zh:`\`${e}\` 的最后一次运行结果未知，不能算作通过。`}),"last-run-failed":({command:e,ended:t},n)=>({model:`The last run of \`${e}\` failed (${n(t).model}).`,zh:`\`${e}\` 的最后一次运行失败（${n(t).zh}）。`}),"last-run-unfinished":({command:e,ended:t},n)=>({model:`The last run of \`${e}\` did not get to its end (${n(t).model}).`,zh:`\`${e}\` 的最后一次运行没有跑完（${n(t).zh}）。`}),"exit-of-later-part":({command:e})=>({model:`The exit 0 of \`${e}\` is that of a later part of the line, not of the tests.`,zh:`\`${e}\` 的退出码 0 来自命令行的后续部分，而非测试本身。`}),"changed-after-run":({files:e})=>({model:`Files changed after the last run: ${e}.`,zh:`最后一次运行之后又改动了：${e}。`}),"still-in-background":({command:e})=>({model:`\`${e}\` is still running in the background, as far as the log shows.`,zh:`据日志所示，\`${e}\` 仍在后台运行。`}),"worked-elsewhere":({folder:e})=>({model:`The worker also worked in ${e}, which is no part of the task's folder.`,zh:`执行会话还在 ${e} 中工作过，该位置不属于任务的文件夹。`}),"person-steered":({messages:e})=>({model:`The person sent the worker ${e} message(s) during this task.`,en:`You sent the worker ${e} ${e===1?"message":"messages"} during this task.`,zh:`任务期间，你向执行会话发送了 ${e} 条消息。`}),"team-stays":({names:e})=>Qo(e),"summary-by-agent":()=>({model:"Summary, written by the previous agent",zh:"摘要（由上一个智能体撰写）"}),"summary-from-log":()=>({model:"Summary, built from the log",zh:"摘要（根据日志生成）"})};var Yi={"held-moving":()=>({model:"The session is handing off. This goes to its successor.",zh:"该会话正在交接，任务将交给接手的会话。"}),"held-interrupted":()=>({model:"The session was interrupted by a restart. This waits until the person continues it or writes there.",en:"The session was interrupted by a restart. This waits until you continue it or write there.",zh:"该会话被重启打断。你继续它或在其中发消息后，任务才会开始。"}),"held-stopped":()=>({model:"The person stopped the session. This waits until they write there.",en:"You stopped the session. This waits until you write there.",zh:"你停止了该会话。你在其中发消息后，任务才会开始。"}),"held-refused":()=>({model:"The session twice started a turn and did not take this. It waits until the person writes there.",en:"The session twice started a turn and did not take this. It waits until you write there.",zh:"该会话两次都没有接收任务。你在其中发消息后，任务才会开始。"}),"held-archived":()=>({model:"The session is archived. This waits until the person brings it back.",en:"The session is archived. This waits until you bring it back.",zh:"该会话已归档。你取消归档后，任务才会开始。"}),"held-offline":()=>({model:"The session is not loaded. This waits until the person opens it.",en:"The session is not loaded. This waits until you open it.",zh:"该会话未加载。你打开它后，任务才会开始。"}),"held-idle":()=>({model:"The session is idle, and inject does not wake it. This waits for its next turn.",zh:"该会话空闲，这条消息不会唤醒它，将在它的下一轮送达。"}),"held-elsewhere":()=>({model:"Another DSH process has the session open. This waits until the person stops that process.",en:"Another DSH process has the session open. This waits until you stop that process.",zh:"该会话正被另一个 DSH 进程占用。你停止那个进程后，消息才会送达。"}),"held-budget":()=>({model:"The task's token budget is spent. This waits until it is raised.",zh:"任务的 token 预算已用完，调高预算后消息才会送达。"}),"target-gone":()=>({model:"The session no longer exists.",zh:"该会话已不存在。"}),"target-archived":()=>({model:"The session was archived.",zh:"该会话已归档。"}),"removed-from-queue":()=>({model:"The person removed it from the queue.",en:"You removed it from the queue.",zh:"你从队列中移除了它。"})};var Ji={"merge-impossible":({cause:e},t)=>({model:`It cannot be merged now: ${t(e).model}.`,zh:`现在无法合并：${t(e).zh}。`}),"merge-worktree-in-use":()=>({model:"A session is at work in its worktree. Merge when it has finished.",zh:"有会话正在它的 worktree 中工作，请等其结束后再合并。"}),"merge-cut-off":({cause:e},t)=>({model:`The merge stopped while the main checkout's files were being replaced: ${t(e).model}. Merging again finishes it.`,zh:`替换主检出目录的文件时合并中断：${t(e).zh}。再次合并即可完成。`}),"merge-doubtful":({task:e,doubts:t},n)=>{let o=r=>t.map(s=>n(s)[r]).join(" ");return{model:`It is doubtful. ${o("model")} Only the person can merge it, by typing /merge ${e}.`,en:`It is doubtful. ${o("en")} To merge it anyway, type /merge ${e}.`,zh:`结果存疑。${o("zh")}如仍要合并，请输入 /merge ${e}。`}},"merge-changed-since-card":()=>({model:"Its work or the doubts about it are not what the approval card showed. Call merge_task again, for a new card.",en:"Its work or the doubts about it have changed meanwhile. Look at it again, and merge anew.",zh:"它的改动或存疑之处在此期间有了变化，请重新查看后再合并。"}),"merge-conflict-sent-back":({target:e,files:t})=>({model:`It conflicts with ${e} in ${q(t)}. Its worker is resolving that now. Merge again when its next report has come.`,zh:`与 ${e} 存在冲突：${Y(t)}。执行会话正在解决，请在收到它的下一份报告后再次合并。`}),"merge-conflict":({target:e,files:t})=>({model:`It conflicts with ${e} in ${q(t)}. Its worker has had all the conflicts that a task may, or cannot be reached. Put the task right with amend_task, or dispatch the change anew.`,zh:`与 ${e} 存在冲突：${Y(t)}。目标分支未改动。`}),"merge-check-failed":({ended:e,files:t},n)=>({model:`The check failed on the merged result (${n(e).model}). The task changed ${q(t)}.`,zh:`合并结果未通过检查（${n(e).zh}）。目标分支未改动。`}),"merge-checkout-dirty":({files:e,checkout:t})=>({model:`${t??"The main checkout"} has uncommitted changes in ${q(e)}. The person must commit them or put them aside.`,en:`${t??"The main checkout"} has uncommitted changes in ${q(e)}. You must commit them or put them aside.`,zh:`${t?`${t} 中的 `:""}${Y(e)} 有未提交的改动，请先提交或贮藏（git stash）。目标分支未改动。`}),"merge-checkout-busy":()=>({model:"A merge, a rebase, a conflict or another operation of git is unfinished on the target branch.",zh:"目标分支上有未完成的 merge、rebase、冲突或其他 git 操作。"}),"merge-checkout-locked":({file:e})=>({model:`Another git is at work in the main checkout, or has left its lock there: ${e}.`,zh:`另一个 git 进程正在主检出目录中运行，或遗留了锁文件：${e}。`}),"merge-checkout-switched":({target:e})=>({model:`The main checkout was switched to or from ${e} just as the merge began. Call merge_task again.`,en:`The main checkout was switched to or from ${e} just as the merge began. Merge again.`,zh:`合并开始时，主检出目录恰好切换到或切离了 ${e}，需要重新合并。`}),"merge-files-claimed":({files:e})=>({model:`Another session has claimed ${q(e)}. Merge when it has finished.`,zh:`${Y(e)} 已被其他会话认领。目标分支未改动。`}),"merge-target-moved":({target:e})=>({model:`${e} moved while the merge was checked. Call merge_task again.`,en:`${e} moved while the merge was checked. Merge again.`,zh:`检查期间 ${e} 有了新提交，需要重新合并。目标分支未改动。`}),"plan-unfinished":({tasks:e})=>({model:`The plan still has ${q(e)} to finish. Wait for its report, or cancel what is not needed.`,zh:`计划中的 ${Y(e)} 尚未完成。请等待计划的报告，或取消不需要的任务。`}),"merge-awaits-reviewer":()=>({model:"The reviewer has not finished. The report follows when it has, and task_status says if it stands still. The person can skip the review on the board.",en:"The reviewer has not finished. The board shows how it stands, and lets you skip the review.",zh:"审查者尚未完成。看板上可以查看它的状态，也可以跳过审查。"}),"plan-conflict":({target:e})=>({model:`The plan conflicts with what ${e} has gained. Its workers are resolving that now. Merge again when its next report has come.`,zh:`计划与 ${e} 的新提交存在冲突。执行会话正在解决，请在收到计划的下一份报告后再次合并。`}),"plan-check-failed":({ended:e,output:t},n)=>({model:`Its check keeps failing in a fresh checkout of the plan's work (${n(e).model}):
${t}`,zh:`在计划改动的全新检出目录中，它的检查始终未通过（${n(e).zh}）：
${t}`}),"plan-stuck":({cause:e},t)=>({model:`Finished tasks cannot land on the plan's branch: ${t(e).model}.`,zh:`已完成的任务无法并入计划分支：${t(e).zh}。`}),"kept-in-use":()=>({model:"a session is still at work in it",zh:"仍有会话在其中工作"})};var Xi={"notice-continuing":()=>({model:"Continuing after a restart",zh:"重启后继续"}),"notice-restart":()=>({model:"A restart cut this session off",zh:"重启打断了此会话"}),"notice-task-cancelled":({task:e})=>({model:`Task ${e} was cancelled`,zh:`任务 ${e} 已取消`}),"notice-task-merged":({task:e})=>({model:`The person merged task ${e}`,en:`You merged task ${e}`,zh:`你合并了任务 ${e}`}),"notice-task-discarded":({task:e})=>({model:`The person discarded task ${e}`,en:`You discarded task ${e}`,zh:`你丢弃了任务 ${e}`}),"notice-task-amended":({task:e})=>({model:`The person amended task ${e}`,en:`You amended task ${e}`,zh:`你修改了任务 ${e}`}),"notice-model-gone":({task:e,model:t})=>({model:`DSH no longer offers ${t}, so the last try of task ${e} runs on its own model`,zh:`DSH 已不再提供 ${t}，任务 ${e} 的最后一次尝试仍使用原模型`}),"notice-retry":()=>({model:"Trying again after the provider's failure",zh:"模型提供方故障后重试"}),"notice-budget-raised":()=>({model:"The budget was raised",zh:"预算已调高"}),"notice-task-goes-on":({task:e})=>({model:`Task ${e} goes on`,zh:`任务 ${e} 继续`}),"notice-dependency-edited":({paths:e})=>({model:`A shared dependency was edited: ${e}`,zh:`共用的依赖被修改：${e}`}),"notice-files-free":({paths:e})=>({model:`Free now: ${e}`,zh:`已空出：${e}`}),"notice-claim-ended":({paths:e})=>({model:`Claim ended: ${e}`,zh:`认领已结束：${e}`}),"notice-work-lost":({paths:e})=>({model:`Overwritten or deleted: ${e}`,zh:`已被覆盖或删除：${e}`}),"notice-work-changed":({paths:e})=>({model:`Changed by more than one session: ${e}`,zh:`多个会话都改动了：${e}`}),"notice-work-undone":({paths:e})=>({model:`Changes undone: ${e}`,zh:`改动已撤销：${e}`}),"notice-work-back":({paths:e})=>({model:`Changes are back: ${e}`,zh:`改动已找回：${e}`}),"notice-overwrote":({paths:e})=>({model:`Overwrote or deleted another's work: ${e}`,zh:`覆盖或删除了他人的改动：${e}`}),"notice-others-at-work":({sessions:e})=>({model:`${e} other session(s) at work here`,zh:`另有 ${e} 个会话在此工作`}),"notice-wrap-up":()=>({model:"The context is filling up: wrap up and hand off",zh:"上下文即将用满：请收尾并交接"}),"notice-handed-off":({successor:e})=>({model:`Handed off to ${e}`,zh:`已交接给 ${e}`})};var Gd={stopped:{model:"the person stopped the work",en:"you stopped the work",zh:"你停止了这项工作"},"cut-short":{model:"the last turn was cut short",zh:"上一轮没有做完"},background:{model:"a restart cut off background work, which will not report",zh:"重启打断了后台工作，它不会再汇报"},"unknown-call":{model:"a restart or the handoff cut off a call whose outcome is unknown, so check before repeating anything",zh:"重启或交接打断了一个调用，结果未知，重做之前需先核实"}},Kd={wait:{model:"Say briefly where things stand, and wait for the person.",en:"The agent says briefly where things stand, and waits for you.",zh:"简要说明现状，然后等你指示。"},todo:{model:"Take up the first open todo.",zh:"处理第一项未完成的待办。"},"carry-on":{model:"Carry on with the latest request or task, which was not finished.",zh:"继续最近那项尚未完成的请求或任务。"},finish:{model:"Finish any open task. Otherwise say briefly where things stand, and wait for the person.",en:"The agent finishes any open task. Otherwise it says briefly where things stand, and waits for you.",zh:"完成尚未结束的任务；如果没有，就简要说明现状，然后等你指示。"}},Zi={"summary-state":()=>({model:"State, as the agent last put it: ",zh:"现状（智能体最后的说法）："}),"summary-no-reply":()=>({model:"State: no reply yet.",zh:"现状：还没有回复。"}),"summary-open":({items:e,todos:t})=>{let n=e.map(o=>Gd[o]);return t>0&&n.push({model:`${t} todo(s)`,zh:`${t} 项待办`}),n.length===0&&n.push({model:"nothing that the log shows",zh:"日志中没有"}),{model:`Open: ${n.map(({model:o})=>o).join("; ")}.`,en:`Open: ${n.map(({model:o,en:r=o})=>r).join("; ")}.`,zh:`未完成的事项：${n.map(({zh:o})=>o).join("；")}。`}},"summary-next":({step:e})=>{let{model:t="",en:n=t,zh:o=""}=e?Kd[e]:{};return{model:`Next step: ${t}`,en:`Next step: ${n}`,zh:`下一步：${o}`}},"report-sent-back":()=>({model:"[The check failed after this, and the task went back to the worker.]",zh:"[此后检查未通过，任务退回给了执行会话。]"})};var Qi={peers:"同伴",leader:"Leader",resume:"继续",handoff:"交接"},ea={empty:{model:"is empty, or has a control character in it",zh:"为空，或含有控制字符"},unclosed:{model:"is a malformed glob: a brace or a bracket is not closed",zh:"不是有效的 glob：括号没有闭合"},unsupported:{model:'is a malformed glob: there are *, ?, ** and {a,b}, with no negation and no ".." after them',zh:"不是有效的 glob：只支持 *、?、** 和 {a,b}，不支持取反，其后也不能有“..”"},alternatives:{model:"has too many {a,b} alternatives, or has them after a $",zh:"的 {a,b} 选项过多，或紧跟在 $ 之后"}};function er({model:e,zh:t}){return{model:`Coordination is off in this DSH process. ${e}`,zh:`此 DSH 进程中的协作功能已关闭。${t}`}}var ta={"host-unusable":({members:e})=>({model:`Coordination is off, because ${fn(e).en}.`,zh:`协作功能已关闭，因为${fn(e).zh}。`}),"second-host":({file:e})=>er({model:`Another DSH process holds ${e}, and only one process can coordinate a home's sessions. Use that process, or stop it and restart this one.`,zh:`另一个 DSH 进程正持有 ${e}，而一个主目录的会话只能由一个进程协调。请改用那个进程，或停止它后重启本进程。`}),"ledger-damaged":({path:e,place:t})=>er({model:`The ledger ${e} is damaged (${t?`at ${t}`:"it is not a JSON object"}). It was left as it is. Repair it or move it away, then restart DSH.`,zh:`账本 ${e} 已损坏（${t?`位置：${t}`:"不是 JSON 对象"}），文件保持原样。请修复或移走该文件，然后重启 DSH。`}),"ledger-newer":({path:e,format:t})=>er({model:`The ledger ${e} has format ${t}, from a newer release of this plugin. It was left as it is. Update the plugin and restart DSH.`,zh:`账本 ${e} 的格式为 ${t}，来自更新版本的插件，文件保持原样。请升级插件，然后重启 DSH。`}),"ledger-unopenable":({path:e,detail:t})=>er({model:`The ledger ${e} cannot be opened: ${t}`,zh:`无法打开账本 ${e}：${t}`}),"ledger-unwritable":({path:e,detail:t})=>{let n=`The ledger ${e} cannot be written (${t}). Nothing was changed.`;return{model:n,en:`${n} Check the disk's free space and the folder's permissions.`,zh:`账本 ${e} 无法写入（${t}），未做任何更改。请检查磁盘空间和文件夹权限。`}},"shutting-down":()=>({model:"Coordination is shutting down or restarting. Nothing was changed.",zh:"协作功能正在关闭或重启，未做任何更改。"}),"member-missing":({member:e})=>({model:`This DSH has no usable ${e}. Run /coordination-doctor.`,zh:`此 DSH 没有可用的 ${e}。请运行 /coordination-doctor。`}),"member-changed":({member:e})=>({model:`DSH's ${e} answered in a shape that this plugin does not know. Run /coordination-doctor.`,zh:`DSH 的 ${e} 返回了本插件无法识别的结构。请运行 /coordination-doctor。`}),"sandbox-failed":({detail:e})=>({model:`DSH's sandbox could not start the command: ${e}`,zh:`DSH 的沙箱无法启动该命令：${e}`}),"feature-off":({feature:e})=>({model:`The ${e} feature is off. Turn it on under Plugins > Coordination.`,zh:`“${Qi[e]}”功能已关闭。可在“插件 > 多会话协作”中开启。`}),"feature-unavailable":({feature:e,members:t})=>({model:`The ${e} feature is off, because ${fn(t).en}.`,zh:`“${Qi[e]}”功能已关闭，因为${fn(t).zh}。`}),"no-action":()=>({model:"There is no such action, or its feature is off.",en:"This feature is turned off.",zh:"该功能已关闭。"}),"request-malformed":({place:e})=>({model:`The request is malformed at ${e??"its top level"}.`,zh:`请求格式有误，位置：${e??"顶层"}。`}),"no-session":()=>({model:"There is no such session.",en:"This session no longer exists.",zh:"该会话已不存在。"}),"no-task":()=>({model:"There is no such task.",en:"This task no longer exists.",zh:"该任务已不存在。"}),"budget-too-low":({spent:e})=>({model:`It has spent ${e.toLocaleString("en")} tokens already, so it would stay paused. Give a budget above that, or 0 for none.`,zh:`已用掉 ${e.toLocaleString("en")} 个 token，按此预算仍会暂停。请给出更高的预算，或用 0 表示不限。`}),"changed-since-shown":()=>({model:"This has changed since it was shown, so nothing was done. Look at it again.",zh:"内容在显示之后已有变化，因此未执行任何操作。请重新查看。"}),"not-in-diff":()=>({model:"That file is not among these changes.",zh:"该文件不在这些改动之中。"}),"undo-while-at-work":()=>({model:"This work is still under way, and could write the files again. Stop it first.",zh:"这项工作仍在进行，可能再次写入这些文件。请先停止它。"}),"session-archived":()=>({model:"This session is archived.",zh:"该会话已归档。"}),"no-working-directory":()=>({model:"This session has no working directory.",zh:"该会话没有工作目录。"}),"handed-off":()=>({model:"This session has handed off. Its work goes on in its successor.",zh:"该会话已交接，工作在后继会话中继续。"}),"not-interrupted":()=>({model:"There is nothing to continue: no restart has cut this session off.",en:"There is nothing to continue: no restart has cut this session off, or it has already gone on.",zh:"无需继续：该会话没有被重启打断，或已经恢复。"}),"already-handed-off":({successor:e})=>({model:`This session has already handed off. Its work goes on in ${e}.`,zh:`该会话已交接，工作在 ${e} 中继续。`}),"handoff-not-due":()=>({model:"No handoff is due in this session.",zh:"该会话目前不需要交接。"}),"handoff-of-nothing":()=>({model:"There is nothing to hand off: this session is empty.",zh:"没有可交接的内容：该会话是空的。"}),"handoff-of-reviewer":()=>({model:"A reviewer does not hand off, since a successor would take the briefs for its own work.",zh:"审查者不能交接，否则接手的会话会把任务说明当成自己要做的工作。"}),"handoff-unread":()=>({model:"This session has not yet read the handoff that made it. Hand off after its next turn.",zh:"该会话还没有读到交给它的交接包。请在它的下一轮之后再交接。"}),"handoff-leaves-team":({names:e})=>({model:`Not handed off yet. ${Qo(e).model} Ask for the handoff again to go on without it.`,zh:`尚未交接。${Qo(e).zh}再次交接即可不带团队继续。`}),"next-too-long":({length:e,limit:t})=>({model:`What to do next is ${e} characters long; the limit is ${t} (handoffMaxChars).`,en:`What to do next is ${e} characters long; the limit is ${t} (handoffMaxChars). Shorten it, or raise the summary's length in the settings.`,zh:`“下一步做什么”有 ${e} 个字符，上限为 ${t}（handoffMaxChars）。请缩短，或在设置中调大摘要长度。`}),"successor-not-made":({cause:e},t)=>({model:`The successor could not be made, so this session goes on as it was: ${t(e).model}`,zh:`无法创建后继会话，本会话保持原样：${t(e).zh}`}),"merge-usage":()=>({model:"Give the id of one task or plan, as in /merge T-1a2b3c. To take in a file that was left out, add --include and its path.",zh:"请给出一个任务或计划的 id，例如 /merge T-1a2b3c。如需纳入被排除的文件，请加上 --include 及其路径。"}),"no-worktree":({task:e})=>({model:`${e} has no worktree: its changes are in the workspace already.`,zh:`${e} 没有 worktree，它的改动已经在工作区中。`}),"task-still-open":({task:e,status:t})=>({model:`${e} is still ${t} in that worktree. Merge once its report has come.`,zh:`${e} 在该 worktree 中尚未结束，请在收到它的报告后再合并。`}),"task-never-started":({task:e})=>({model:`${e} never started, so there is nothing to merge.`,zh:`${e} 从未开始，没有可合并的内容。`}),"task-in-plan":({task:e,plan:t})=>({model:`${e} lands on its plan's branch by itself. Merge the plan, ${t}.`,zh:`${e} 会自动并入所属计划的分支。请合并计划 ${t}。`}),"is-reviewer":({task:e,plan:t})=>({model:`${e} is the reviewer of ${t}, and has no work of its own. Name ${t} or one of its tasks.`,zh:`${e} 是 ${t} 的审查者，没有自己的改动。请指定 ${t} 或其中的任务。`}),"task-discarded":({task:e})=>({model:`${e} was cancelled or discarded, and has no work to merge. An amendment brings a task back.`,zh:`${e} 已被取消或丢弃，没有可合并的改动。修改任务即可将其恢复。`}),"amend-merged":({task:e})=>({model:`${e} is merged, so it can no longer be changed. Further work needs a new task.`,zh:`${e} 已合并，无法再修改。后续工作请新建任务。`}),"amend-not-kept":({task:e})=>({model:`The work or the brief of ${e} is no longer kept, so it has to be dispatched anew.`,zh:`${e} 的改动或任务说明已不再保留，需要重新派发。`}),"amend-archived":({task:e})=>({model:`The worker of ${e} is archived. The person must bring it back first.`,en:`The worker of ${e} is archived. Bring it back first.`,zh:`${e} 的执行会话已归档，请先取消归档。`}),"amend-owner-first":({task:e})=>({model:`Its worktree was discarded with ${e}. Take that task up again first.`,zh:`它的 worktree 已随 ${e} 一起丢弃，请先恢复那个任务。`}),"discard-merged":({task:e})=>({model:`${e} is merged, so it cannot be discarded. A new task can revert it.`,zh:`${e} 已合并，无法丢弃。可以新建任务来撤销它。`}),"not-left-out":({task:e,path:t})=>({model:`${e} has no left-out file ${t} that can be taken in. Give the path as its report does. A cache or another repository cannot be taken in.`,zh:`${e} 没有可以纳入的被排除文件 ${t}。请按报告中的写法给出路径。缓存和其他仓库无法纳入。`}),"no-old-failure":()=>({model:"No check of this work is known to fail without the work too, so there is nothing to land over.",zh:"没有发现哪个检查在不含这些改动时也未通过，因此无需按存疑处理。"}),"merge-refused":({why:e,output:t,log:n,baseOutput:o},r)=>{let s=o===void 0?lo(t):_s({output:t,baseOutput:o}),i=o!==void 0&&e.code==="merge-check-failed"?Gi:lo(""),c=(p,u,m="en")=>[p,s[m],n&&u+n,i[m]].filter(Boolean).join(`
`),{model:a,en:l,zh:d}=r(e);return{model:c(a,"All output: "),en:c(`Not merged. ${l}`,"All output: "),zh:c(`未合并。${d}`,"完整输出：","zh")}},"release-needs-path":()=>({model:"Give a path: /release <path>. /claims lists them.",zh:"请给出路径：/release <路径>。可用 /claims 查看。"}),"nobody-holds":({path:e})=>({model:`Nobody holds ${e}. /claims lists what is held.`,zh:`没有会话持有 ${e}。可用 /claims 查看已认领的文件。`}),"path-unusable":({path:e,flaw:t})=>({model:`"${e}" ${ea[t].model}. Nothing was changed.`,zh:`“${e}”${ea[t].zh}。未做任何更改。`}),"path-outside":({path:e,workspace:t})=>({model:`"${e}" is outside the workspace ${t}. Nothing was changed.`,zh:`“${e}”不在工作区 ${t} 内。未做任何更改。`})};var na={blocked:"等你处理",interrupted:"已中断",paused:"已暂停",failed:"失败",running:"运行中",queued:"排队中",waiting:"等待中",completed:"已完成",cancelled:"已取消"},oa={"reviewer-failed":({why:e},t)=>{let{model:n,en:o,zh:r}=t(e),s=i=>i.replace(/\bworker\b/,"reviewer");return{model:`The reviewer did not finish. ${s(n)}`,en:`The reviewer did not finish. ${s(o)}`,zh:`审查者未能完成。${r.replace("执行会话","审查者")}`}},"review-outdated":()=>({model:"The files have changed since the reviewer read them.",zh:"审查者阅读之后，文件又有了改动。"}),"fell-back":()=>({model:"Its worker failed or was stopped while it answered the reviewer's findings, so the task has its earlier work again.",zh:"执行会话在处理审查者提出的问题时失败或被停止，因此任务恢复为之前的改动。"}),"awaits-task":({task:e,until:t})=>{let[n,o]=e.includes(",")?["are","have"]:["is","has"];return{model:`It starts when ${e} ${t==="landed"?`${o} landed on the plan's branch`:`${n} ${t}`}.`,zh:`${e} ${{complete:"完成",merged:"合并",landed:"并入计划分支"}[t]}后开始。`}},"awaits-repair":({task:e})=>({model:`It waits for ${e}, which did not complete. amend_task puts that right, and cancel_task ends both.`,en:`It waits for ${e}, which did not complete, and goes on when that is put right.`,zh:`前置任务 ${e} 未完成，修复后本任务继续。`}),"review-skipped":()=>({model:"The person skipped the review.",en:"You skipped it.",zh:"你跳过了审查。"}),"review-not-submitted":()=>({model:"The reviewer ended without submitting a review.",zh:"审查者结束时没有提交审查结果。"}),"plan-hindered":()=>({model:"It starts once the plan's set-up and checks can run.",zh:"等计划的准备命令和检查能够运行后再开始。"}),"provider-down":({name:e})=>({model:`It starts when the provider ${e} answers again.`,zh:`模型提供方 ${e} 恢复响应后开始。`}),"worker-awaits-decision":({task:e})=>({model:`Its worker is still on ${e}, which waits for a decision. Give that with amend_task, or cancel ${e}.`,en:`Its worker is still on ${e}, which waits for a decision.`,zh:`执行会话仍在做 ${e}，该任务在等待决定。`}),"worker-busy":({task:e})=>({model:`The worker runs one task at a time, and is on ${e??"another Leader's"}.`,zh:`执行会话一次只做一个任务，当前在做${e?` ${e}`:"另一个 Leader 的任务"}。`}),"leader-archived":()=>({model:"It starts when the person brings its Leader back from the archive.",en:"It starts when you bring its Leader back from the archive.",zh:"你取消归档它的 Leader 之后开始。"}),"leader-halted":()=>({model:"It starts when the person continues its Leader.",en:"It starts when you continue its Leader.",zh:"继续它的 Leader 之后开始。"}),"no-free-slot":({maxWorkers:e})=>({model:`It starts when fewer than ${e} tasks (maxWorkers) are under way.`,zh:`进行中的任务少于 ${e} 个时开始。`}),"claims-unavailable":({members:e})=>({model:`It starts when its paths can be claimed. Claims are off, because ${fn(e).en}.`,zh:`它的路径可以认领后开始。认领功能已关闭，因为${fn(e).zh}。`}),"paths-held":({path:e})=>({model:`It starts when its paths are free: another session holds ${e}.`,zh:`路径空出后开始：${e} 正被其他会话持有。`}),"awaits-approval":({tool:e})=>({model:`The worker waits on the person for an approval for ${e}.`,en:`The worker waits on you for an approval for ${e}.`,zh:`执行会话在等你审批 ${e}。`}),"awaits-answer":()=>({model:"The worker waits on the person for an answer to a question.",en:"The worker waits on you for an answer to a question.",zh:"执行会话在等你回答问题。"}),"awaits-file":({path:e})=>({model:`The worker waits for a file that another session holds${e?`: ${e}`:""}.`,zh:`执行会话在等待其他会话持有的文件${e?`：${e}`:""}。`}),"awaits-reminder":({dueAt:e})=>({model:`The worker waits for a reminder that it set, due at ${Is(e)}.`,en:`The worker waits for a reminder that it set, due at ${ao(e)}.`,zh:`执行会话在等待它设置的提醒，时间为 ${ao(e)}。`}),"cut-off-by-restart":()=>({model:"DSH stopped while the worker was at work. It goes on when the person continues that session.",en:"DSH stopped while the task was under way. It goes on when you continue that session.",zh:"DSH 在任务进行中停止。继续该会话后，任务随之恢复。"}),"awaits-decision":({stated:e,doubt:t})=>t==="not-done"?{model:`The worker gives its status as "${e}", which does not plainly say done, so the task waits for an answer.`,zh:`执行会话自述状态为“${e}”，没有明确表示完成，因此任务在等待答复。`}:t==="not-restated"?{model:`The worker has replied without a new status, so its "${e}" stands and the task waits for an answer.`,zh:`执行会话回复时没有给出新的状态，仍按“${e}”处理，任务在等待答复。`}:{model:`The worker needs a decision, and gives its status as "${e}".`,en:`The worker needs a decision, and gives its status as "${e}". Answer in its session, or tell its Leader.`,zh:`执行会话需要一个决定，自述状态为“${e}”。请在它的会话中回答，或告诉它的 Leader。`},"stopped-in-plan":()=>({model:"The person stopped the worker. The task goes on when they write to it.",en:"You stopped the worker. The task goes on when you write to it.",zh:"你停止了执行会话。在其中发消息后，任务继续。"}),"provider-failed":({provider:e,detail:t})=>({model:`The provider ${e} has an outage (${t}). The plugin tries again by itself, for up to an hour.`,zh:`模型提供方 ${e} 出现故障（${t}）。插件会自动重试，最长一小时。`}),"provider-given-up":({provider:e,detail:t})=>({model:`The outage of the provider ${e} lasts over an hour (${t}). The task goes on when the person writes to any session that gets an answer.`,en:`The outage of the provider ${e} lasts over an hour (${t}). Write to the Leader or the worker to try again.`,zh:`模型提供方 ${e} 的故障超过一小时（${t}）。给 Leader 或执行会话发消息即可重试。`}),"provider-refused":({provider:e,detail:t})=>({model:`The provider ${e} refuses the key or the account (${t}). The person must put that right, and then write to you or to the worker.`,en:`The provider ${e} refuses the key or the account (${t}). Check your key and your balance, and then write to the Leader or the worker.`,zh:`模型提供方 ${e} 拒绝了密钥或账户（${t}）。请检查密钥和余额，然后给 Leader 或执行会话发消息。`}),"going-in-circles":({call:e,rounds:t})=>({model:`The worker went round in a circle: ${t} times the same calls and results, with no change on disk. The last was \`${e}\`.`,zh:`执行会话在原地打转：相同的调用和结果重复了 ${t} 次，磁盘上没有任何变化。最后一次是 \`${e}\`。`}),"budget-spent":({of:e,budget:t})=>({model:`${e} has spent its budget of ${t.toLocaleString("en")} tokens. It goes on when that is raised.`,zh:`${e} 已用完 ${t.toLocaleString("en")} 个 token 的预算，调高预算后继续。`}),silent:({since:e})=>({model:`The worker has been silent since ${Is(e)}, with no command running.`,en:`The worker has been silent since ${ao(e)}, with no command running.`,zh:`执行会话自 ${ao(e)} 起没有动静，也没有命令在运行。`}),"empty-reply":()=>({model:"The worker ended with an empty reply.",zh:"执行会话以空回复结束。"}),"stopped-short":({stated:e})=>({model:`The worker stopped short and gives its status as "${e}".`,zh:`执行会话未能完成，自述状态为“${e}”。`}),"output-limit":()=>({model:"The model reached its output token limit, so the worker's reply is cut off.",zh:"模型达到输出 token 上限，回复被截断。"}),"turn-error":({detail:e})=>({model:`The worker's turn ended in an error: ${e}`,zh:`执行会话出错：${e}`}),"turn-unknown":({kind:e})=>({model:`The worker's turn ended as "${e}".`,zh:`执行会话的本轮以“${e}”结束。`}),hindered:({cause:e},t)=>({model:`The work waits, and no task has failed: ${t(e).model}`,zh:`工作正在等待，任务并未因此失败：${t(e).zh}`}),"awaits-old-failure":(e,t)=>Xo(e,t,{en:"The work waits for a decision, and no task has failed.",zh:"工作正在等待决定，任务并未因此失败。"}),"worker-not-started":({cause:e},t)=>({model:`The worker could not be started: ${t(e).model}`,zh:`无法启动执行会话：${t(e).zh}`}),"worker-gone":()=>({model:"The worker's session no longer exists.",zh:"执行会话已不存在。"}),"brief-refused":()=>({model:"The worker's session refused to take the brief.",zh:"执行会话拒收了任务说明。"}),"not-committed":({cause:e},t)=>({model:`Its work could not be committed: ${t(e).model}`,zh:`无法提交它的改动：${t(e).zh}`}),"conflict-left":({files:e})=>({model:`Its worker did not resolve the conflict with its target in ${q(e)}.`,zh:`执行会话没有解决与目标分支的冲突：${Y(e)}。`}),"check-failed":({ended:e,run:t,runsAllowed:n},o)=>({model:`Its check failed (${o(e).model}), in run ${t} of at most ${n}.`,zh:`第 ${t} 次检查未通过（${o(e).zh}），最多检查 ${n} 次。`}),"not-landed":({why:e},t)=>({model:`It could not land on the plan's branch. ${t(e).model}`,en:`It could not land on the plan's branch. ${t(e).en}`,zh:`无法并入计划分支。${t(e).zh}`}),undone:({files:e})=>{let t=`undid its changes to ${e} ${e===1?"file":"files"} after it had completed.`;return{model:`The person ${t}`,en:`You ${t}`,zh:`任务完成后，你撤销了它对 ${e} 个文件的改动。`}},discarded:()=>({model:"Its work was discarded.",zh:"它的改动已被丢弃。"}),"cancelled-by-leader":()=>({model:"Its Leader cancelled it.",zh:"Leader 取消了该任务。"}),"cancelled-by-person":()=>({model:"The person cancelled it.",en:"You cancelled it.",zh:"你取消了该任务。"}),"worker-stopped":()=>({model:"The person stopped the worker.",en:"You stopped the worker.",zh:"你停止了执行会话。"}),"worker-stopped-waiting":()=>({model:"The person stopped or archived the worker while it waited.",en:"You stopped or archived the worker while it waited.",zh:"执行会话等待期间，你停止或归档了它。"}),"worker-archived":()=>({model:"The person archived the interrupted worker.",en:"You archived the interrupted worker.",zh:"你归档了已中断的执行会话。"}),"turn-aborted":({detail:e})=>({model:`A plugin stopped the worker's turn${e?`: ${e}`:"."}`,zh:`某个插件停止了执行会话。${e??""}`}),"leader-gone":()=>({model:"Its Leader's session no longer exists.",zh:"它的 Leader 会话已不存在。"}),"brief-lost":({why:e},t)=>{let{model:n="",en:o="",zh:r=""}=e?t(e):{};return{model:`The brief never reached the worker. ${n}`.trim(),en:`The brief never reached the worker. ${o}`.trim(),zh:`任务说明未能送达执行会话。${r}`}},"predecessor-ended":({task:e,status:t})=>({model:`It was to start after ${e}, which ended as ${t}.`,zh:`它的前置任务 ${e} ${t==="failed"?"失败了":"已取消"}。`})};var Yd={...Ui,...Hi,...Yi,...oa,...Ji,...Ki,...Xi,...Zi,...ta,...qi};function Ms(e){let t=Yd[e.code],n=t("params"in e?e.params:{},Ms);return{en:n.model,...n}}function po(e,t){return Ms(e)[t]}function ra(e,t,n){let o=t.map(Ms),r=s=>{let i=o.find(({model:c})=>s.startsWith(c));return i?i[n]+s.slice(i.model.length):s};return e.split(`
`).map(r).join(`
`)}var Jd={proved:{en:"the check fails without this change",zh:"去掉这项改动后检查不通过"},exercised:{en:"the check reads this code",zh:"检查会读取这些代码"},none:{en:"the check does not load this code",zh:"检查不会加载这些代码"},"not-needed":{en:"no code changed",zh:"没有改动代码"}},Wm={change:lo(""),refactor:{en:"A refactoring: it needs no new test.",zh:"重构：不要求新的测试。"},research:{en:"Research: it has no check and no commit.",zh:"调研：没有检查，也没有提交。"}},tr={open:{en:"open",zh:"未解决"},sent:{en:"with its worker",zh:"已交给执行会话"},mended:{en:"changed, and not raised again",zh:"已修改，未再提出"},withdrawn:{en:"withdrawn after the worker's reply",zh:"执行会话答复后已撤回"}};function nr(e){return Jd[e]}var Bt=e=>e.toLocaleString("en"),St=(e,t)=>`${Bt(e)} ${t}${e===1?"":"s"}`,or=e=>Fs(e.map(t=>`“${t}”`)),Fs=e=>new Intl.ListFormat("en").format(e),Xd={peers:["Peers","Sessions in one folder message each other, and keep out of each other’s files."],leader:["Leader","One session hands briefs to workers and collects their reports."],resume:["Continue","Offers to carry on work that a crash or a restart cut off."],handoff:["Handoff","Moves work to a fresh session when the context fills up."],notify:["Browser notifications","One for each new thing that needs you, and for each finished plan. It holds no conversation text."],autoClaim:["Claim files on write","A session holds what it writes until its turn or task ends."],claimMinutes:["Minutes until a claim ends","Counted while its holder is inactive."],keepChanges:["Keep copies of uncommitted work","Records who changed each file, so that lost work can be restored."],keepMegabytes:["Megabytes of copies","For each repository. The oldest versions go first."],allowedPairs:["Allowed pairs","With no pair here, all sessions in a folder may write to each other."],maxWorkers:["Tasks at once","For each Leader. The rest wait."],workerPreset:["Preset of new workers","Never the Leader’s own."],retryModel:["Model for a last try","It takes over a task that has failed its check twice."],reviewPlans:["Review each plan","A fresh session reads a plan’s changes before you do."],reviewerModel:["Model of the reviewer","The plan’s card names it."],reportMaxChars:["Length of a report","In characters. The middle of a longer one is left out."],checkSeconds:["Time limit of a check","In seconds."],quietMinutes:["Report a silent worker after","In minutes. A command that is still running is no silence."],tokenBudget:["Token budget of a task","For a task that names none. It pauses there. 0 is no budget."],keepDays:["Days to keep leftovers","Copies of uncommitted work, files left out of a merge, check logs and spare checkouts."],workspaceRoots:["Folders for new workspaces","One a line. A Leader can create workspaces only inside these."],allowTools:["Other tools for a Leader","A Leader only gives out work, unless it has one of these."],writeTools:["Leader tools that need approval","A tool without a tick runs without asking you."],fullAccessPresets:["Permission presets that skip approval","A Leader under one of these is never asked."],autoTrigger:["Let the agent hand off","When a handoff is due, the agent wraps up and does it without asking."],triggerRatio:["Due at this share of the context","Such as 0.65 or 65%."],triggerTokens:["Also due at this many tokens","0 turns this off."],minTurns:["Turns before one is due","A younger session is left alone."],cooldownMs:["Pause after a handoff","In milliseconds."],handoffMaxChars:["Length of the summary","In characters."],handoffCarryChars:["Length of what is carried","In characters: your requests, open todos and changed files."],handoffsPerHour:["Handoffs an hour","For one line of work. Your own do not count."],handoffsPerDay:["Handoffs a day","For one line of work. Your own do not count."]},sa={locale:"en",say:e=>po(e,"en"),untitled:"Untitled session",cannotOpen:"This session cannot be opened. It may be archived or gone.",copyId:"Copy session id",copied:"Copied",close:"Close",dismiss:"Dismiss",loading:"Loading…",showAll:"Show all",showLess:"Show less",more:e=>`and ${e} more`,ago(e){return e<60?e<1?"just now":`${e} min ago`:e<1440?`${Math.floor(e/60)} h ago`:`${Math.floor(e/1440)} d ago`},duration(e){let t=Math.max(0,Math.round(e/1e3)),n=Math.floor(t/60);return n<60?n<1?`${t} s`:`${n} min`:`${Math.floor(n/60)} h ${n%60} min`},context:{label:"Context in use",tokens:e=>`${e} tokens`,of:(e,t)=>`${e} of ${t} tokens`},lineStatus:{waiting:"Waits for you",interrupted:"Interrupted",failed:"Last turn failed",running:"Running",idle:"Idle",offline:"Not loaded"},taskStatus:{blocked:"Waits for you",paused:"Paused",interrupted:"Interrupted",failed:"Failed",running:"Running",queued:"Queued",waiting:"Waiting",completed:"Completed",cancelled:"Cancelled"},noAnswer:"DSH is not answering. Check that it is running, then try again.",problems:{offline:"DSH is not answering",offlineHint:"What you see may be out of date. The page reconnects by itself.",retry:"Try now",fault:"The plugin cannot work in this process.",settings:"Check the settings file",wrongValue:e=>`${e} has a wrong value, which is not used.`,unknownKey:e=>`There is no setting “${e}”.`,noMapping:"The plugin’s section must be a mapping, such as “peers: false”.",recent:"The plugin ran into a problem",notDone:"That did not work",stoodDown:"Not every feature can run on this DSH",standsDown:(e,t)=>`${e} is off. It needs ${Fs(t)}, which this DSH lacks or has changed. Run /coordination-doctor for details.`,pageChanged:"Part of the plugin’s page is off",gaps:e=>`It needs ${Fs(e)}, which this DSH’s page lacks or has changed. The rest works.`},settings:{readOnly:"These settings cannot be changed from this page. Edit the settings file on the machine that runs DSH.",count:e=>e===1?"1 setting":`${e} settings`,reset:"Reset",unsaved:"DSH did not save this. Check that its settings file is valid and writable.",add:"Add",unknownName:"not found",otherTool:"A tool of another plugin",noSuchTool:e=>`No plugin offers a tool named “${e}” at present.`,firstSession:"One session",secondSession:"The other",mostMessages:"Most messages",messages:e=>`up to ${St(e,"message")}`,removePair:"Remove this pair",noModel:"None",leadersModel:"The Leader’s",defaultPreset:"DSH’s default",fields:Xd,expects:{range:(e,t)=>`Enter a whole number from ${Bt(e)} to ${Bt(t)}.`,byKey:{quietMinutes:"Enter a number of minutes above 0 and up to 10,080, which is a week.",claimMinutes:"Enter a number of minutes above 0 and up to 10,080, which is a week."},byKind:{toggle:"The stored value is neither true nor false.",number:"Enter a number.",share:"Enter a share above 0 and up to 1, such as 0.65 or 65%.",names:"The stored value is not a list of these names. Tick the ones that you want.",folders:"Each folder must be an absolute path, or start with ~.",pairs:"A pair needs two sessions, and a number of messages from 1 to 100.",preset:"Choose a preset.",model:"Choose a model."}}},resume:{title:"A restart cut this session off",continue:"Continue",continuing:"Continuing…",calls:{unknown:"Outcome unknown:",approvals:"Waited for approval:",jobs:"Background job cut off:",questions:"Not answered:",notStarted:"Never started:"},failed:e=>`Its last try to go on failed: ${e}`,reply:"The agent was working on its next step. No tool was running.",subagents:e=>e===1?"1 subagent was cut off. Continue lets the agent resume it.":`${e} subagents were cut off. Continue lets the agent resume them.`,background:"Work in the background was cut off.",queued:"You had queued this. It runs before anything that you write now.",attachmentOnly:"An attachment",drop:"Drop",lostMessage:"The last message was cut off before it was recorded.",waiting:e=>`${e} waiting ${e===1?"message":"messages"} will also run.`},handoff:{due:"The context is filling up",explanation:"A fresh session can take over, with a summary and your own requests. This one then stops.",next:"What to do next (optional)",preview:"Preview the package",handOff:"Hand off",notNow:"Not now",movedTo:"Handed off to",moveDraft:"Take my draft there",movedHint:"The work goes on there. Writing here starts a new line of work.",earlier:"Open the session that handed off to this one",later:"Open the session that took over"},cards:{kinds:{peer:"Peer message",brief:"Task brief",report:"Task report",notice:"Task update",handoff:"Handoff package",check:"Failed check"},from:{peer:"Message from",brief:"Task from",report:"Report from",notice:"Update from",handoff:"Handoff from",check:"Check set by"},headings:{review:"Work to review",findings:"The reviewer’s findings","no-test":"A test is missing"},notYou:"Another agent, not you",notice:"Notice from the plugin",byPlugin:"The plugin, not you",check:"Check",setup:"Set-up",teardown:"Teardown",folder:"Folder",paths:"Claimed for the task",after:"Starts after",worktree:"Worktree",cancelledWithIt:"Cancelled with it",dispatch:"Dispatched task",taskFor:"Task for",taskForNew:"Task for a new session",cutOff:"Cut off",fromYou:"From you, on the board",yourWords:"Your own words",notDispatched:"Not dispatched",brief:"Brief",package:{requests:"Your own words, carried over",task:"Open task",plan:"The plan that you approved",goal:"Unfinished goal",todos:"Open todos",tasks:"Tasks that report here",stopped:"Stopped by the handoff",reminders:"Reminders that moved here",leftOut:"Not everything fitted. The agent can read the rest with read_handoff.",exact:"Exact text"}},evidence:{title:"Evidence",source:"from the log and git, not from the worker’s words",verdicts:{passed:"Check passed",doubtful:"Doubtful",failed:"Check failed",unchecked:"Unchecked"},check:"Check, run by the plugin",files:"Changed files",leftOut:"Left out of the commit",checkOfMerge:"Check, run on the merged result",usage:(e,t,n,o)=>`${St(e,"request")}. Tokens: ${t} in, ${n} cached, ${o} out.`,wholeOutput:"All of the output:",commands:"Commands",lastCommands:(e,t)=>`The last ${e} of ${t} commands`,none:"None"},proof:{title:"Proof",of:e=>nr(e).en.replace(/^./,t=>t.toUpperCase()),kinds:{refactor:"Refactoring",research:"Research"},absent:"Nothing was proved"},reviewer:{title:"Reviewer",hint:"a model’s reading, which approves nothing",states:{due:"A reviewer follows",reading:"Being reviewed",done:"Reviewed",outdated:"Only reviewed earlier",missing:"No review",skipped:"Review skipped"},counts:(e,t)=>[e>0&&`${e} blocking`,t>0&&St(t,"note")].filter(Boolean).join(", "),skip:"Skip review",severities:{blocking:"Blocking",note:"Note"},fate:e=>tr[e].en,whole:"On the whole",reply:"The worker replied",nothing:"It found nothing.",missing:e=>e?"The work as it is now has no review.":"There is no review.",notRead:e=>`The reviewer was not shown: ${q(e)}.`,settled:e=>`${St(e,"finding")} settled with the workers`},board:{title:"Board",withCount:e=>`Board: ${e} ${e===1?"needs":"need"} you`,withProblem:"Board: there is a problem",filter:"Filter sessions, tasks and files",empty:"Nothing here yet",emptyHint:"Sessions appear once they have had a turn. Start one with the Leader preset to have work split into tasks.",lines:"Lines of work",noLines:"No session was active in the last day.",earlier:"Earlier:",tasks:"Tasks",noTasks:"No tasks yet. A session with the Leader preset gives them out.",moreLines:e=>`${Bt(e)} more were active in the last day. The filter finds them.`,waitsForFile:e=>`Waits for ${e}`,changes:e=>e>0?St(e,"uncommitted file"):"Changes",tryAgain:"Try again",noMatch:"Nothing matches the filter.",showMore:(e,t)=>e<t?`Show ${e} of ${t} more`:`Show ${e} more`},needs:{title:"Needs you",none:"Nothing needs you right now.",approval:"Approval",allow:"Allow once",reject:"Reject",waitsForApproval:"Waiting for approval",notTaken:"DSH did not take the answer. The approval may already be answered or withdrawn.",behindAnother:"Answer this session’s other approval first.",open:"Open session",question:"Question",plan:"A plan waits for your review.",answer:"Answer",yourAnswer:"Your answer",otherAnswer:"Or in your own words",answerNotTaken:"DSH did not take the answer. The question may already be answered or withdrawn.",decision:"Decision",paused:"Paused",silent:"Silent worker",stuck:"Cannot go on",held:"Held tasks",stopped:"Stopped task",giveUp:"Give up",holdsUp:e=>`This holds up ${or(e)}.`,outputLimit:"The model reached its output token limit, so its reply is cut off.",writeThere:"The session goes on when you write there.",spent:(e,t)=>`It has spent ${Bt(e)} tokens, and its budget is ${Bt(t)}. It goes on with a budget above what it has spent.`,review:"To review",budget:"Budget spent",hint:"A hint for the worker (optional)",carryOn:"Carry on with the task.",retry:"Retry",model:"Model for the retry",sameModel:"On the same model",newBudget:"New budget in tokens, or 0 for none",raise:"Raise the budget",wrongBudget:e=>`Enter a whole number above ${Bt(e)}, such as 1,500,000 or 1.5M, or 0 for no budget.`,failure:"Failed task",details:"Report and evidence",continueAll:e=>`Continue all ${e}`},oldFailure:{title:"Check was failing",withWork:"With the work",withoutWork:"Without the work",noOutput:"It printed nothing.",onBase:e=>`It fails without the work too (${e}). The two failures may differ.`,otherCheck:"Another check (optional)",useCheck:"Use this check",mend:"Have a worker mend it",mendWords:"The check fails without your work too. Find the cause and mend it, without weakening the check.",landAnyway:"Accept as doubtful",hint:"Retry takes in what you have committed since. Doubtful work is merged only on your word."},tasks:{worker:"Worker",report:"Report",latestWords:"The worker’s latest words",noReport:"The worker gave none.",cancel:"Cancel",keep:"Keep it",confirm:"Its Leader is told. Changed files stay changed.",endsToo:e=>`This also ends ${or(e)}.`,checking:"Check is running",budget:e=>`It pauses at ${e} tokens.`,confirmCancel:"Cancel the task",order:"Order",notDrawn:e=>`${e} more only in the list below`,after:e=>`After ${e.join(", ")}`,merge:{unmerged:"Not merged",landed:"Landed",merging:"Merging…",refused:"Merge refused",merged:"Merged",discarded:"Discarded"},mergeInto:(e,t)=>t?`Merged into ${e} as ${t}.`:`Not merged into ${e} yet.`,staysOnDisk:e=>`It stays on disk: ${e}`},plans:{title:"Plans",one:"Plan",report:"Plan report",update:"Plan update",briefs:"Briefs",taskNumber:e=>`Task ${e}`,progress:(e,t)=>`${e} of ${t} done`,timeline:"Timeline",phases:{waiting:"Waiting",preparing:"Setting up",working:"Working",checking:"Being checked",stalled:"Stopped",landing:"In the merge queue"}},since:{title:"Since you last looked",failed:e=>`${e} failed`,finished:e=>`${e} finished`,merged:e=>`${e} merged`},review:{title:"Review",open:"Review",toBoard:"Back to the board",back:"Back",files:e=>St(e,"file"),fileList:"Changed files",filter:"Filter files",range:(e,t,n)=>`${Bt(e)}–${Bt(t)} of ${Bt(n)}`,previous:"Previous",next:"Next",noChanges:"No file has changed.",unrecorded:"Changes in a shared checkout are shown only while Peers and “Keep copies of uncommitted work” are on.",shared:"These changes are already in your checkout. Those of other sessions are left out.",savedSoFar:"This is the work as it was last saved, which happens when the worker finishes.",landedSoFar:"This is the work of the tasks that have landed so far.",includeHint:(e,t)=>`To merge ${t} too, run \`/merge ${e} --include ${t}\` in a conversation.`,outdated:"This work has changed since you opened it.",refresh:"Show it as it is now",kinds:{added:"New",deleted:"Deleted",renamed:"Renamed"},roles:{test:"Test",check:"Check script"},doubts:{person:"May be yours",line:"May be another session’s"},notes:{binary:"This is a binary file.","too-large":"This file is over 10 MB, which is too large to show.","no-copy":"This file is binary, is over 500 kB or has no copy, so its lines cannot be shown.",mixed:"Edits by others lie between these, and show here too.",crlf:"These lines end in CRLF.","not-utf8":"Each � stands for bytes that are not UTF-8.","long-lines":"Lines of over 5,000 characters are cut.",executable:"The file is now executable.","not-executable":"The file is no longer executable.",link:"This is a symbolic link, and its text is where it points.",submodule:"This is a submodule, and its text is the commit that it is at."},onlyRenamed:"Its content is the same.",emptyFile:"There are no lines to show.",noNewline:"No line break at the end of the file",moreRows:e=>`Show more (${St(e,"line")} left)`,commentOn:(e,t)=>`Comment on ${t?"removed ":""}line ${e}`,comment:"What should change here?",outdatedComment:"Outdated comment",lineWas:"This line has changed or left the diff:",removeComment:"Remove the comment",commentHint:"Click a line’s number to comment on it.",requestChanges:"Request changes",toWorker:"The worker gets this as your own words, and takes the task up again.",toWorkers:"Each comment goes, as your own words, to the worker that wrote its line.",toSession:"This is put into the session’s input, for you to send.",note:"A note on the whole",noteFor:"The note is for",chooseTask:"Choose a task",send:"Send",putInInput:"Put it in the input",sent:e=>`Sent to the ${e.length===1?"worker":"workers"} of ${or(e)}.`,merge:"Merge",mergeAnyway:"Merge despite the doubts",mergeHint:(e,t,n)=>`Merge puts ${e} on ${t}${n?", if the check passes there":", with no check"}. Click a line’s number to comment on it.`,merging:"Merging. You can close this while the check runs.",discard:"Discard",discardHint:"The work and its checkout go, and your own checkout is not touched. It can be brought back for some days.",confirmDiscard:"Discard the work",bringBack:"Bring it back"},undo:{neededBy:e=>`This work is needed by ${or(e)}.`,title:"Undo",open:"Undo…",explanation:"Only the ticked files change, and what others did to them stays. You can take the undo back.",nothing:"There is nothing left to undo.",sure:"Changed by this work",mayBeYours:"These changes may be yours",mayBeOthers:"These changes may be another session’s",impossible:"These cannot be undone",effects:{revert:"Will be reverted",merge:"Will be reverted, keeping later edits",delete:"Will be deleted","bring-back":"Will come back"},confirm:e=>`Undo ${St(e,"file")}`,done:e=>`Undone in ${St(e,"file")}.`,stays:"It stays as it is.",takeBack:"Take it back",reversible:e=>`Restores and undos that you can take back (${e})`,takenBack:"That is taken back.",partlyTakenBack:"These files could not be taken back:"},losses:{title:"Lost work",you:"You",by:"Caused by",byOneOf:"Caused by one of",mayBeYours:"It may also have been you, while that command ran.",deleted:"Deleted",overwritten:"Overwritten",noCopy:"There is no copy of it.",restore:"Restore",clash:"Not restored: the file has changed since, and the lost work cannot be merged into it.",clashLines:"Replacing it removes the lines marked − and keeps a copy of them.",clashBinary:"Replacing it removes all that it holds now, and keeps a copy of that.",clashMore:e=>`The difference goes on for ${St(e,"more line")}.`,keepFile:"Keep the file as it is",replaceFile:"Replace the file",restoreAll:e=>`Restore all ${e}`,restored:e=>`${St(e,"file")} restored.`,more:e=>`${St(e,"more lost file")} will show as you deal with these.`,gaps:e=>`Not covered by the copies (${e})`},notifications:{allow:"Turn on notifications",denied:"This browser does not allow notifications for this page.",body:"Click to open the board in DSH.",titles:{approval:"An approval waits for you",question:"An agent has a question",interrupted:"A restart cut a session off",failedTurn:"A session has stopped on an error",held:"A task waits for you",loss:"Uncommitted work was overwritten",decision:"A task needs your decision",paused:"A task is paused",silent:"A worker has gone silent",failure:"A task has failed",review:"A task is ready for your review",budget:"A token budget is spent",stuck:"Work cannot go on",oldFailure:"A check fails without the work too",plan:"A plan has finished"}},claims:{title:"Claimed files",release:"Release",waiting:"Waiting for it:",kinds:{explicit:"claimed it",task:"holds it for its task",reserved:"is next in the queue",auto:"is editing it"}}};var ia={locale:"zh-CN",say:e=>po(e,"zh"),untitled:"未命名会话",cannotOpen:"无法打开该会话，它可能已归档或不存在。",copyId:"复制会话 ID",copied:"已复制",close:"关闭",dismiss:"忽略",loading:"加载中…",showAll:"展开全部",showLess:"收起",more:e=>`另有 ${e} 个`,ago(e){return e<60?e<1?"刚刚":`${e} 分钟前`:e<1440?`${Math.floor(e/60)} 小时前`:`${Math.floor(e/1440)} 天前`},duration(e){let t=Math.max(0,Math.round(e/1e3)),n=Math.floor(t/60);return n<60?n<1?`${t} 秒`:`${n} 分钟`:`${Math.floor(n/60)} 小时 ${n%60} 分钟`},context:{label:"上下文用量",tokens:e=>`${e} token`,of:(e,t)=>`${e} / ${t} token`},lineStatus:{waiting:"等你处理",interrupted:"已中断",failed:"上一轮失败",running:"运行中",idle:"空闲",offline:"未加载"},taskStatus:na,noAnswer:"DSH 没有响应。请确认它仍在运行，然后重试。",problems:{offline:"DSH 没有响应",offlineHint:"当前内容可能已过时。页面会自动重连。",retry:"立即重试",fault:"插件无法在此进程中工作。",settings:"请检查设置文件",wrongValue:e=>`${e} 的值有误，未被采用。`,unknownKey:e=>`没有名为“${e}”的设置。`,noMapping:"本插件的配置必须是键值映射，例如“peers: false”。",recent:"插件遇到了问题",notDone:"操作未成功",stoodDown:"部分功能无法在当前 DSH 上运行",standsDown:(e,t)=>`“${e}”已停用：它需要 ${t.join("、")}，而当前 DSH 缺少或已更改这些接口。运行 /coordination-doctor 查看详情。`,pageChanged:"插件的部分界面已停用",gaps:e=>`它需要 ${e.join("、")}，而当前 DSH 的页面缺少或已更改这些接口。其余部分不受影响。`},settings:{readOnly:"无法在此页面更改这些设置。请在运行 DSH 的机器上编辑设置文件。",count:e=>`${e} 项设置`,reset:"重置",unsaved:"DSH 未能保存。请确认设置文件格式正确且可写。",add:"添加",unknownName:"未找到",otherTool:"其他插件提供的工具",noSuchTool:e=>`目前没有插件提供名为“${e}”的工具。`,firstSession:"选择会话",secondSession:"另一个会话",mostMessages:"消息条数上限",messages:e=>`最多 ${e} 条消息`,removePair:"移除这一对",noModel:"无",leadersModel:"与 Leader 相同",defaultPreset:"DSH 默认",fields:{peers:["同伴","同一文件夹中的会话可以互发消息，且不会覆盖彼此的文件。"],leader:["Leader","由一个会话向执行会话派发任务，并汇总报告。"],resume:["继续","崩溃或重启打断工作后，提示你一键继续。"],handoff:["交接","上下文将满时，把工作移交给新会话。"],notify:["浏览器通知","每有一项新的待处理事项或计划完成时通知一次，通知中不含对话内容。"],autoClaim:["写入时自动认领文件","会话写过的文件由它持有，直到本轮或任务结束。"],claimMinutes:["认领的有效分钟数","从持有者停止活动时算起。"],keepChanges:["为未提交的改动保留副本","记录每个文件由谁改动，以便恢复丢失的内容。"],keepMegabytes:["副本的容量上限（MB）","按每个仓库计，最旧的版本先删除。"],allowedPairs:["允许的会话对","未添加任何会话对时，同一文件夹中的会话都可以互发消息。"],maxWorkers:["同时进行的任务数","按每个 Leader 计，其余任务等待。"],workerPreset:["新执行会话的预设","不能是 Leader 预设。"],retryModel:["最后一次尝试所用的模型","任务的检查失败两次后，由该模型接手。"],reviewPlans:["评审每个计划","在你查看之前，先由一个新会话通读计划的改动。"],reviewerModel:["评审会话的模型","计划的审批卡片会写明该模型。"],reportMaxChars:["报告长度","单位为字符，超长时省略中间部分。"],checkSeconds:["检查命令的时限","单位为秒。"],quietMinutes:["执行会话静默多久后报告","单位为分钟。命令仍在运行时不算静默。"],tokenBudget:["任务的 token 预算","用于未指定预算的任务，用完即暂停。0 表示不限。"],keepDays:["遗留内容的保留天数","包括未提交改动的副本、未纳入合并的文件、检查日志和备用的检出目录。"],workspaceRoots:["新工作区所在的文件夹","每行一个。Leader 只能在这些文件夹中创建工作区。"],allowTools:["Leader 可用的其他工具","未勾选时，Leader 只派发任务。"],writeTools:["需要审批的 Leader 工具","未勾选的工具将不经询问直接运行。"],fullAccessPresets:["免审批的权限预设","使用这些预设的 Leader 不会请求审批。"],autoTrigger:["允许智能体自行交接","需要交接时，智能体收尾后直接交接，不再询问。"],triggerRatio:["上下文达到此比例时交接","例如 0.65 或 65%。"],triggerTokens:["达到此 token 数时也交接","0 表示关闭。"],minTurns:["交接前的最少轮数","轮数不足的会话不会提示交接。"],cooldownMs:["两次交接的间隔","单位为毫秒。"],handoffMaxChars:["摘要长度","单位为字符。"],handoffCarryChars:["原样携带内容的长度","单位为字符，包括你的请求、未完成待办和改动的文件。"],handoffsPerHour:["每小时交接次数","按每条工作线计，你发起的不计入。"],handoffsPerDay:["每天交接次数","按每条工作线计，你发起的不计入。"]},expects:{range:(e,t)=>`请输入 ${e} 到 ${t} 之间的整数。`,byKey:{quietMinutes:"请输入大于 0 且不超过 10080（一周）的分钟数。",claimMinutes:"请输入大于 0 且不超过 10080（一周）的分钟数。"},byKind:{toggle:"已保存的值既不是 true 也不是 false。",number:"请输入数字。",share:"请输入大于 0 且不超过 1 的比例，例如 0.65 或 65%。",names:"已保存的值不是由这些名称组成的列表，请重新勾选。",folders:"每个文件夹必须是绝对路径，或以 ~ 开头。",pairs:"每一对需要两个会话，消息条数须在 1 到 100 之间。",preset:"请选择一个预设。",model:"请选择一个模型。"}}},resume:{title:"此会话被重启打断",continue:"继续",continuing:"正在继续…",calls:{unknown:"结果未知：",approvals:"当时在等待审批：",jobs:"被打断的后台任务：",questions:"尚未回答：",notStarted:"尚未开始："},failed:e=>`上次尝试继续时出错：${e}`,reply:"智能体当时正在准备下一步，没有工具在运行。",subagents:e=>`${e} 个子智能体被打断，继续后智能体可以恢复它们。`,background:"后台工作被打断。",queued:"你之前排队的消息，会先于你现在发送的内容执行。",attachmentOnly:"一个附件",drop:"撤回",lostMessage:"最后一条消息在记录之前被打断。",waiting:e=>`另有 ${e} 条等待中的消息也会执行。`},handoff:{due:"上下文即将用满",explanation:"可以由新会话接手，并带上摘要和你的原话。本会话随后停止。",next:"下一步做什么（可选）",preview:"预览交接包",handOff:"交接",notNow:"暂不",movedTo:"已交接给",moveDraft:"带着草稿过去",movedHint:"工作在那里继续。在此发消息会开始一条新的工作线。",earlier:"打开交接前的会话",later:"打开接手的会话"},cards:{kinds:{peer:"同伴消息",brief:"任务说明",report:"任务报告",notice:"任务动态",handoff:"交接包",check:"检查未通过"},from:{peer:"消息来自",brief:"任务来自",report:"报告来自",notice:"动态来自",handoff:"交接自",check:"检查设定者"},headings:{review:"待审查的改动",findings:"审查者发现的问题","no-test":"缺少测试"},notYou:"其他智能体，不是你",notice:"插件通知",byPlugin:"来自插件，不是你",check:"检查命令",setup:"准备命令",teardown:"清理命令",folder:"文件夹",paths:"为任务认领的路径",after:"前置任务",worktree:"工作树",cancelledWithIt:"一并取消",dispatch:"派发的任务",taskFor:"派发给",taskForNew:"派发给新会话",cutOff:"被打断",fromYou:"你在看板上写的内容",yourWords:"你的原话",notDispatched:"未派发",brief:"任务说明",package:{requests:"你的原话",task:"未完成的任务",plan:"你批准的计划",goal:"未完成的目标",todos:"未完成的待办",tasks:"向此会话报告的任务",stopped:"因交接而停止",reminders:"已转到此会话的提醒",leftOut:"部分内容未能放入，智能体可用 read_handoff 读取。",exact:"完整原文"}},evidence:{title:"证据",source:"取自日志和 git，而非执行会话的自述",verdicts:{passed:"检查通过",doubtful:"结果存疑",failed:"检查未通过",unchecked:"未检查"},check:"由插件运行的检查",files:"改动的文件",leftOut:"未纳入提交",checkOfMerge:"在合并结果上运行的检查",usage:(e,t,n,o)=>`${e} 次请求。token：输入 ${t}，缓存 ${n}，输出 ${o}。`,wholeOutput:"完整输出：",commands:"命令",lastCommands:(e,t)=>`共 ${t} 条命令，以下是最后 ${e} 条`,none:"无"},proof:{title:"证明",of:e=>nr(e).zh,kinds:{refactor:"重构",research:"调研"},absent:"没有得到任何证明"},reviewer:{title:"审查者",hint:"这是模型的意见，不代表批准",states:{due:"稍后审查",reading:"正在审查",done:"已审查",outdated:"仅有先前的审查",missing:"未经审查",skipped:"已跳过审查"},counts:(e,t)=>[e>0&&`${e} 个阻断`,t>0&&`${t} 条备注`].filter(Boolean).join("，"),skip:"跳过审查",severities:{blocking:"阻断",note:"备注"},fate:e=>tr[e].zh,whole:"针对整体",reply:"执行会话的答复",nothing:"没有发现问题。",missing:e=>e?"当前的改动未经审查。":"没有审查结果。",notRead:e=>`未提供给审查者的文件：${Y(e)}。`,settled:e=>`${e} 个问题已与执行会话处理完毕`},board:{title:"看板",withCount:e=>`看板：${e} 项需要你处理`,withProblem:"看板：出现问题",filter:"筛选会话、任务和文件",empty:"这里还没有内容",emptyHint:"会话完成第一轮对话后会出现在这里。用 Leader 预设新建会话，即可把工作拆成任务。",lines:"工作线",noLines:"过去一天没有活动的会话。",earlier:"此前：",tasks:"任务",noTasks:"还没有任务。任务由使用 Leader 预设的会话派发。",moreLines:e=>`过去一天另有 ${e} 条工作线有活动，可用筛选查找。`,waitsForFile:e=>`等待 ${e}`,changes:e=>e>0?`${e} 个未提交的文件`:"改动",tryAgain:"重试",noMatch:"没有符合筛选条件的内容。",showMore:(e,t)=>e<t?`再显示 ${e} 项（还有 ${t} 项）`:`再显示 ${e} 项`},needs:{title:"需要你处理",none:"目前没有需要你处理的事项。",approval:"审批",allow:"允许一次",reject:"拒绝",waitsForApproval:"等待审批",notTaken:"DSH 未接受该答复，此审批可能已被处理或撤回。",behindAnother:"请先处理该会话的另一项审批。",open:"打开会话",question:"提问",plan:"有一份计划等你审阅。",answer:"回答",yourAnswer:"你的回答",otherAnswer:"或者用你自己的话回答",answerNotTaken:"DSH 未接受该回答，此问题可能已被回答或撤回。",decision:"待决定",paused:"已暂停",silent:"执行会话无响应",stuck:"无法继续",held:"任务被搁置",stopped:"任务已停止",giveUp:"放弃",holdsUp:e=>`${e.map(t=>`“${t}”`).join("、")}因此无法继续。`,outputLimit:"模型达到输出 token 上限，回复被截断。",writeThere:"你在该会话中发送消息后，它会继续。",spent:(e,t)=>`已用掉 ${e.toLocaleString("zh")} 个 token，预算为 ${t.toLocaleString("zh")}。新预算高于已用量后才会继续。`,review:"待审阅",budget:"预算用完",hint:"给执行会话的提示（可选）",carryOn:"请继续这项任务。",retry:"重试",model:"重试所用的模型",sameModel:"沿用原模型",newBudget:"新的 token 预算，0 表示不限",raise:"调高预算",wrongBudget:e=>`请输入大于 ${e} 的整数，例如 1500000 或 150万；输入 0 表示不限。`,failure:"任务失败",details:"报告与证据",continueAll:e=>`全部继续（${e}）`},oldFailure:{title:"检查原本就未通过",withWork:"包含改动时",withoutWork:"不含改动时",noOutput:"没有任何输出。",onBase:e=>`不含这些改动时也未通过（${e}）。两次失败的原因未必相同。`,otherCheck:"换用其他检查命令（可选）",useCheck:"改用此检查",mend:"让执行会话修复",mendWords:"不含你的改动时，检查也未通过。请找出原因并修复，不要放宽检查。",landAnyway:"按存疑接受",hint:"重试会纳入你此后提交的改动。存疑的改动只有经你同意才会合并。"},tasks:{worker:"执行会话",report:"报告",latestWords:"执行会话的最新回复",noReport:"执行会话没有给出报告。",cancel:"取消",keep:"保留",confirm:"将通知它的 Leader。已修改的文件保持原样。",endsToo:e=>`以下任务将一并结束：“${e.join("”、“")}”。`,checking:"正在运行检查",budget:e=>`用到 ${e} 个 token 时暂停。`,confirmCancel:"取消任务",order:"依赖顺序",notDrawn:e=>`另有 ${e} 个仅在下方列表中`,after:e=>`前置任务：${e.join("、")}`,merge:{unmerged:"未合并",landed:"已并入计划",merging:"正在合并…",refused:"合并被拒",merged:"已合并",discarded:"已丢弃"},mergeInto:(e,t)=>t?`已合并到 ${e}（${t}）。`:`尚未合并到 ${e}。`,staysOnDisk:e=>`工作树仍保留在磁盘上：${e}`},plans:{title:"计划",one:"计划",report:"计划报告",update:"计划动态",briefs:"任务说明",taskNumber:e=>`任务 ${e}`,progress:(e,t)=>`已完成 ${e}/${t}`,timeline:"时间线",phases:{waiting:"等待",preparing:"准备",working:"工作",checking:"检查",stalled:"停滞",landing:"合并队列"}},since:{title:"自你上次查看以来",failed:e=>`${e} 项失败`,finished:e=>`${e} 项完成`,merged:e=>`${e} 项已合并`},review:{title:"审阅",open:"审阅",toBoard:"返回看板",back:"返回",files:e=>`${e} 个文件`,fileList:"改动的文件",filter:"筛选文件",range:(e,t,n)=>`${e}–${t}，共 ${n} 个`,previous:"上一页",next:"下一页",noChanges:"没有文件改动。",unrecorded:"只有开启“同伴”和“为未提交的改动保留副本”，才能显示共享检出目录中的改动。",shared:"这些改动已在你的检出目录中。其他会话的改动不在此列。",savedSoFar:"这里显示最近一次保存的内容。执行会话结束时才会保存。",landedSoFar:"这里显示目前已并入计划的任务的改动。",includeHint:(e,t)=>`如需一并合并 ${t}，请在对话中运行 \`/merge ${e} --include ${t}\`。`,outdated:"打开之后，这项工作又有了变化。",refresh:"查看最新内容",kinds:{added:"新增",deleted:"删除",renamed:"重命名"},roles:{test:"测试",check:"检查脚本"},doubts:{person:"可能是你改的",line:"可能是其他会话改的"},notes:{binary:"这是二进制文件。","too-large":"文件超过 10 MB，无法显示。","no-copy":"该文件是二进制文件、超过 500 kB 或没有副本，无法逐行显示。",mixed:"其间夹有他人的修改，也一并显示在这里。",crlf:"这些行以 CRLF 结尾。","not-utf8":"� 表示不是 UTF-8 的字节。","long-lines":"超过 5000 个字符的行已被截断。",executable:"文件现在可执行。","not-executable":"文件不再可执行。",link:"这是符号链接，内容是它指向的位置。",submodule:"这是子模块，内容是它所在的提交。"},onlyRenamed:"内容没有变化。",emptyFile:"没有可显示的行。",noNewline:"文件末尾没有换行符",moreRows:e=>`显示更多（还有 ${e} 行）`,commentOn:(e,t)=>`评论${t?"已删除的":""}第 ${e} 行`,comment:"这里需要怎么改？",outdatedComment:"评论已过时",lineWas:"这一行已被修改，或已不在差异中：",removeComment:"删除评论",commentHint:"点击行号即可评论。",requestChanges:"要求修改",toWorker:"这些内容将作为你的原话发给执行会话，任务随即继续。",toWorkers:"每条评论都将作为你的原话，发给写下该行的执行会话。",toSession:"这些内容将填入该会话的输入框，由你发送。",note:"整体意见",noteFor:"整体意见发给",chooseTask:"选择任务",send:"发送",putInInput:"填入输入框",sent:e=>`已发给“${e.join("”、“")}”的执行会话。`,merge:"合并",mergeAnyway:"虽有疑点，仍然合并",mergeHint:(e,t,n)=>`${n?"合并结果通过检查后":"不经检查"}，${e} 将合并到 ${t}。点击行号即可评论。`,merging:"正在合并。检查运行期间可以关闭此窗口。",discard:"丢弃",discardHint:"这些改动及其检出目录将被移除，你自己的检出目录不受影响。保留期内仍可恢复。",confirmDiscard:"确认丢弃",bringBack:"恢复任务"},undo:{neededBy:e=>`${e.map(t=>`“${t}”`).join("、")}依赖这些改动。`,title:"撤销",open:"撤销…",explanation:"只会改动勾选的文件，其中他人的修改会保留。撤销之后还可以还原。",nothing:"没有可撤销的改动。",sure:"这项工作改动的文件",mayBeYours:"这些改动可能是你做的",mayBeOthers:"这些改动可能来自其他会话",impossible:"无法撤销的文件",effects:{revert:"将恢复原样",merge:"将撤销，保留后来的修改",delete:"将被删除","bring-back":"将被找回"},confirm:e=>`撤销 ${e} 个文件`,done:e=>`已撤销 ${e} 个文件的改动。`,stays:"保持原样。",takeBack:"还原",reversible:e=>`可以还原的恢复和撤销（${e}）`,takenBack:"已还原。",partlyTakenBack:"以下文件未能还原："},losses:{title:"改动丢失",you:"你",by:"造成丢失的会话：",byOneOf:"由以下会话之一造成：",mayBeYours:"也可能是你在该命令运行期间所为。",deleted:"被删除",overwritten:"被覆盖",noCopy:"没有它的副本。",restore:"恢复",clash:"未恢复：该文件此后又有改动，丢失的改动无法合并进去。",clashLines:"替换文件会去掉标有 − 的行，并为其保留副本。",clashBinary:"替换文件会去掉它当前的全部内容，并为其保留副本。",clashMore:e=>`其后还有 ${e} 行差异。`,keepFile:"保持文件不变",replaceFile:"替换文件",restoreAll:e=>`全部恢复（${e}）`,restored:e=>`已恢复 ${e} 个文件。`,more:e=>`处理完这些后，还会显示另外 ${e} 个丢失的文件。`,gaps:e=>`副本未覆盖的内容（${e}）`},notifications:{allow:"开启通知",denied:"此浏览器不允许本页面发送通知。",body:"点击以在 DSH 中打开看板。",titles:{approval:"有一项审批在等你",question:"智能体有问题要问你",interrupted:"有会话被重启打断",loss:"未提交的改动被覆盖",decision:"有任务需要你决定",paused:"有任务已暂停",silent:"有执行会话没有响应",failure:"有任务失败了",review:"有任务等你审阅",budget:"token 预算已用完",stuck:"有工作无法继续",oldFailure:"有检查在不含改动时也未通过",failedTurn:"有会话因出错而停止",held:"有任务在等你",plan:"有计划已结束"}},claims:{title:"已认领的文件",release:"释放",waiting:"正在等待：",kinds:{explicit:"已认领",task:"为任务持有",reserved:"排在队首",auto:"正在编辑"}}};var Vs=(0,It.createContext)(void 0);function R(){let e=(0,It.useContext)(Vs);if(!e)throw new Error("A surface was mounted outside the app");return e}function ce({subscribe:e,get:t}){return(0,It.useSyncExternalStore)(e,t)}var Ws={en:sa,zh:ia};function f(){return Ws[ce(R().page.language)]}function mn(e,t){let n=R().memory.cell(e,t);return[ce(n),o=>n.set(o)]}function hn(e){let t=R().memory.unsentCell(e,v(),"");return[ce(t),n=>t.set(n)]}function U(e){let{feed:t}=R();return(0,It.useSyncExternalStore)(t.subscribe,()=>e(t.get()))}function C(e){return U(({sections:t})=>t[e])}function jt(e){let{sessions:t}=R().page;return(0,It.useSyncExternalStore)(t.subscribe,()=>t.canOpen(e))}function rr(e){let{sessions:t}=R().page,n=(0,It.useSyncExternalStore)(t.subscribe,()=>t.titleOf(e));return U(({sections:r})=>r.lines?.find(s=>s.sessionId===e)?.title)??n}function yn(){let{sessions:e}=R().page,t=C("lines"),n=(0,It.useMemo)(()=>new Map(t?.map(o=>[o.sessionId,o.title])),[t]);return o=>o&&(n.get(o)??e.titleOf(o))}function gn(e){let t=n=>n.id.toLowerCase()===e?.toLowerCase();return U(({sections:n})=>e?n.plans?.find(t)??n.tasks?.find(t):void 0)}var rt=class extends Error{constructor(n){super(n.error);this.failure=n}failure};async function J(e,t,n,o){let r=AbortSignal.timeout(4e4),i=await e.call(t,n,o?AbortSignal.any([o,r]):r);if(!i.ok)throw new rt(i);return i.value}async function fo(e,t){let n=[];for(let o of e)await t(o).catch(r=>n.push(r));if(n.length>0)throw n[0]}var Nn=require("react");var zt=require("react/jsx-runtime"),Zd=/[\u202a-\u202e\u2066-\u2069]/g;function aa(e){return`‹U+${e.charCodeAt(0).toString(16).toUpperCase().padStart(4,"0")}›`}function M(e){return e.replace(Zd,aa)}var Qd=/(?!\t)[\p{Cc}\u200b\u2028\u2029\u2060\ufeff]/gu,eu={"\r":"‹CR›","\n":"‹LF›"};function Oe(e){return M(e).replace(Qd,t=>eu[t]??aa(t))}function S({children:e}){return(0,zt.jsx)("bdi",{children:M(e)})}function Q({children:e}){return(0,zt.jsx)("code",{className:"cs-code",children:M(e).replaceAll(" ⏎ ",`
`)})}function Je({children:e}){let[,t=e,n,o=""]=/^([^`]*)`(.*)`([^`]*)$/.exec(e)??[];return(0,zt.jsxs)("bdi",{children:[M(t),n&&(0,zt.jsx)(Q,{children:n}),M(o)]})}function $e({children:e,code:t=!1}){return(0,zt.jsx)("div",{className:t?"cs-text cs-scroll cs-mono":"cs-text cs-scroll",tabIndex:0,children:M(e)})}function mo({children:e}){return(0,zt.jsx)("div",{className:"cs-text",children:M(e)})}function Pt({children:e}){let t=f(),n=(0,Nn.useRef)(null),[o,r]=(0,Nn.useState)(!1),[s,i]=(0,Nn.useState)(!1);return(0,Nn.useLayoutEffect)(()=>{let c=n.current;if(!c||o)return;let a=new ResizeObserver(()=>i(c.scrollHeight>c.clientHeight+1));return a.observe(c),()=>a.disconnect()},[o]),(0,zt.jsxs)("div",{children:[(0,zt.jsx)("div",{ref:n,className:o?"cs-text":"cs-text cs-clamped",children:M(e)}),s&&(0,zt.jsx)("button",{type:"button",className:"cs-more","aria-expanded":o,onClick:()=>r(!o),children:o?t.showLess:t.showAll})]})}var ca=require("react/jsx-runtime");function ho(e,t){if(!(e instanceof rt))return t.noAnswer;let{reason:n}=e.failure;return M(n?t.say(n):e.message)}function B({error:e}){let t=f();return e===void 0?null:(0,ca.jsx)("p",{className:"cs-error",role:"alert",children:ho(e,t)})}var vo=require("react");var Bs="dsh-coordination-suite",de="coordination-suite",la=`plugin:${Bs}`,da=`api/${de}/call`;var Sn=["peers","leader","resume","handoff"];function yo(e,t){console.error(`[${de}] ${e} failed.`,t)}function Tt(e,t){try{return t()}catch(n){yo(e,n);return}}var ua=Tt("Loading the components",()=>require("@deepseek-ai/dsh-client-ui-primitives"))??{},go={Button:({variant:e,size:t,...n})=>(0,vo.createElement)("button",{type:"button",...n}),Input:({icon:e,...t})=>(0,vo.createElement)("input",t),StateDot:({state:e})=>(0,vo.createElement)("span",{className:"cs-dot","data-tone":e}),Tooltip:({children:e})=>e,writeClipboard:async()=>!1},{Button:pa=go.Button,Input:ft=go.Input,StateDot:fa=go.StateDot,Tooltip:sr=go.Tooltip,writeClipboard:ma=go.writeClipboard}=ua;function Rt(e){let t=ua[`Icon${e}Regular`];return n=>t&&(0,vo.createElement)(t,{size:14,...n})}var Mn=Rt("CheckOutline"),vn=Rt("CloseOutline"),ha=Rt("CopyOutline"),ya=Rt("FolderClose"),wo=Rt("ShareOutline"),ga=Rt("InfoOutline"),ir=Rt("ChevronLeftOutline"),va=Rt("PaperPlaneOutline"),Ht=Rt("ChevronRightOutline"),ar=Rt("SearchOutline"),Dt=Rt("ChecklistOutline"),cr=Rt("WarningOutline");var lr=require("react/jsx-runtime"),Ie={blocked:"warning",interrupted:"warning",paused:"warning",failed:"error",running:"ongoing",queued:"quiet",waiting:"quiet",completed:"done",cancelled:"quiet"},dr={passed:"done",doubtful:"warning",failed:"error",unchecked:"quiet"},wa={unmerged:"quiet",landed:"done",merging:"ongoing",refused:"error",merged:"done",discarded:"quiet"},ko={waiting:"warning",interrupted:"warning",failed:"error",running:"ongoing",idle:"quiet",offline:"quiet"};function $t({tone:e}){return e==="quiet"||e==="ongoing"?(0,lr.jsx)("span",{className:"cs-dot","data-tone":e,"aria-hidden":!0}):(0,lr.jsx)(fa,{state:e})}function E({tone:e="quiet",children:t}){return(0,lr.jsx)("span",{className:"cs-tag","data-tone":e,children:t})}var ur=require("react"),tu="button:not([aria-expanded], .cs-gutter), .cs-choice",nu="data-steady",ou=500,ru=100;function ka({parentElement:e},t){if(!e)return{left:0,top:0,height:0};let n=t.get(e);if(n)return n;let{left:o,top:r,height:s}=ka(e,t),i={left:o+e.scrollLeft,top:r+e.scrollTop,height:s+e.scrollHeight};return t.set(e,i),i}function su(e){let t=new WeakMap;function n(){let[s,i]=[performance.now(),new Map],c=Array.from(e.querySelectorAll(tu),a=>{let[{x:l,y:d},{left:p,top:u,height:m}]=[a.getBoundingClientRect(),ka(a,i)],[g,y]=[[l,d].map(Math.round).join(),[l+p,d+u,m].map(Math.round).join()],[h,w]=[t.get(a),a.textContent],N=h?.label===w&&(h.inWindow===g||h.inLayout===y)?h.since:s;return t.set(a,{label:w,inWindow:g,inLayout:y,since:N}),[a,s-N>=ou]});for(let[a,l]of c)a.toggleAttribute(nu,l)}let o=new AbortController;for(let s of["pointermove","pointerdown"])e.addEventListener(s,n,{capture:!0,signal:o.signal});let r=setInterval(n,ru);return n(),()=>{o.abort(),clearInterval(r)}}function wn(){let e=(0,ur.useRef)(null);return(0,ur.useEffect)(()=>e.current?su(e.current):void 0,[]),e}var ba=require("react/jsx-runtime");function x({variant:e="outline",onClick:t,...n}){return(0,ba.jsx)(pa,{size:"sm",variant:e,onClick:o=>o.detail<2&&t(),...n})}var fr=require("react"),pr=require("react/jsx-runtime"),iu=new Intl.NumberFormat("en",{notation:"compact",maximumSignificantDigits:3});function st(e){return iu.format(e)}function Fn(e){let[t,n]=(0,fr.useState)(Date.now);return(0,fr.useEffect)(()=>{let o=e&&setInterval(()=>n(Date.now()),e);return()=>clearInterval(o)},[e]),t}function Vn({added:e,removed:t}){return(0,pr.jsxs)("span",{className:"cs-counts",children:[!!e&&(0,pr.jsxs)("span",{"data-tone":"done",children:["+",e?.toLocaleString("en")]}),!!t&&(0,pr.jsxs)("span",{"data-tone":"error",children:["−",t?.toLocaleString("en")]})]})}var xa=require("react");var bo=require("react/jsx-runtime");function ze({label:e,startsOpen:t=!1,children:n}){let[o,r]=(0,xa.useState)(t);return(0,bo.jsxs)("div",{className:"cs-fold",children:[(0,bo.jsxs)("button",{type:"button",className:"cs-more","aria-expanded":o,onClick:()=>r(!o),children:[(0,bo.jsx)(Ht,{size:12,className:"cs-chevron"}),e]}),o&&n]})}var te=require("react/jsx-runtime"),au={due:"quiet",reading:"ongoing",done:"quiet",outdated:"warning",missing:"warning",skipped:"quiet"},js=({fate:e})=>e==="mended"||e==="withdrawn";function Wn({reviewer:e}){let{reviewer:t}=f();if(!e)return null;let{state:n,blocking:o,notes:r}=e,s=[t.states[n],t.counts(o,r)].filter(Boolean).join(" · ");return(0,te.jsx)(E,{tone:o>0&&n==="done"?"warning":au[n],children:s})}function qt({work:e,action:t}){let{reviewer:n}=f(),{id:o,reviewer:r,reviews:s,open:i}=e;return(s?i:r?.state==="reading"||r?.state==="due")?(0,te.jsx)(x,{variant:"ghost",disabled:t.busy,onClick:()=>t.send("skip-review",{taskId:o}),children:n.skip}):null}function xo({finding:e,place:t}){let{reviewer:n}=f(),{severity:o,fate:r,text:s,reply:i}=e,c=o==="blocking"&&!js(e)?"warning":"quiet";return(0,te.jsxs)("div",{className:"cs-remark","data-tone":c,role:"note","aria-label":n.title,children:[(0,te.jsxs)("div",{className:"cs-row cs-wrap",children:[(0,te.jsx)(E,{tone:c,children:n.severities[o]}),t??(0,te.jsx)("span",{className:"cs-soft",children:n.title}),o==="blocking"&&(0,te.jsx)("span",{className:"cs-faint",children:n.fate(r)})]}),(0,te.jsx)("p",{children:(0,te.jsx)(Je,{children:s})}),i&&(0,te.jsxs)("p",{className:"cs-soft",children:[(0,te.jsx)("strong",{children:n.reply})," ",(0,te.jsx)(Je,{children:i})]})]})}function mr({result:e}){let{reviewer:t,say:n}=f();if(!e)return null;let{summary:o,findings:r,not_read:s,missing:i}=e,c=({severity:d})=>+(d==="note"),a=d=>d.map((p,u)=>{let{path:m,line:g}=p,y=m?(0,te.jsx)(Q,{children:Oe(g?`${m}:${g}`:m)}):(0,te.jsx)("span",{className:"cs-soft",children:t.whole});return(0,te.jsx)(xo,{finding:p,place:y},u)}),l=r.filter(js);return(0,te.jsxs)("section",{className:"cs-stack cs-reviewer","aria-label":t.title,children:[(0,te.jsxs)("div",{className:"cs-row cs-wrap",children:[(0,te.jsx)("strong",{children:t.title}),o&&(0,te.jsx)("span",{className:"cs-faint",children:t.hint})]}),i&&(0,te.jsx)("p",{className:"cs-finding",children:(0,te.jsx)(Je,{children:`${t.missing(o!==void 0)} ${n(i)}`})}),o&&(0,te.jsx)("p",{children:(0,te.jsx)(Je,{children:o})}),o&&!i&&r.length===0&&(0,te.jsx)("p",{className:"cs-faint",children:t.nothing}),a(r.filter(d=>!js(d)).sort((d,p)=>c(d)-c(p))),l.length>0&&(0,te.jsx)(ze,{label:t.settled(l.length),children:(0,te.jsx)("div",{className:"cs-stack",children:a(l)})}),s&&(0,te.jsx)("p",{className:"cs-faint",children:(0,te.jsx)(Je,{children:t.notRead(s)})})]})}var Xe=require("react/jsx-runtime");function hr(e,t){let{status:n,merge:o}=e;if("isChecking"in e&&e.isChecking)return t.tasks.checking;let r=n==="completed"||o?.state==="discarded";return o&&r?t.tasks.merge[o.state]:t.taskStatus[n]}function Lt({title:e,id:t}){return(0,Xe.jsxs)(Xe.Fragment,{children:[(0,Xe.jsx)("span",{className:"cs-name",title:M(e),children:(0,Xe.jsx)(S,{children:e})}),(0,Xe.jsx)("span",{className:"cs-id",children:t})]})}function yr({files:e,...t}){return(0,Xe.jsxs)("span",{className:"cs-row cs-faint cs-fixed",children:[f().review.files(e),(0,Xe.jsx)(Vn,{...t})]})}function Ut({work:{verdict:e,merge:t,open:n,reviewer:o}}){let{tasks:r,evidence:s}=f();return(0,Xe.jsxs)(Xe.Fragment,{children:[e&&(0,Xe.jsx)(E,{tone:dr[e],children:s.verdicts[e]}),(0,Xe.jsx)(Wn,{reviewer:o}),t&&!n&&(0,Xe.jsx)(E,{tone:wa[t.state],children:r.merge[t.state]})]})}function No(){let{page:e,memory:t}=R();if(!ce(e.gaps).includes("sidebar.footer.action"))return n=>t.board.set({review:n,isReviewOnly:t.board.get()===void 0})}function Ze({id:e,variant:t="outline"}){let{review:n}=f(),o=No();return o&&(0,Xe.jsx)(x,{variant:t,onClick:()=>o({kind:"work",id:e}),children:n.open})}var cu=k({task_id:v()});function So({tool:e,args:t}){return e==="merge_task"&&pt(cu,t)?t.task_id.trim():void 0}function Hs(e,t){return So(e)?.toLowerCase()===t.toLowerCase()}function gr({id:e,at:t}){return`${e} ended ${t}`}function lu(e){let{id:t,status:n,note:o,since:r}=e;if(!e.open)return{key:gr(e),kind:n==="completed"?"review":"failure",view:e};let s=`${t} ${JSON.stringify(o)} ${r}`;return o?.code==="budget-spent"?{key:s,kind:"budget",view:e}:o?.code==="awaits-old-failure"?{key:s,kind:"oldFailure",view:e}:o?.code==="hindered"?{key:s,kind:"stuck",view:e}:{key:s,kind:n==="blocked"?"decision":n==="paused"?"paused":"silent",view:e}}function du(e){let{id:t,note:n}=e;return e.open?n?.code==="awaits-old-failure"?{key:`${t} ${n.params.command} ${n.params.baseOutput}`,kind:"oldFailure",view:e}:{key:`${t} ${JSON.stringify(n)}`,kind:n?.code==="budget-spent"?"budget":"stuck",view:e}:{key:gr(e),kind:"review",view:e}}var uu={"leader-halted":"leader","leader-archived":"leader","claims-unavailable":"leader","cut-off-by-restart":"worker","held-interrupted":"worker","held-stopped":"worker","held-refused":"worker","held-archived":"worker","held-elsewhere":"worker"};function pu({tasks:e=[],interruptions:t=[],lines:n=[]}){let o=s=>{let i=s.open&&s.note&&uu[s.note.code];return i?s[i]:void 0},r=s=>t.some(({sessionId:i,cut:c,continuing:a})=>i===s&&(c??a))||n.some(({sessionId:i,status:c})=>i===s&&(c==="running"||c==="waiting"));return[...Map.groupBy(e,o)].flatMap(([s,i])=>s&&!r(s)?[{key:`${s} holds ${i[0]?.id} ${i[0]?.since}`,kind:"held",view:i,sessionId:s}]:[])}function Gt(e){let{approvals:t=[],questions:n=[],interruptions:o=[],failedTurns:r=[],tasks:s=[],plans:i=[],changes:c}=e,a=[...i.filter(u=>u.needsPerson).map(du).reverse(),...s.filter(u=>u.needsPerson).map(lu).reverse()],l=u=>a.find(m=>m.kind==="review"&&Hs(u,m.view.id)),d=new Set(t.map(l)),p=Map.groupBy(c?.losses??[],({root:u,by:m,owners:g,at:y})=>JSON.stringify([u,m,g,y]));return[...t.map(u=>({key:l(u)?.key??u.id,kind:"approval",view:u})),...n.map(u=>({key:`${u.sessionId} ${u.id}`,kind:"question",view:u})),...o.filter(({cut:u})=>u).map(u=>({key:`${u.sessionId} interrupted ${u.turns}`,kind:"interrupted",view:u})),...r.map(u=>({key:`${u.sessionId} failed ${u.turn}`,kind:"failedTurn",view:u})),...pu(e),...Array.from(p,([u,m])=>({key:u,kind:"loss",view:m})),...a.filter(u=>u.kind!=="review"),...a.filter(u=>u.kind==="review"&&!d.has(u))]}var kn=require("react");function D(){let{page:e,memory:t}=R(),n=(0,kn.useRef)(!1);(0,kn.useEffect)(()=>(n.current=!0,()=>{n.current=!1}),[]);let[o,r]=(0,kn.useState)({busy:!1,error:void 0});function s(c){r({busy:!0,error:void 0}),c().then(()=>r({busy:!1,error:void 0}),a=>n.current?r({busy:!1,error:a}):t.strayError.set(a))}return{...o,attempt:s,clearError:()=>r(({busy:c})=>({busy:c,error:void 0})),send:(c,a)=>s(()=>J(e,c,a))}}function be(e,t,n){let{page:o}=R(),r=JSON.stringify([t,n]),[s,i]=(0,kn.useState)({});return(0,kn.useEffect)(()=>{let c=!0,[a]=JSON.parse(r);if(a)return J(o,e,a).then(l=>c&&i({request:r,value:l}),l=>c&&i({request:r,error:l})),()=>{c=!1}},[o,e,r]),{...s,stale:s.request!==r}}var Tn=require("react/jsx-runtime");function vr(e){let t=ce(R().page.language);return e?.reason[t]}function wr(e){let{needs:t}=f(),n=D(),o=r=>n.attempt(async()=>{if(!await e?.answer(r))throw new rt({error:t.notTaken})});return{busy:n.busy,error:n.error,answer:o}}function kr({busy:e,answer:t}){let{needs:n}=f();return(0,Tn.jsxs)(Tn.Fragment,{children:[(0,Tn.jsx)(x,{disabled:e,onClick:()=>t(!1),children:n.reject}),(0,Tn.jsx)(x,{variant:"primary",disabled:e,onClick:()=>t(!0),children:n.allow})]})}var Ta=require("react");function br(e){let t=new Map(e.map(o=>[o.id,o]));function n(o){let r=t.get(o);return t.delete(o),r?[...r.after.flatMap(n),r]:[]}return e.flatMap(({id:o})=>n(o))}function Na(e,t){let n=Math.max(0,...Array.from(e.values(),({row:r})=>r+1)),o=[];for(let r of t){let s=r.after.flatMap(a=>e.get(a)??[]),i=Math.max(0,...s.map(a=>a.column+1)),c=Math.max(o[i]??n,s[0]?.row??n);o[i]=c+1,e.set(r.id,{task:r,column:i,row:c})}}function xr(e){let t=new Map;return Na(t,br(e).slice(0,30)),{nodes:[...t.values()],omitted:e.length-t.size}}function fu(e){let t=new Map;for(let{id:n,after:o}of e){let r=new Set(o.flatMap(s=>t.get(s)??[]));if(r.size>0)for(let[s,i]of t)r.has(i)&&t.set(s,n);t.set(n,n)}return[...Map.groupBy(e,n=>t.get(n.id)).values()].filter(n=>n.length>1).reverse()}function Sa(e){let t=fu(br(e)),n=t.filter(s=>s.some(i=>i.open)),o=n.length>0?n:t.slice(0,1),r=new Map;for(let s of o){let i=Math.max(0,s.findIndex(a=>a.open)),c=Math.max(0,Math.min(i-1,s.length-30));Na(r,s.slice(c,c+30-r.size))}return{nodes:[...r.values()],omitted:o.flat().length-r.size}}var Kt=require("react/jsx-runtime"),Nr=184,Bn=66,To=36,Us=10;function Ro({column:e,row:t}){return{left:e*(Nr+To),top:t*(Bn+Us)}}function qs(e,t,n){return`C${e+To/2} ${t} ${e+To/2} ${n} ${e+To-4} ${n}`}function mu(e,t){let[n,o]=[Ro(e),Ro(t)],[r,s,i,c]=[n.left+Nr,n.top+Bn/2,o.left-To,o.top+Bn/2],a=n.top+Bn+Us/2,l=r===i?qs(r,s,c):`${qs(r,s,a)}H${i}${qs(i,a,c)}`;return`M${r} ${s}${l}h3m-4 -3.5l4 3.5l-4 3.5`}function Sr({nodes:e,caption:t,chosen:n,onChoose:o}){let r=f(),s=({task:a})=>e.filter(l=>a.after.includes(l.task.id)),i=Math.max(0,...e.map(a=>Ro(a).left))+Nr,c=Math.max(0,...e.map(a=>Ro(a).top))+Bn+Us;return(0,Kt.jsx)("div",{className:"cs-graph",children:(0,Kt.jsxs)("div",{style:{width:i,height:c},children:[(0,Kt.jsx)("svg",{width:i,height:c,"aria-hidden":!0,children:e.flatMap(a=>s(a).map(l=>(0,Kt.jsx)("path",{d:mu(l,a)},`${l.task.id} ${a.task.id}`)))}),e.map(a=>{let{id:l,title:d}=a.task,p=s(a).map(({task:u})=>u.title);return(0,Kt.jsxs)("button",{type:"button",className:"cs-node",style:{...Ro(a),width:Nr,height:Bn},title:M(p.length>0?`${d}
${r.tasks.after(p)}`:d),"aria-pressed":l===n,onClick:()=>o(l),children:[(0,Kt.jsx)("span",{className:"cs-node-title",children:(0,Kt.jsx)(S,{children:d})}),(0,Kt.jsx)("span",{className:"cs-row cs-faint",children:t(a.task)})]},l)})]})})}var ue=se(v(),""),mt=se(io([z(v()),Re(v(),nn(e=>[e]))]),[]);function jn(e,t){let n=Ye(Re(v(),Ts(),k(e)),t);return n.success?n.output:H(k(e),{})}var Rn=require("react/jsx-runtime"),hu=Re(k({key:ue,title:ue,brief:ue,after:mt}),nn(({key:e,after:t,...n})=>({...n,id:e.trim(),after:t.map(o=>o.trim()),open:!0}))),Tr=se(z(hu),[]);function Rr({tasks:e,...t}){return e.length>0&&(0,Rn.jsx)(Sr,{nodes:xr(e).nodes,...t})}function $o({heading:e,task:t}){return(0,Rn.jsxs)("section",{className:"cs-stack cs-brief",children:[(0,Rn.jsx)("strong",{children:(0,Rn.jsx)(Je,{children:e})}),(0,Rn.jsx)("div",{className:"cs-text",children:M(t.brief)})]})}var Yt=require("react/jsx-runtime"),yu=k({tasks:Tr});function $r({reason:e,call:t}){let{plans:n}=f(),o=(0,Ta.useRef)(null),r=t?.tool==="dispatch_plan"?Ye(yu,t.args):void 0,s=r?.success?r.output.tasks:[],[i="",c=""]=e.split(`

`,2),a=c.split(`
`).slice(1),l=/\n│ [^\n]*$/.test(e);if(s.length===0||a.length!==s.length||!l)return(0,Yt.jsx)($e,{children:e});let d=p=>s.findIndex(({id:u})=>u===p);return(0,Yt.jsxs)("div",{className:"cs-stack cs-plan-request",tabIndex:0,children:[(0,Yt.jsx)("div",{children:i.split(`
`).map((p,u)=>(0,Yt.jsx)("p",{children:(0,Yt.jsx)(Je,{children:p})},u))}),(0,Yt.jsx)(Rr,{tasks:s,caption:({id:p})=>n.taskNumber(d(p)+1),onChoose:p=>o.current?.children[d(p)]?.scrollIntoView({block:"nearest"})}),(0,Yt.jsx)("div",{ref:o,className:"cs-stack",children:s.map((p,u)=>(0,Yt.jsx)($o,{heading:a[u]??"",task:p},p.id))})]})}var Ra=k({command:Re(v(),Rs(/[\n\r]/))}),gu=/^(?:(?:dispatch|amend|cancel|discard|merge)_task|dispatch_plan|create_workspace|handoff_session|send_agent_message)$/;function Cr({tool:e,reason:t}){return gu.test(e)&&!!t.en}function Ar(e,t=""){let n=Object.entries(e??{}),o=n.some(([s])=>s==="command"),r=([s,i])=>(s==="justification"||s==="sandbox_permissions")&&t.includes(String(i));return n.filter(s=>!r(s)&&!(o&&s[0]==="description")).map(([s,i])=>`${s==="command"?"$":`${s}:`} ${typeof i=="string"?i:JSON.stringify(i)}`).join(`
`)}function vu({sections:e}){return(e.approvals??[]).filter(({args:t})=>pt(Ra,t))}function Gs({sessionId:e,tool:t,callId:n},{sections:o}){return o.approvals?.find(r=>r.sessionId===e&&r.tool===t&&r.callId===n)}function Er(e,t){let n=Gs(e,t);return pt(Ra,n?.args)?n:void 0}function $a(e,t){let n=()=>vu(e.get()).map(({id:r})=>r).join(),o=n();return e.subscribe(()=>{n()!==o&&(o=n(),t())})}var Ct=require("react/jsx-runtime");function Ca({approval:e}){let{needs:t}=f(),n=wn(),o=wr(e),r=vr(e),s=U(l=>Gs(e,l)),i=U(l=>Er(e,l)),c=gn(s&&So(s));function a(l){let{key:d,target:p,repeat:u,altKey:m,ctrlKey:g,metaKey:y,shiftKey:h}=l,w=d==="Enter"&&!(p instanceof HTMLButtonElement);!w&&d!=="Escape"||m||g||y||h||(l.preventDefault(),l.stopPropagation(),!u&&!o.busy&&o.answer(w))}return(0,Ct.jsxs)("section",{ref:n,className:"cs cs-approval cs-steadied","aria-label":t.waitsForApproval,onKeyDown:a,children:[(0,Ct.jsxs)("header",{className:"cs-row","data-tone":"warning",children:[(0,Ct.jsx)($t,{tone:"warning"}),t.waitsForApproval]}),(0,Ct.jsx)($r,{reason:r||e.tool,call:s}),i&&(0,Ct.jsx)($e,{code:!0,children:Ar(i.args,r)}),(0,Ct.jsxs)("footer",{className:"cs-row cs-wrap",children:[c&&(0,Ct.jsx)(Ze,{id:c.id}),(0,Ct.jsx)(B,{error:o.error}),(0,Ct.jsx)("div",{className:"cs-actions",children:(0,Ct.jsx)(kr,{...o})})]})]})}var Aa=`/* The card is shaped like DSH's own approval card. */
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
`;function Co({page:e,feed:t},n,o){for(let r of t.get().sections.approvals?.filter(s=>Hs(s,n))??[]){let s=e.approvals.get().get(r.sessionId);s?.tool===r.tool&&s.callId===r.callId&&s.answer(o)}}function Ea(e){let t=new Set;return e.feed.subscribe(()=>{let{tasks:n=[],plans:o=[]}=e.feed.get().sections,[r,s]=[t,[...n,...o]];t=new Set(s.filter(({merge:i})=>i?.state==="merging").map(({id:i})=>i));for(let{id:i,merge:c}of s)r.has(i)&&c?.state==="merged"&&Co(e,i,!0)})}var it=class{constructor(t){this.value=t}value;#e=new Set;get=()=>this.value;subscribe=t=>(this.#e.add(t),()=>this.#e.delete(t));set(t){if(t!==this.value){this.value=t;for(let n of this.#e)n()}}};var Ks=`${de}/unsent`,Or=class{board=new it(void 0);strayError=new it(void 0);#e=new Map;#t={};cell(t,n){return this.#e.has(t)||this.#e.set(t,new it(n)),this.#e.get(t)}unsentCell(t,n,o){let r=this.#t[t]??=o;return this.cell(t,!this.#e.has(t)&&pt(n,r)?r:o)}keepUnsent(){let t=()=>{let n=Object.entries(this.#t).map(([r,s])=>[r,this.#e.get(r)?.get()??s]),o=Object.fromEntries(n.filter(([,r])=>Object(r).length>0));try{sessionStorage.setItem(Ks,JSON.stringify(o))}catch{Tt("Keeping unsent words",()=>sessionStorage.setItem(Ks,JSON.stringify(o,(r,s)=>r==="rows"?[]:s)))}};try{this.#t=H(bt(v(),xt()),JSON.parse(sessionStorage.getItem(Ks)??"{}"))}catch{}return window.addEventListener("pagehide",t),()=>{window.removeEventListener("pagehide",t),t()}}};function Ir(e){try{return JSON.parse(localStorage.getItem(`${de}/${e}`)??"null")}catch{return null}}function zr(e,t){try{localStorage.setItem(`${de}/${e}`,JSON.stringify(t))}catch{}}var Ys="notified",ku=500,bu=se(z(v()),[]);function Js(){return typeof Notification>"u"?"denied":Notification.permission}function xu(e){let t=e.plans?.filter(({open:n,status:o})=>!n&&o!=="cancelled")??[];return new Map([...Gt(e).map(({key:n,kind:o})=>[n,o]),...t.map(n=>[gr(n),"plan"])])}function Oa({page:e,feed:t,memory:n}){let o;function r(i,c){let{notifications:a}=Ws[e.language.get()],l=new Notification(a.titles[c],{body:a.body,tag:`${de} ${i}`});l.addEventListener("click",()=>{window.focus(),n.board.set(n.board.get()??{}),l.close()})}function s(i){let c=H(bu,Ir(Ys)),a=i.filter(([l])=>!c.includes(l));zr(Ys,[...c,...a.map(([l])=>l)].slice(-ku));for(let[l,d]of a)Tt("Notifying",()=>r(l,d))}return t.subscribe(()=>{let{link:i,sections:c}=t.get();if(i!=="online")return;let a=[...xu(c)],l=a.filter(([d])=>o?.has(d)===!1);o??=new Set;for(let[d]of a)o.add(d);for(let{id:d}of c.approvals??[])o.add(d);l.length===0||!c.settings?.on.includes("notify")||Js()!=="granted"||navigator.locks.request(`${de}/${Ys}`,()=>s(l)).catch(d=>yo("Notifying",d))})}function Ia({feed:e}){let t=document.title,n=t;function o(c){document.title!==n&&(t=document.title);let a=c>0?`(${c}) ${t}`:t;document.title!==a&&(document.title=a),n=document.title}function r(){let{link:c,sections:a}=e.get();o(c==="online"?Gt(a).length:0)}let s=new MutationObserver(()=>document.title===n||r());s.observe(document.head,{childList:!0,characterData:!0,subtree:!0});let i=e.subscribe(r);return()=>{s.disconnect(),i(),o(0)}}var Pe=require("react/jsx-runtime");function za({link:e,sections:{health:t,settings:n}}){let o=Sn.some(r=>n?.unmet[r]?.length);return e==="offline"||o||!!(t?.fault||t?.recent.length||n?.wrong.length)}function $n({title:e,lines:t,children:n}){return(0,Pe.jsxs)("div",{className:"cs-notice",role:"alert",children:[(0,Pe.jsx)(cr,{size:16}),(0,Pe.jsxs)("div",{className:"cs-grow",children:[(0,Pe.jsx)("strong",{children:e}),t.map(o=>(0,Pe.jsx)("p",{children:M(o)},o))]}),n]})}function Pa(){let{problems:e,settings:t}=f(),{unmet:n={}}=C("settings")??{},o=Sn.flatMap(r=>{let s=n[r]??[];return s.length>0?[e.standsDown(t.fields[r][0],s)]:[]});return o.length>0&&(0,Pe.jsx)($n,{title:e.stoodDown,lines:o})}function Pr(){let{feed:e,page:t,memory:n}=R(),o=ce(n.strayError),r=f(),s=ce(t.gaps),{problems:i,say:c,dismiss:a}=r,l=D(),d=U(({link:h})=>h==="offline"),{fault:p,recent:u=[]}=C("health")??{},{known:m={},wrong:g=[]}=C("settings")??{},y=h=>h===""?i.noMapping:Object.hasOwn(m,h)?i.wrongValue(h):i.unknownKey(h);return d?(0,Pe.jsx)($n,{title:i.offline,lines:[i.offlineHint],children:(0,Pe.jsx)(x,{onClick:e.restart,children:i.retry})}):(0,Pe.jsxs)(Pe.Fragment,{children:[o!==void 0&&(0,Pe.jsx)($n,{title:i.notDone,lines:[ho(o,r)],children:(0,Pe.jsx)(x,{onClick:()=>n.strayError.set(void 0),children:a})}),p&&(0,Pe.jsx)($n,{title:i.fault,lines:[c(p)]}),g.length>0&&(0,Pe.jsx)($n,{title:i.settings,lines:g.map(y)}),s.length>0&&(0,Pe.jsx)($n,{title:i.pageChanged,lines:[i.gaps(s)]}),u.length>0&&(0,Pe.jsx)($n,{title:i.recent,lines:u,children:(0,Pe.jsx)(x,{disabled:l.busy,onClick:()=>l.send("clear-problems",{}),children:a})})]})}var en=require("react");var Da=require("react");function Nu(e){let t=[];function n(r){t=r.composedPath().filter(s=>s instanceof HTMLElement)}let o=new MutationObserver(()=>{let[r]=t;r&&(!r.isConnected||r.matches(":disabled"))&&(document.activeElement===r||document.activeElement===document.body)&&t.find(i=>i.isConnected&&i.matches('[tabindex="-1"]'))?.focus({preventScroll:!0})});return e.addEventListener("focusin",n),o.observe(e,{subtree:!0,childList:!0,attributeFilter:["disabled"]}),()=>{e.removeEventListener("focusin",n),o.disconnect()}}function La(e){(0,Da.useEffect)(()=>e.current?Nu(e.current):void 0,[e])}var Dr=require("react");var Ao=require("react/jsx-runtime"),Eo=(0,Dr.createContext)(()=>{});function Oo(){let{sessions:e}=R().page,t=(0,Dr.useContext)(Eo);return n=>{e.open(n),t()}}function K({id:e,fallback:t}){let n=f(),o=Oo(),r=rr(e)??t??n.untitled;return jt(e)?(0,Ao.jsx)("button",{type:"button",className:"cs-name cs-link",title:M(r),onClick:()=>o(e),children:(0,Ao.jsx)(S,{children:r})}):(0,Ao.jsx)("span",{className:"cs-name",title:n.cannotOpen,children:(0,Ao.jsx)(S,{children:r})})}var _a=require("react");var Xs=require("react/jsx-runtime");function Lr({explains:e=!1}){let{notifications:t}=f(),[n,o]=(0,_a.useState)(Js);return!C("settings")?.on.includes("notify")||n==="granted"?null:n==="denied"?e&&(0,Xs.jsx)("p",{className:"cs-faint",children:t.denied}):(0,Xs.jsx)("button",{type:"button",className:"cs-more",onClick:()=>{Notification.requestPermission().then(o)},children:t.allow})}var Fa=require("react");var Cn=require("react/jsx-runtime"),Ma=50;function He({first:e,children:t}){let{board:n}=f(),[o,r]=(0,Fa.useState)(0),s=e+o,i=t.length-s;return(0,Cn.jsxs)(Cn.Fragment,{children:[(0,Cn.jsx)("ul",{className:"cs-rows",children:t.slice(0,s)}),i>0&&(0,Cn.jsx)("button",{type:"button",className:"cs-more cs-rows-more",onClick:()=>r(o+Ma),children:n.showMore(Math.min(i,Ma),i)})]})}var _t=require("react/jsx-runtime");function Me({kind:e,tone:t="warning",subject:n,actions:o,error:r,children:s}){return(0,_t.jsxs)("li",{className:"cs-need","aria-label":e,tabIndex:-1,children:[(0,_t.jsxs)("div",{className:"cs-row cs-need-head",children:[(0,_t.jsx)(E,{tone:t,children:e}),n]}),(0,_t.jsxs)("div",{className:"cs-stack cs-need-body",children:[s,(0,_t.jsx)(B,{error:r})]}),(0,_t.jsx)("div",{className:"cs-actions",children:o})]})}function Hn({reason:e}){let{say:t}=f();return e&&(0,_t.jsx)("p",{className:"cs-soft",children:(0,_t.jsx)(S,{children:t(e)})})}function An({id:e,variant:t="primary"}){let{needs:n}=f(),[o,r]=[Oo(),jt(e)];return(0,_t.jsx)(x,{variant:t,disabled:!r,onClick:()=>o(e),children:n.open})}var Qe=require("react/jsx-runtime");function Va(e){let{callId:t,sessionId:n,tool:o,args:r}=e,s=gn(So(e)),{needs:i}=f(),c=ce(R().page.approvals).get(n),a=c?.tool===o&&c.callId===t?c:void 0,l=wr(a),d=vr(a),p=a&&Cr(a)?"":Ar(r,d),u=a?(0,Qe.jsx)(kr,{...l}):(0,Qe.jsx)(An,{id:n,variant:"outline"}),m=(0,Qe.jsxs)(Qe.Fragment,{children:[(0,Qe.jsx)(K,{id:n}),(0,Qe.jsx)("span",{className:"cs-id",children:o})]});return(0,Qe.jsxs)(Me,{kind:i.approval,subject:m,actions:(0,Qe.jsxs)(Qe.Fragment,{children:[s&&(0,Qe.jsx)(Ze,{id:s.id}),u]}),error:l.error,children:[d&&(0,Qe.jsx)($r,{reason:d,call:e}),p&&(0,Qe.jsx)($e,{code:!0,children:p}),c&&!a&&(0,Qe.jsx)("p",{className:"cs-faint",children:i.behindAnother})]})}var Ja=require("react");var Wa=require("react/jsx-runtime"),Su=2e4;function Jt({time:e}){let t=f(),n=Fn(Su),o=new Date(e);return(0,Wa.jsx)("time",{className:"cs-faint cs-fixed",dateTime:o.toISOString(),title:o.toLocaleString(t.locale),children:t.ago(Math.max(0,Math.floor((n-e)/6e4)))})}var Ba=require("react");var ct=require("react/jsx-runtime");function Io({files:e}){let{say:t,undo:n}=f();return e.map(({path:o,obstacle:r})=>(0,ct.jsxs)("p",{className:"cs-soft",children:[(0,ct.jsx)(Q,{children:Oe(o)})," ",(0,ct.jsx)(S,{children:r?t(r):n.stays})]},`${o} ${r?.code}`))}function qn({action:e,details:t,onTakenBack:n,onClose:o,children:r}){let{page:s}=R(),{undo:i,close:c}=f(),a=D(),[l,d]=(0,Ba.useState)();async function p(){d((await J(s,"take-back",{action:e})).left),n?.()}return(0,ct.jsxs)("div",{className:"cs-stack cs-confirm",role:"status",children:[(0,ct.jsxs)("div",{className:"cs-row",children:[(0,ct.jsx)(Mn,{size:14}),(0,ct.jsx)("p",{className:"cs-grow",children:l?l.length>0?i.partlyTakenBack:i.takenBack:r}),l?.length!==0&&(0,ct.jsx)(x,{disabled:a.busy,onClick:()=>a.attempt(p),children:i.takeBack}),o&&(0,ct.jsx)("button",{type:"button",className:"cs-icon-button","aria-label":`${c}: ${r}`,onClick:o,children:(0,ct.jsx)(vn,{size:12})})]}),!l&&t,(0,ct.jsx)(Io,{files:l??[]}),(0,ct.jsx)(B,{error:a.error})]})}var Un=require("react");var ja=require("react/jsx-runtime");function Xt({label:e,onChange:t,onSubmit:n,...o}){return(0,ja.jsx)("textarea",{className:"cs-textarea cs-text-box",rows:1,"aria-label":e,placeholder:e,onChange:r=>t(r.target.value),onKeyDown:({key:r,ctrlKey:s,metaKey:i})=>r==="Enter"&&(s||i)&&n?.(),...o})}var Tu=0,Ha=0;function _r(e){if(++Tu%10==0&&Date.now()-Ha>=50){Ha=Date.now(),setTimeout(e,0);return}let{port1:t,port2:n}=new MessageChannel;t.onmessage=()=>{t.close(),e()},n.postMessage(void 0)}var zo=class e{diff(t,n,o={}){let r;typeof o=="function"?(r=o,o={}):"callback"in o&&(r=o.callback);let s=this.castInput(t,o),i=this.castInput(n,o),c=this.removeEmpty(this.tokenize(s,o)),a=this.removeEmpty(this.tokenize(i,o));return this.diffWithOptionsObj(c,a,o,r)}diffWithOptionsObj(t,n,o,r){var s;let i=V=>{let Te=[];for(let ut=V;ut;){let _n=ut.previousComponent;delete ut.previousComponent,Te.push(ut),ut=_n}Te.reverse(),m&&(Te=this.expandDiscarded(Te,m,o));let nt=this.buildValues(Te,n,t);if(nt=this.postProcess(nt,o),r){_r(function(){r(nt)});return}else return nt},c=1,a=t.length+n.length;o.maxEditLength!=null&&(a=Math.min(a,o.maxEditLength));let l=(s=o.timeout)!==null&&s!==void 0?s:1/0,d=Date.now()+l,p=t.map(V=>this.normalizeToken(V,o)),u=n.map(V=>this.normalizeToken(V,o)),m=this.buildDiscardPlan(t,n,p,u,o),g=m?m.discard.oldSkNorm:p,y=m?m.discard.newSkNorm:u,h=y.length,w=g.length;if(m&&(a-=m.discard.discardedOld+m.discard.discardedNew),a<0){r&&_r(function(){r(void 0)});return}let b={oldPos:-1,lastComponent:void 0},N=this.extractCommon(b,y,g,0,o);if(b.oldPos+1>=w&&N+1>=h)return i(b.lastComponent);let O=h+1,I=new Array(w+h+3);I[O]=b;let L=-1/0,P=1/0;b.oldPos+1>=w&&(P=-1),N+1>=h&&(L=1);let tt=()=>{for(let V=Math.max(L,-c);V<=Math.min(P,c);V+=2){let Te,nt=I[O+V-1],ut=I[O+V+1];nt&&(I[O+V-1]=void 0);let _n=ut&&ut.oldPos-V<h,kt=nt&&nt.oldPos+1<w;if(!_n&&!kt){I[O+V]=void 0;continue}if(!kt||_n&&nt.oldPos<ut.oldPos?Te=this.addToPath(ut,!0,!1,0,o):Te=this.addToPath(nt,!1,!0,1,o),N=this.extractCommon(Te,y,g,V,o),Te.oldPos+1>=w&&N+1>=h)return i(Te.lastComponent)||!0;I[O+V]=Te,Te.oldPos+1>=w&&(P=Math.min(P,V-1)),N+1>=h&&(L=Math.max(L,V+1))}c++};if(r)(function V(){_r(function(){if(c>a||Date.now()>d)return r(void 0);tt()||V()})})();else for(;c<=a&&Date.now()<=d;){let V=tt();if(V)return V}}addToPath(t,n,o,r,s){let i=t.lastComponent;return i&&!s.oneChangePerToken&&i.added===n&&i.removed===o?{oldPos:t.oldPos+r,lastComponent:{count:i.count+1,added:n,removed:o,previousComponent:i.previousComponent}}:{oldPos:t.oldPos+r,lastComponent:{count:1,added:n,removed:o,previousComponent:i}}}extractCommon(t,n,o,r,s){let i=n.length,c=o.length,a=t.oldPos,l=a-r,d=0;for(;l+1<i&&a+1<c&&this.equals(o[a+1],n[l+1],s);)l++,a++,d++,s.oneChangePerToken&&(t.lastComponent={count:1,previousComponent:t.lastComponent,added:!1,removed:!1});return d&&!s.oneChangePerToken&&(t.lastComponent={count:d,previousComponent:t.lastComponent,added:!1,removed:!1}),t.oldPos=a,l}equals(t,n,o){return o.comparator?o.comparator(t,n):t===n}normalizeToken(t,n){return n.ignoreCase&&typeof t=="string"?t.toLowerCase():t}buildDiscardPlan(t,n,o,r,s){if(s.comparator||this.equals!==e.prototype.equals)return;let i=Math.min(o.length,r.length),c=0;for(;c<i&&o[c]===r[c];)c++;let a=new Set;for(let m=c;m<o.length;m++)a.add(o[m]);let l=new Set;for(let m=c;m<r.length;m++)l.add(r[m]);function d(m,g){let y=[],h=[];for(let w=c;w<m.length;w++)!Number.isNaN(m[w])&&g.has(m[w])&&(y.push(m[w]),h.push(w));return{skNorm:y,skToOrig:h}}let p=d(o,l),u=d(r,a);return{prefixLen:c,discard:{oldSkNorm:p.skNorm,newSkNorm:u.skNorm,oldSkToOrig:p.skToOrig,newSkToOrig:u.skToOrig,discardedOld:o.length-c-p.skNorm.length,discardedNew:r.length-c-u.skNorm.length}}}expandDiscarded(t,n,o){let{prefixLen:r,discard:s}=n,i=r+s.discardedOld+s.oldSkNorm.length,c=r+s.discardedNew+s.newSkNorm.length,a=[];function l(g,y,h){if(o.oneChangePerToken)for(let w=0;w<g;w++)a.push({added:y,removed:h,count:1});else g&&a.push({added:y,removed:h,count:g})}l(r,!1,!1);let d=0,p=0,u=r,m=r;for(let g of t)if(g.added)p+=g.count;else if(g.removed)d+=g.count;else{let y=0;for(let h=0;h<g.count;h++){let w=s.oldSkToOrig[d++],b=s.newSkToOrig[p++];(w!==u||b!==m)&&(l(y,!1,!1),y=0,l(w-u,!1,!0),l(b-m,!0,!1)),y++,u=w+1,m=b+1}l(y,!1,!1)}return l(i-u,!1,!0),l(c-m,!0,!1),a}removeEmpty(t){let n=[];for(let o=0;o<t.length;o++)t[o]&&n.push(t[o]);return n}castInput(t,n){return t}tokenize(t,n){return Array.from(t)}join(t){return t.join("")}postProcess(t,n){return t}get useLongestToken(){return!1}buildValues(t,n,o){let r=t.length,s=0,i=0,c=0;for(;s<r;s++){let a=t[s];if(a.removed)a.value=this.join(o.slice(c,c+a.count)),c+=a.count;else{if(!a.added&&this.useLongestToken){let l=n.slice(i,i+a.count);l=l.map(function(d,p){let u=o[c+p];return u.length>d.length?u:d}),a.value=this.join(l)}else a.value=this.join(n.slice(i,i+a.count));i+=a.count,a.added||(c+=a.count)}}return t}};var Zs=class extends zo{tokenize(t){return t.slice()}join(t){return t}removeEmpty(t){return t}},Ru=new Zs;function qa(e,t,n){return Ru.diff(e,t,n)}var $u=200;function Po([e,t,n]){return{line:e==="-"?t:n,isRemoved:e==="-"}}function Do(e,{line:t,isRemoved:n}){let o=Po(e);return o.line===t&&o.isRemoved===n}function Ua(e,t,n){let o=l=>l.filter(d=>d[e.isRemoved?1:2]>0),[r,s]=[o(t),o(n)],i=r.findIndex(l=>Do(l,e)),c=qa(r,s,{comparator:(l,d)=>l[3]===d[3],timeout:$u}),a=0;for(let{added:l,removed:d,count:p,value:u}of c??[]){if(l)continue;let m=d?void 0:u[i-a],g=()=>p<r.length&&!u.some(y=>/[\p{L}\p{N}]/u.test(y[3]));if(m)return g()||Po(m).isRemoved!==e.isRemoved?void 0:Po(m).line;a+=p}}var lt=require("react/jsx-runtime");function Qs(e){return e.rows.find(t=>Do(t,e))?.[3]}function ei({draft:e,comments:t}){let{review:n}=f();return(0,lt.jsx)("button",{type:"button",className:"cs-icon-button","aria-label":n.removeComment,onClick:()=>t.set(e,void 0),children:(0,lt.jsx)(vn,{size:12})})}function ti({draft:e,comments:t,autoFocus:n=!1}){let{review:o}=f();return(0,lt.jsxs)("div",{className:"cs-row cs-comment",children:[(0,lt.jsx)(Xt,{label:o.comment,value:e.text,autoFocus:n,onChange:r=>t.set(e,r)}),(0,lt.jsx)(ei,{draft:e,comments:t})]})}function Ga({comments:e}){let{review:t}=f();return e.all.filter(({isOutdated:n})=>n).map(n=>(0,lt.jsxs)("section",{className:"cs-stack","aria-label":t.outdatedComment,children:[(0,lt.jsxs)("div",{className:"cs-row cs-wrap",children:[(0,lt.jsx)(E,{tone:"warning",children:t.outdatedComment}),(0,lt.jsx)(Q,{children:Oe(`${n.path}:${n.line}`)}),(0,lt.jsx)("span",{className:"cs-faint",children:t.lineWas}),(0,lt.jsx)(Q,{children:Oe(Qs(n)??"")})]}),(0,lt.jsx)(ti,{draft:n,comments:e})]},n.id))}var Fe=require("react/jsx-runtime"),Cu=(0,Un.memo)(function({row:[t,n,o,r],index:s,tabIndex:i}){let{review:c}=f();if(t==="@"||t==="\\")return(0,Fe.jsx)("div",{className:"cs-hunk",children:t==="@"?Oe(r):c.noNewline});let a=(0,Fe.jsxs)(Fe.Fragment,{children:[(0,Fe.jsx)("span",{children:n||""}),(0,Fe.jsx)("span",{children:o||""})]});return(0,Fe.jsxs)("div",{className:"cs-diff-row","data-sign":t,children:[i===void 0?(0,Fe.jsx)("span",{className:"cs-gutter",children:a}):(0,Fe.jsx)("button",{type:"button",className:"cs-gutter","data-row":s,tabIndex:i,"aria-label":c.commentOn(o||n,t==="-"),children:a}),(0,Fe.jsx)("span",{className:"cs-sign",children:t}),(0,Fe.jsx)("code",{children:Oe(r)})]})});function Au(e){let t=e.key==="ArrowDown"?1:e.key==="ArrowUp"?-1:0,n=t?[...e.currentTarget.querySelectorAll("[data-row]")]:[],o=n.indexOf(e.target);o<0||(e.preventDefault(),n[o+t]?.focus())}function Mr({path:e,rows:t,comments:n,findings:o}){let[r,s]=(0,Un.useState)(),i=n?.all.filter(l=>l.path===e&&!l.isOutdated)??[],c=l=>i.find(d=>Do(l,d)&&l[3]===Qs(d));function a({target:l}){let d=Number(l.closest("[data-row]")?.dataset.row),p=t[d];p&&(s(d),c(p)||n?.add(e,t,p))}return(0,Fe.jsx)("div",{className:"cs-diff",onClick:a,onKeyDown:Au,children:t.map((l,d)=>{let p=c(l);return(0,Fe.jsxs)(Un.Fragment,{children:[(0,Fe.jsx)(Cu,{row:l,index:d,tabIndex:n&&(d===(r??1)?0:-1)}),o?.map((u,m)=>u.line===l[2]&&(0,Fe.jsx)(xo,{finding:u},m)),n&&p&&(0,Fe.jsx)(ti,{draft:p,comments:n,autoFocus:d===r})]},d)})})}var on=require("react/jsx-runtime");function Ka({path:e,clash:{diff:t},busy:n,onReplace:o,onKeep:r}){let{losses:s}=f();return(0,on.jsxs)("div",{className:"cs-stack cs-clash",role:"group","aria-label":e,children:[(0,on.jsxs)("p",{children:[s.clash," ",t?s.clashLines:s.clashBinary]}),t&&(0,on.jsx)(Mr,{path:e,rows:t.rows,comments:void 0}),t&&t.more>0&&(0,on.jsx)("p",{className:"cs-faint",children:s.clashMore(t.more)}),(0,on.jsxs)("div",{className:"cs-actions",children:[(0,on.jsx)(x,{variant:"ghost",disabled:n,onClick:r,children:s.keepFile}),(0,on.jsx)(x,{disabled:n,onClick:o,children:s.replaceFile})]})]})}var he=require("react/jsx-runtime"),Eu=5;function Xa(){return mn("restored",void 0)}function Za(){let{losses:e}=f(),[t,n]=Xa(),o=U(({sections:r})=>r.changes?.reversible.some(({action:s})=>s===t?.action));return t&&o&&(0,he.jsx)(qn,{action:t.action,onClose:()=>n(void 0),children:e.restored(t.files)},t.action)}function Ya({ids:e}){let{losses:t}=f();return e.map(n=>n?(0,he.jsx)(K,{id:n},n):(0,he.jsx)("span",{children:t.you},"person"))}function Qa({losses:e}){let{page:t}=R(),{losses:n,dismiss:o}=f(),r=D(),[,s]=Xa(),[i,c]=(0,Ja.useState)({}),[a]=e;if(!a)return null;let l=(y,h)=>c(w=>({...w,[y]:h}));function d(y,h){let w,b=fo(y,async({root:N,id:O})=>{let I=await J(t,"restore",{root:N,id:O,replacing:h,action:w?.action});l(O,I.clash),I.action&&(w={action:I.action,files:(w?.files??0)+1})});r.attempt(()=>b.finally(()=>w&&s(w)))}function p(y){let h=i[y.id];return h&&(0,he.jsx)(Ka,{path:y.path,clash:h,busy:r.busy,onReplace:()=>d([y],h.present),onKeep:()=>l(y.id,void 0)})}let u=e.filter(({canRestore:y})=>y),m=()=>r.attempt(()=>fo(e,({root:y,id:h})=>J(t,"dismiss-loss",{root:y,id:h}))),g=(0,he.jsxs)(he.Fragment,{children:[(0,he.jsx)(x,{variant:"ghost",disabled:r.busy,onClick:m,children:o}),(0,he.jsx)(x,{variant:"primary",disabled:r.busy||u.length===0,onClick:()=>d(u),children:u.length>1?n.restoreAll(u.length):n.restore})]});return(0,he.jsxs)(Me,{kind:n.title,tone:"error",subject:(0,he.jsx)(Ya,{ids:a.owners}),actions:g,error:r.error,children:[(0,he.jsxs)("div",{className:"cs-row cs-wrap cs-facts",children:[(0,he.jsxs)("span",{className:"cs-row cs-wrap",children:[a.by.length>1?n.byOneOf:n.by,(0,he.jsx)(Ya,{ids:a.by})]}),(0,he.jsx)(Jt,{time:a.at}),e.some(({mayBePersons:y})=>y)&&(0,he.jsx)("span",{children:n.mayBeYours})]}),(0,he.jsx)(He,{first:Eu,children:e.map(y=>(0,he.jsxs)("li",{className:"cs-row cs-wrap cs-loss",title:y.root,children:[(0,he.jsx)(Q,{children:y.path}),(0,he.jsx)(E,{children:y.wasDeleted?n.deleted:n.overwritten}),!y.canRestore&&(0,he.jsx)("span",{className:"cs-faint",children:n.noCopy}),y.canRestore&&u.length>1&&(0,he.jsx)("button",{type:"button",className:"cs-more cs-link",disabled:r.busy,onClick:()=>d([y]),children:n.restore}),p(y)]},y.id))})]})}var En=require("react/jsx-runtime");function ye({label:e,children:t}){return(0,En.jsxs)("div",{className:"cs-labelled",role:"group","aria-label":e,children:[(0,En.jsx)("div",{className:"cs-label","aria-hidden":!0,children:e}),t]})}function ht({label:e,items:t}){return t.length===0?null:(0,En.jsx)(ye,{label:e,children:(0,En.jsx)("ul",{className:"cs-list",children:t.map((n,o)=>(0,En.jsx)("li",{children:n},o))})})}var rn=require("react/jsx-runtime");function Gn({reason:e}){let{oldFailure:t}=f(),n=uo(e);return n&&(0,rn.jsxs)(rn.Fragment,{children:[(0,rn.jsx)(ye,{label:t.withWork,children:(0,rn.jsx)($e,{code:!0,children:n.output||t.noOutput})}),(0,rn.jsx)(ye,{label:t.withoutWork,children:(0,rn.jsx)($e,{code:!0,children:n.baseOutput||t.noOutput})})]})}var qe=require("react/jsx-runtime");function ec({work:e}){let{page:t}=R(),{oldFailure:n,needs:o,say:r}=f(),s=D(),i={taskId:e.id,version:e.version},[c,a]=hn(`check ${e.id}`),l=(C("tasks")??[]).filter(({id:g,plan:y,note:h})=>(g===e.id||y===e.id)&&h?.code==="awaits-old-failure"),[d]=l;function p(){let g=c.trim()?{check:c}:{};s.busy||s.attempt(()=>J(t,"retry",{...i,...g}).then(()=>a("")))}let u=({id:g,version:y})=>s.send("carry-on",{taskId:g,version:y,words:n.mendWords}),m=(0,qe.jsxs)(qe.Fragment,{children:[(0,qe.jsx)(x,{disabled:s.busy,onClick:()=>s.send("land-anyway",i),children:n.landAnyway}),d&&(0,qe.jsx)(x,{disabled:s.busy,onClick:()=>u(d),children:n.mend}),(0,qe.jsx)(x,{variant:"primary",disabled:s.busy,onClick:p,children:c.trim()?n.useCheck:o.retry})]});return(0,qe.jsxs)(Me,{kind:n.title,subject:(0,qe.jsx)(Lt,{...e}),actions:m,error:s.error,children:[(0,qe.jsx)("p",{className:"cs-soft",children:e.note&&(0,qe.jsx)(Je,{children:r(e.note)})}),d&&d.id!==e.id&&(0,qe.jsx)("p",{children:(0,qe.jsx)(S,{children:o.holdsUp(l.map(({title:g})=>g))})}),(0,qe.jsx)(Gn,{reason:e.note}),(0,qe.jsx)(Xt,{label:n.otherCheck,value:c,spellCheck:!1,onChange:a,onSubmit:p}),(0,qe.jsx)("p",{className:"cs-faint",children:n.hint})]})}var Ve=require("react/jsx-runtime"),Ou=z(k({id:v(),selected:z(v()),custom:As(v())}));function Iu({item:{question:e,detail:t,options:n,multiSelect:o},reply:r,onChange:s,onSubmit:i}){let{needs:c}=f(),{id:a,selected:l,custom:d=""}=r;function p(u){let m=l.filter(g=>g!==u);s(o?{...r,selected:l.includes(u)?m:[...m,u]}:{id:a,selected:[u]})}return(0,Ve.jsxs)("div",{className:"cs-labelled",role:"group","aria-label":e,children:[(0,Ve.jsx)(mo,{children:[e,t].filter(Boolean).join(`
`)}),n.map(({label:u,description:m})=>(0,Ve.jsxs)("label",{className:"cs-choice",children:[(0,Ve.jsx)("input",{type:o?"checkbox":"radio",checked:l.includes(u),onChange:()=>p(u)}),(0,Ve.jsxs)("span",{className:"cs-row cs-wrap",children:[(0,Ve.jsx)(S,{children:u}),(0,Ve.jsx)("span",{className:"cs-faint",children:m&&(0,Ve.jsx)(S,{children:m})})]})]},u)),(0,Ve.jsx)(Xt,{label:n.length>0?c.otherAnswer:c.yourAnswer,value:d,onChange:u=>s({id:a,selected:o?l:[],custom:u}),onSubmit:i})]})}function tc({id:e,sessionId:t,questions:n}){let{needs:o}=f(),r=D(),s=ce(R().page.questions).get(t),i=R().memory.unsentCell(`replies ${t} ${e}`,Ou,[]),c=ce(i),a=s?.items.map(({question:h})=>h).join(`
`)===n.join(`
`)?s:void 0,l=(0,Ve.jsx)(K,{id:t});if(!a)return(0,Ve.jsx)(Me,{kind:o.question,subject:l,actions:(0,Ve.jsx)(An,{id:t}),children:(0,Ve.jsx)(mo,{children:n.join(`
`)||o.plan})});let d=h=>c.find(w=>w.id===h.id)??{id:h.id,selected:[]},p=a.items.map(d).map(({custom:h,...w})=>h?.trim()?{...w,custom:h.trim()}:w),u=p.every(({selected:h,custom:w})=>h.length>0||w);function m(){!u||r.busy||r.attempt(async()=>{if(!await a?.answer(p))throw new rt({error:o.answerNotTaken});i.set([])})}function g(h){a?.engage(),i.set([...c.filter(w=>w.id!==h.id),h])}let y=(0,Ve.jsx)(x,{variant:"primary",disabled:!u||r.busy,onClick:m,children:o.answer});return(0,Ve.jsx)(Me,{kind:o.question,subject:l,actions:y,error:r.error,children:a.items.map(h=>(0,Ve.jsx)(Iu,{item:h,reply:d(h),onChange:g,onSubmit:m},h.id))})}var On=require("react/jsx-runtime");function In({of:e,action:t}){let n=f(),{sessionId:o,cut:r,continuing:s}=e,i=t.busy||s;return(0,On.jsxs)(On.Fragment,{children:[r&&(0,On.jsx)(x,{variant:"ghost",disabled:i,onClick:()=>t.send("dismiss-interruption",{sessionId:o}),children:n.dismiss}),(0,On.jsx)(x,{variant:r?"primary":"outline",disabled:i,onClick:()=>t.send("continue",{sessionId:o}),children:s?n.resume.continuing:n.resume.continue})]})}var yt=require("react/jsx-runtime"),zu=["unknown","approvals","jobs","questions","notStarted"];function Fr({cut:e,waiting:t,failure:n}){let{resume:o}=f();if(!e)return null;let r=zu.flatMap(c=>e[c].map(a=>({kind:c,text:a}))),s=[e.subagents.length>0&&o.subagents(e.subagents.length),e.background&&o.background,e.lostMessage&&o.lostMessage].filter(Boolean),i=[...s,r.length+s.length===0&&!n&&o.reply,t&&o.waiting(t)].filter(Boolean);return(0,yt.jsxs)(yt.Fragment,{children:[r.length>0&&(0,yt.jsx)("ul",{className:"cs-list cs-cut-off",children:r.map(({kind:c,text:a},l)=>(0,yt.jsxs)("li",{children:[(0,yt.jsx)("span",{className:"cs-soft",children:o.calls[c]})," ",c==="questions"?(0,yt.jsx)(S,{children:a}):(0,yt.jsx)(Q,{children:a})]},l))}),i.length>0&&(0,yt.jsx)("p",{className:"cs-soft",children:i.join(" ")}),n&&(0,yt.jsx)("p",{className:"cs-error",role:"alert",children:(0,yt.jsx)(S,{children:o.failed(n)})})]})}var zn=require("react/jsx-runtime");function Vr({of:{sessionId:e,prompts:t},action:n}){let{resume:o}=f();return t.length===0?null:(0,zn.jsx)(ye,{label:o.queued,children:(0,zn.jsx)("ul",{className:"cs-list cs-cut-off",children:t.map(({id:r,text:s})=>(0,zn.jsxs)("li",{className:"cs-row",children:[(0,zn.jsx)("span",{className:"cs-grow cs-said cs-text",children:M(s)||o.attachmentOnly}),(0,zn.jsx)(x,{disabled:n.busy,onClick:()=>n.send("drop-prompt",{sessionId:e,promptId:r}),children:o.drop})]},r))})})}var ge=require("react/jsx-runtime");function nc(e){let t=f(),n=D(),{sessionId:o}=e;return(0,ge.jsxs)(Me,{kind:t.lineStatus.interrupted,subject:(0,ge.jsx)(K,{id:o}),actions:(0,ge.jsx)(In,{of:e,action:n}),error:n.error,children:[(0,ge.jsx)(Fr,{...e}),(0,ge.jsx)(Vr,{of:e,action:n})]})}function oc({sessionId:e,turn:t,error:n}){let{needs:o,lineStatus:r,dismiss:s}=f(),i=D(),c=(0,ge.jsxs)(ge.Fragment,{children:[(0,ge.jsx)(x,{variant:"ghost",disabled:i.busy,onClick:()=>i.send("dismiss-failed-turn",{sessionId:e,turn:t}),children:s}),(0,ge.jsx)(An,{id:e})]});return(0,ge.jsxs)(Me,{kind:r.failed,tone:"error",subject:(0,ge.jsx)(K,{id:e}),actions:c,error:i.error,children:[(0,ge.jsx)("p",{className:"cs-soft",children:(0,ge.jsx)(S,{children:n??o.outputLimit})}),(0,ge.jsx)("p",{className:"cs-faint",children:o.writeThere})]})}function rc({sessionId:e,tasks:t}){let{needs:n}=f(),o=D(),r=C("interruptions")?.find(i=>i.sessionId===e),s=r?(0,ge.jsx)(In,{of:r,action:o}):(0,ge.jsx)(An,{id:e});return(0,ge.jsxs)(Me,{kind:n.held,subject:(0,ge.jsx)(K,{id:e}),actions:s,error:o.error,children:[(0,ge.jsx)("p",{children:(0,ge.jsx)(S,{children:n.holdsUp(t.map(({title:i})=>i))})}),(0,ge.jsx)(Hn,{reason:t[0]?.note})]})}var hi=require("react");var sc=["waiting","preparing","working","checking","stalled","landing","ended"];var ni=["proved","exercised","none","not-needed"],ic=["blocking","note"],ac=["open","sent","mended","withdrawn"];var cc=require("react");var Pn=require("react/jsx-runtime");function Kn({items:e}){let{say:t}=f();return e.map((n,o)=>(0,Pn.jsxs)(cc.Fragment,{children:[(0,Pn.jsxs)("p",{className:"cs-finding",children:[(0,Pn.jsx)(cr,{}),(0,Pn.jsx)(Je,{children:t(n)})]}),(0,Pn.jsx)(Gn,{reason:n})]},o))}var gt=require("react/jsx-runtime"),Pu={proved:"done",exercised:"quiet",none:"warning","not-needed":"quiet"};function Dn({proof:e,kind:t="change"}){let{proof:n}=f();return(0,gt.jsxs)(gt.Fragment,{children:[t!=="change"&&(0,gt.jsx)(E,{children:n.kinds[t]}),e&&(0,gt.jsx)(E,{tone:Pu[e],children:n.of(e)})]})}function Wr({tasks:e}){let{proof:t}=f();return e.length===0?null:(0,gt.jsx)("ul",{className:"cs-proofs","aria-label":t.title,children:e.map(n=>(0,gt.jsxs)("li",{className:"cs-row cs-wrap",children:[(0,gt.jsx)("span",{className:"cs-name",children:(0,gt.jsx)(S,{children:n.title})}),(0,gt.jsx)(Dn,{...n}),!n.proof&&n.kind!=="research"&&(0,gt.jsx)(E,{children:t.absent})]},n.id))})}var at=require("react/jsx-runtime");function oi(e){return e.code==="exited"?e.params.exitCode===0?"done":"error":["timed-out","timed-out-after","killed"].includes(e.code)?"error":"quiet"}function Br({command:e,ended:t,output:n,log:o,onBase:r,isOfMerge:s}){let{evidence:i,oldFailure:c,say:a}=f();return(0,at.jsxs)(ye,{label:s?i.checkOfMerge:i.check,children:[(0,at.jsxs)("div",{className:"cs-command",children:[(0,at.jsx)(Q,{children:e}),t&&(0,at.jsx)(E,{tone:oi(t),children:a(t)})]}),n&&(0,at.jsx)($e,{code:!0,children:n}),o&&(0,at.jsxs)("p",{className:"cs-faint",children:[i.wholeOutput," ",(0,at.jsx)(Q,{children:o})]}),r&&(0,at.jsx)("p",{className:"cs-soft",children:c.onBase(a(r.ended))}),r?.output&&(0,at.jsx)($e,{code:!0,children:r.output})]})}function jr({files:e,more:t}){let n=f(),{leftOut:o}=n.evidence;return(0,at.jsx)(ht,{label:t>0?`${o} (${n.more(t)})`:o,items:e.map(({path:r,reason:s},i)=>(0,at.jsxs)("div",{className:"cs-command",children:[(0,at.jsx)(Q,{children:r}),(0,at.jsx)(E,{children:n.say(s)})]},i))})}var bn=v(),Hr=$(),lc={"gap-no-git":{},"gap-home":{},"gap-slow":{},"gap-crowded":{limit:Hr},"gap-large":{files:G,megabytes:Hr},"gap-left-out":{files:Hr},"gap-disk":{error:bn},"gap-full":{files:Hr}},dc={"undo-conflict":{},"undo-committed":{},"undo-partly-committed":{},"undo-in-commit":{},"undo-commit-unknown":{},"undo-still-staged":{},"undo-moved-here":{},"undo-taken-away":{},"undo-forgotten":{},"undo-unrecorded":{},"undo-not-covered":{why:me(lc)},"undo-no-copy":{},"undo-blocked":{},"undo-moved-on":{},"undo-unwritable":{error:bn}},Du=me(dc),uc={...lc,...dc,"changes-off":{},"changes-own-checkout":{},"restore-needs-path":{},"nothing-to-restore":{path:bn},"version-unknown":{path:bn,label:bn},"not-restored":{path:bn,why:Du},"restore-clash":{path:bn,going:G,label:T(bn)},"loss-gone":{},"nothing-to-take-back":{}};var qr={command:v(),ended:je,output:v(),baseEnded:je,baseOutput:v()};var Ue=v(),fc={"checkout-remade":{damage:ne(["gone","incomplete","emptied"]),hadUnsavedWork:Ke(),lost:G}},pc={...fc,"changed-nothing":{},"fails-as-it-was":{files:G,ended:je},"old-failure":{...qr,trees:Ue},"conflict-untouched":{files:G},"taken-out-is-back":{lines:G},"target-lines-dropped":{lines:G},"key-added":{files:G},"bulk-added":{files:G},"submodule-changed":{files:G},"untracked-by-worker":{files:G},"markers-left":{files:G},"left-in-stash":{files:G},"left-on-other-commit":{},"needs-left-out":{files:G,ended:je},"check-names-checkout":{path:Ue},"search-path-in-checkout":{variable:Ue,path:Ue},"link-into-checkout":{path:Ue},"imported-other-copy":{files:G},"python-reads-checkout":{},"hook-refused":{ended:je,output:Ue},"hook-not-run":{ended:je,output:Ue},"not-reviewed":{cause:ot},"code-not-read":{},"test-dropped":{files:G},"proof-not-run":{cause:ot},"findings-open":{count:$(),paths:G}},mc={...pc,"task-in-doubt":{task:Ue,title:Ue,doubt:me(pc)}},ri={"left-out-key":{},"left-out-large":{},"left-out-link":{},"left-out-ignored":{},"left-out-cache":{},"left-out-repository":{},"left-out-check":{},"left-out-setup":{},"left-out-research":{}},hc={"checked-apart":{},"edits-mixed":{files:G},"checked-among-others":{cause:ot}},yc={...mc,...hc,"nothing-ran":{},"unread-powershell":{},"no-test-run":{},"last-run-unknown":{command:Ue},"last-run-failed":{command:Ue,ended:je},"last-run-unfinished":{command:Ue,ended:je},"exit-of-later-part":{command:Ue},"changed-after-run":{files:Ue},"still-in-background":{command:Ue},"worked-elsewhere":{folder:Ue}},gc={"person-steered":{messages:$()},"team-stays":{names:Ue},"summary-by-agent":{},"summary-from-log":{}},bw=me(hc),xw=me(fc),vc=me(mc),Nw=me(ri);function wc(e){return e!=="left-out-cache"&&e!=="left-out-repository"}var Ur={"held-moving":{},"held-interrupted":{},"held-stopped":{},"held-refused":{},"held-archived":{},"held-offline":{},"held-idle":{},"held-elsewhere":{},"held-budget":{}},si={"target-gone":{},"target-archived":{},"removed-from-queue":{},verbatim:Nt.verbatim},kc=me(si);var sn=v(),ii={"merge-impossible":{cause:ot},"merge-worktree-in-use":{},"merge-cut-off":{cause:ot},"merge-doubtful":{task:sn,doubts:Re(z(vc),tn())},"merge-changed-since-card":{},"merge-conflict-sent-back":{target:sn,files:G},"merge-conflict":{target:sn,files:G},"merge-check-failed":{ended:je,files:G},"merge-checkout-dirty":{files:G,checkout:T(sn)},"merge-checkout-busy":{},"merge-checkout-locked":{file:sn},"merge-checkout-switched":{target:sn},"merge-files-claimed":{files:G},"merge-target-moved":{target:sn},"plan-unfinished":{tasks:G},"merge-awaits-reviewer":{},"plan-conflict":{target:sn},"plan-check-failed":{ended:je,output:sn},"plan-stuck":{cause:ot},"kept-in-use":{}},Lu={...ii,...Nt},Gr=me(Lu);var et=v(),ai={"notice-continuing":{},"notice-restart":{},"notice-task-cancelled":{task:et},"notice-task-merged":{task:et},"notice-task-discarded":{task:et},"notice-task-amended":{task:et},"notice-model-gone":{task:et,model:et},"notice-retry":{},"notice-budget-raised":{},"notice-task-goes-on":{task:et},"notice-files-free":{paths:et},"notice-claim-ended":{paths:et},"notice-work-lost":{paths:et},"notice-work-changed":{paths:et},"notice-work-undone":{paths:et},"notice-work-back":{paths:et},"notice-overwrote":{paths:et},"notice-dependency-edited":{paths:et},"notice-others-at-work":{sessions:$()},"notice-wrap-up":{},"notice-handed-off":{successor:et},verbatim:Nt.verbatim},Dw=me(ai);var _u=ne(["stopped","cut-short","background","unknown-call"]),Mu=ne(["wait","todo","carry-on","finish"]),bc={"summary-state":{},"summary-no-reply":{},"summary-open":{items:z(_u),todos:$()},"summary-next":{step:T(Mu)},"report-sent-back":{}};var W=v(),Nc=Re(z(W),tn()),xc=ne(Sn),Fu=ne(["empty","unclosed","unsupported","alternatives"]),Vu={"host-unusable":{members:Nc},"second-host":{file:W},"ledger-damaged":{path:W,place:T(W)},"ledger-newer":{path:W,format:$()},"ledger-unopenable":{path:W,detail:W}},Sc={...Vu,"ledger-unwritable":{path:W,detail:W},"shutting-down":{},"member-missing":{member:W},"member-changed":{member:W},"sandbox-failed":{detail:W},"feature-off":{feature:xc},"feature-unavailable":{feature:xc,members:Nc},"no-action":{},"request-malformed":{place:T(W)},"no-session":{},"no-task":{},"changed-since-shown":{},"not-in-diff":{},"budget-too-low":{spent:$()},"undo-while-at-work":{},"session-archived":{},"no-working-directory":{},"handed-off":{},"not-interrupted":{},"already-handed-off":{successor:W},"handoff-not-due":{},"handoff-of-nothing":{},"handoff-of-reviewer":{},"handoff-unread":{},"handoff-leaves-team":{names:W},"next-too-long":{length:$(),limit:$()},"successor-not-made":{cause:ot},"merge-usage":{},"no-worktree":{task:W},"task-still-open":{task:W,status:W},"task-never-started":{task:W},"task-in-plan":{task:W,plan:W},"is-reviewer":{task:W,plan:W},"task-discarded":{task:W},"amend-merged":{task:W},"amend-not-kept":{task:W},"amend-archived":{task:W},"amend-owner-first":{task:W},"discard-merged":{task:W},"not-left-out":{task:W,path:W},"merge-refused":{why:Gr,output:W,log:T(W),baseOutput:T(v())},"no-old-failure":{},"release-needs-path":{},"nobody-holds":{path:W},"path-unusable":{path:W,flaw:Fu},"path-outside":{path:W,workspace:W}};var ke=v(),Tc={"awaits-old-failure":qr},ci={"awaits-task":{task:ke,until:ne(["complete","merged","landed"])},"awaits-repair":{task:ke},"plan-hindered":{},"provider-down":{name:ke},"worker-awaits-decision":{task:ke},"worker-busy":{task:T(ke)},"leader-archived":{},"leader-halted":{},"no-free-slot":{maxWorkers:$()},"claims-unavailable":{members:Re(z(ke),tn())},"paths-held":{path:ke},"awaits-approval":{tool:ke},"awaits-answer":{},"awaits-file":{path:T(ke)},"awaits-reminder":{dueAt:$()},"cut-off-by-restart":{},"awaits-decision":{stated:ke,doubt:T(ne(["not-done","not-restated"]))},"stopped-in-plan":{},"provider-failed":{provider:ke,detail:ke},"provider-given-up":{provider:ke,detail:ke},"provider-refused":{provider:ke,detail:ke},"going-in-circles":{call:ke,rounds:$()},"budget-spent":{of:ke,budget:$()},hindered:{cause:ot},...Tc,silent:{since:$()},"empty-reply":{},"fell-back":{},"stopped-short":{stated:ke},"output-limit":{},"turn-error":{detail:ke},"turn-unknown":{kind:ke},"worker-not-started":{cause:ot},"worker-gone":{},"brief-refused":{},"not-committed":{cause:ot},"conflict-left":{files:G},"check-failed":{ended:je,run:$(),runsAllowed:$()},"not-landed":{why:Gr},undone:{files:$()},"review-skipped":{},"review-not-submitted":{},"review-outdated":{},"cancelled-by-leader":{},"cancelled-by-person":{},discarded:{},"worker-stopped":{},"worker-stopped-waiting":{},"worker-archived":{},"turn-aborted":{detail:T(ke)},"leader-gone":{},"brief-lost":{why:T(kc)},"predecessor-ended":{task:ke,status:ne(["failed","cancelled"])}},Wu={...Nt,...Tc},Kw=me(Wu),Bu={...ci,...Ur,verbatim:Nt.verbatim},ju=me(Bu),Rc={"reviewer-failed":{why:ju}};var Hu={...Ds,...Nt,...Ur,...si,...ci,...Rc,...ii,...yc,...ri,...gc,...ai,...bc,...Sc,...uc},Kr=me(Hu);var vt=io([Kr,Re(v(),nn(e=>({code:"verbatim",params:{text:e}})))]);var ve=require("react/jsx-runtime"),li=T(v()),qu=k({summary:li,missing:T(vt),not_read:T(G),findings:z(k({severity:ne(ic),fate:ne(ac),text:v(),path:li,line:T($()),reply:li}))}),Uu=k({verdict:ne(["passed","doubtful","failed","unchecked"]),check:T(k({command:v(),ended:T(vt),output:T(v()),log:T(v()),onBase:T(k({ended:vt,output:v()})),isOfMerge:T(Ke())})),proof:T(ne(ni)),proofs:T(bt(v(),ne(ni)),{}),review:T(qu),findings:z(vt),files_changed:z(v()),files_changed_more:$(),diffstat:T(k({added:$(),removed:$()})),left_out:T(z(k({path:v(),reason:vt})),[]),left_out_more:T($(),0),usage:T(k({requests:$(),input:$(),cached:$(),output:$()})),commands:T(z(k({command:v(),ended:vt})),[]),commands_more:T($(),0)});function Yr({data:e}){let{evidence:t,say:n,more:o}=f(),r=C("tasks"),s=Ye(Uu,e);if(!s.success)return null;let{verdict:i,check:c,proof:a,proofs:l,review:d,findings:p,files_changed:u,files_changed_more:m,diffstat:g,left_out:y,left_out_more:h,usage:w,commands:b,commands_more:N}=s.output,O=Object.entries(l).map(([I,L])=>{let{title:P=I,kind:tt="change"}=r?.find(V=>V.id===I)??{};return{id:I,title:P,kind:tt,proof:L}});return(0,ve.jsxs)("section",{className:"cs-evidence","aria-label":t.title,children:[(0,ve.jsxs)("div",{className:"cs-row cs-wrap",children:[(0,ve.jsx)("strong",{children:t.title}),(0,ve.jsx)(E,{tone:dr[i],children:t.verdicts[i]}),(0,ve.jsx)(Dn,{proof:a}),(0,ve.jsx)("span",{className:"cs-faint",children:t.source})]}),c&&(0,ve.jsx)(Br,{...c}),(0,ve.jsx)(Wr,{tasks:O}),(0,ve.jsx)(Kn,{items:p}),(0,ve.jsx)(ye,{label:t.files,children:(0,ve.jsxs)("div",{className:"cs-chips",children:[u.map((I,L)=>(0,ve.jsx)(Q,{children:I},L)),u.length===0&&(0,ve.jsx)("span",{className:"cs-soft",children:t.none}),m>0&&(0,ve.jsx)("span",{className:"cs-faint",children:o(m)}),g&&u.length>0&&(0,ve.jsx)("span",{className:"cs-faint",children:`+${g.added} −${g.removed}`})]})}),(0,ve.jsx)(jr,{files:y,more:h}),(0,ve.jsx)(ht,{label:N>0?t.lastCommands(b.length,b.length+N):t.commands,items:b.map(({command:I,ended:L},P)=>(0,ve.jsxs)("div",{className:"cs-command",children:[(0,ve.jsx)(Q,{children:I}),(0,ve.jsx)(E,{tone:oi(L),children:n(L)})]},P))}),(0,ve.jsx)(mr,{result:d}),w&&w.requests>0&&(0,ve.jsx)("p",{className:"cs-faint",children:t.usage(w.requests,st(w.input),st(w.cached),st(w.output))})]})}var ui=require("react/jsx-runtime");function di({phrases:e,children:t}){return(0,ui.jsx)(Pt,{children:ra(t,e,ce(R().page.language))})}function Jr({children:e}){return(0,ui.jsx)(di,{phrases:[{code:"report-sent-back"}],children:e})}var De=require("react/jsx-runtime");function Xr({task:e}){let{tasks:t,cards:n,loading:o,say:r}=f(),s=U(({sections:a})=>a.lines?.find(l=>e.open&&l.sessionId===e.worker)),{value:i,error:c}=be("task",{taskId:e.id},[e,s?.activeAt,s?.context]);return i?(0,De.jsxs)("div",{className:"cs-stack cs-task-details",children:[e.worker&&(0,De.jsx)(ye,{label:t.worker,children:(0,De.jsx)("div",{className:"cs-row",children:(0,De.jsx)(K,{id:e.worker})})}),e.budget!==void 0&&(0,De.jsx)("p",{className:"cs-faint",children:t.budget(st(e.budget))}),e.merge&&e.merge.state!=="discarded"&&(0,De.jsxs)(ye,{label:n.worktree,children:[(0,De.jsx)("p",{children:(0,De.jsx)(S,{children:t.mergeInto(e.merge.target,e.merge.commit?.slice(0,7))})}),e.merge.reason&&(0,De.jsx)("p",{className:"cs-soft",children:(0,De.jsx)(S,{children:e.merge.commit?t.staysOnDisk(r(e.merge.reason)):r(e.merge.reason)})})]}),i.brief&&(0,De.jsx)(ye,{label:n.brief,children:(0,De.jsx)(Pt,{children:i.brief})}),(i.report||!e.open)&&(0,De.jsx)(ye,{label:e.open?t.latestWords:t.report,children:i.report?(0,De.jsx)(Jr,{children:i.report}):(0,De.jsx)("p",{className:"cs-soft",children:t.noReport})}),e.worker&&e.status!=="queued"&&(0,De.jsx)(Yr,{data:i.evidence})]}):c?(0,De.jsx)(B,{error:c}):(0,De.jsx)("p",{className:"cs-faint",children:o})}var $c=require("react");var pe=require("react/jsx-runtime");function pi({task:e,action:t}){let{tasks:n}=f(),o=(C("tasks")??[]).filter(({id:r})=>e.endsToo.includes(r)).map(({title:r})=>r);return(0,pe.jsxs)("div",{className:"cs-row cs-wrap cs-confirm",children:[(0,pe.jsxs)("p",{className:"cs-lead",children:[n.confirm," ",o.length>0&&(0,pe.jsx)(S,{children:n.endsToo(o)})]}),(0,pe.jsx)(x,{variant:"primary",disabled:t.busy,onClick:()=>t.send("cancel-task",{taskId:e.id,version:e.version}),children:n.confirmCancel})]})}function Yn({task:e,isChosen:t=!1}){let{tasks:n,taskStatus:o,say:r}=f(),s=D(),[i,c]=mn(`${t?"chosen":"open"} ${e.id}`,t),[a,l]=(0,$c.useState)(!1),d=e.plan!==void 0&&e.status!=="completed"&&!e.isChecking,p=!e.reviews&&e.worker!==void 0&&e.status!=="queued"&&(e.status!=="waiting"||e.merge);return(0,pe.jsxs)("li",{className:"cs-task",children:[(0,pe.jsxs)("div",{className:"cs-row",children:[(0,pe.jsxs)("button",{type:"button",className:"cs-row cs-grow cs-task-title","aria-expanded":i,onClick:()=>c(!i),children:[(0,pe.jsx)(Ht,{size:12,className:"cs-chevron"}),(0,pe.jsx)(Lt,{...e})]}),(0,pe.jsx)(Jt,{time:e.at}),p&&(0,pe.jsx)(Ze,{id:e.id,variant:"ghost"}),e.reviews&&!e.plan&&(0,pe.jsx)(qt,{work:e,action:s}),e.open&&!e.reviews&&(0,pe.jsx)(x,{variant:"ghost",disabled:s.busy,onClick:()=>l(!a),children:a?n.keep:n.cancel})]}),(0,pe.jsxs)("div",{className:"cs-chips",children:[d&&(0,pe.jsx)(E,{tone:Ie[e.status],children:o[e.status]}),e.isChecking?(0,pe.jsx)(E,{tone:"ongoing",children:n.checking}):(0,pe.jsx)(Ut,{work:e}),(0,pe.jsx)(Dn,{...e})]}),e.note&&(0,pe.jsx)("p",{className:i?"cs-faint":"cs-faint cs-one-line",children:(0,pe.jsx)(S,{children:r(e.note)})}),a&&e.open&&(0,pe.jsx)(pi,{task:e,action:s}),(0,pe.jsx)(B,{error:s.error}),i&&(0,pe.jsx)(Xr,{task:e})]})}var fi=require("react/jsx-runtime");function Zr({value:e,none:t,onChange:n,...o}){let{settings:r}=f(),s=be("models",{}).value,i=c=>s?.includes(c)===!1?`${M(c)} (${r.unknownName})`:M(c);return(0,fi.jsx)("select",{className:"cs-select cs-model",value:e,onChange:c=>n(c.target.value),...o,children:[...new Set(["",...s??[],e])].map(c=>(0,fi.jsx)("option",{value:c,children:c?i(c):t},c))})}var Zt=require("react/jsx-runtime"),Gu=1e3;function an(e){return br(C("tasks")?.filter(t=>t.plan===e&&!t.reviews)??[])}function mi(e){return U(({sections:{tasks:t=[],tokens:n}})=>t.reduce((o,{id:r,plan:s})=>o+(r===e||s===e?n?.[r]??0:0),0))}function Qr({plan:e}){let{plans:t,context:n,duration:o}=f(),r=an(e.id),s=mi(e.id),i=Fn(e.open?Gu:void 0),c=r.filter(({status:a})=>a==="completed").length;return(0,Zt.jsxs)(Zt.Fragment,{children:[(0,Zt.jsxs)("span",{className:"cs-meter",children:[(0,Zt.jsx)("span",{className:"cs-progress","aria-hidden":!0,children:r.map(({id:a,status:l})=>(0,Zt.jsx)("span",{"data-tone":Ie[l]},a))}),t.progress(c,r.length)]}),(0,Zt.jsx)("span",{children:o((e.open?i:e.at)-e.createdAt)}),(0,Zt.jsx)("span",{children:e.budget?n.of(st(s),st(e.budget)):n.tokens(st(s))})]})}var Ku=/^\d{1,3}(?:[,_ ]\d{3})+(?=\.\d+$|$)/,Yu={"":1,k:1e3,m:1e6,万:1e4,亿:1e8};function Lo(e,t=!1){let n=e.normalize("NFKC").replaceAll("。",".").trim();return t?n:n.replace(Ku,o=>o.replace(/\D/g,""))}function _o(e){return Number(e.toPrecision(14))}function Cc(e){let[,t,n=""]=/^(\d+(?:\.\d+)?) ?([km万亿]?)$/.exec(Lo(e).toLowerCase())??[],o=_o(Number(t)*(Yu[n]??1));return Number.isSafeInteger(o)?o:void 0}var A=require("react/jsx-runtime");function Ac({ids:e}){let{needs:t}=f(),{plans:n=[],tasks:o=[]}=U(s=>s.sections),r=[...n,...o].filter(({id:s})=>e.includes(s)).map(({title:s})=>s);return r.length>0&&(0,A.jsx)("p",{children:(0,A.jsx)(S,{children:t.holdsUp(r)})})}function Ec({task:e,action:t}){let n=()=>t.send("dismiss-task",{taskId:e.id,version:e.version});return(0,A.jsx)(x,{variant:"ghost",disabled:t.busy,onClick:n,children:f().dismiss})}function Oc({task:e,kind:t}){let{page:n}=R(),{needs:o,tasks:r}=f(),s=D(),[i,c]=(0,hi.useState)(!1),[a,l]=(0,hi.useState)(""),{id:d,version:p,note:u,holdsUp:m}=e,[g,y]=hn(`words ${d} ${p}`),h=u?.code==="awaits-decision",{value:w}=be("task",h?{taskId:d}:null,e.since),b=e.open&&!u?.code.startsWith("provider-"),N=g.trim()||(b&&!h?o.carryOn:""),O=!s.busy&&(N!==""||!b);function I(){O&&s.attempt(()=>J(n,"carry-on",{taskId:d,version:p,words:N,model:a||void 0}).then(()=>y("")))}let L=(0,A.jsxs)(A.Fragment,{children:[e.reviews&&(0,A.jsx)(qt,{work:e,action:s}),t==="failure"&&m.length===0&&(0,A.jsx)(Ec,{task:e,action:s}),m.length>0&&(0,A.jsx)(x,{variant:"ghost",disabled:s.busy,onClick:()=>c(!i),children:i?r.keep:o.giveUp}),t==="failure"&&!!e.merge?.diffstat?.files&&(0,A.jsx)(Ze,{id:d}),(0,A.jsx)(x,{variant:"primary",disabled:!O,onClick:I,children:h?o.answer:o.retry})]}),P=w?.question;return(0,A.jsxs)(Me,{kind:e.status==="cancelled"?o.stopped:o[t],tone:t==="failure"?"error":"warning",subject:(0,A.jsx)(Lt,{...e}),actions:L,error:s.error,children:[(!P||h&&u.params.doubt)&&(0,A.jsx)(Hn,{reason:u}),P&&(0,A.jsx)(mo,{children:P}),(0,A.jsx)(Ac,{ids:m}),i&&(0,A.jsx)(pi,{task:e,action:s}),(0,A.jsx)(Xt,{label:h?o.yourAnswer:o.hint,value:g,onChange:y,onSubmit:I}),t!=="decision"&&(0,A.jsx)(Zr,{"aria-label":o.model,value:a,none:o.sameModel,onChange:l}),(0,A.jsx)(ze,{label:o.details,children:(0,A.jsx)(Xr,{task:e})})]})}function Ic({work:e}){let{needs:t}=f(),n=D(),{id:o,version:r,budget:s=0}=e,i=mi(o),[c,a]=mn(`budget ${o} ${s}`,void 0),l=c??Number((2*Math.max(s,i)).toPrecision(2)).toLocaleString("en");function d(){let u=Cc(l);u!==void 0&&(u===0||u>i)?n.send("set-budget",{taskId:o,version:r,budget:u}):n.attempt(()=>Promise.reject(new rt({error:t.wrongBudget(i)})))}let p=(0,A.jsxs)(A.Fragment,{children:[e.reviewer?.state!=="due"&&(0,A.jsx)(qt,{work:e,action:n}),(0,A.jsx)(x,{variant:"primary",disabled:n.busy,onClick:d,children:t.raise})]});return(0,A.jsxs)(Me,{kind:t.budget,subject:(0,A.jsx)(Lt,{...e}),actions:p,error:n.error,children:[(0,A.jsx)("p",{className:"cs-soft",children:t.spent(i,s)}),(0,A.jsxs)("label",{className:"cs-row cs-wrap",children:[t.newBudget,(0,A.jsx)(ft,{className:"cs-input cs-amount",value:l,onChange:u=>a(u.target.value),onKeyDown:u=>u.key==="Enter"&&!u.nativeEvent.isComposing&&d()})]})]})}function zc({work:e}){let{needs:t}=f(),n=D(),{id:o,status:r,merge:s}=e,i="holdsUp"in e?e.holdsUp:[],c=(0,A.jsxs)(A.Fragment,{children:["holdsUp"in e&&i.length===0&&(0,A.jsx)(Ec,{task:e,action:n}),(0,A.jsx)(Ze,{id:o,variant:"primary"})]}),a=r==="failed"||s?.state==="refused";return(0,A.jsxs)(Me,{kind:t.review,tone:a?"warning":"done",subject:(0,A.jsx)(Lt,{...e}),actions:c,error:n.error,children:[(0,A.jsxs)("div",{className:"cs-row cs-wrap",children:[(0,A.jsx)(Ut,{work:e}),s?.diffstat&&(0,A.jsx)(yr,{...s.diffstat})]}),(0,A.jsx)(Hn,{reason:s?.reason}),(0,A.jsx)(Ac,{ids:i})]})}function Pc({work:e,kind:t}){let{needs:n}=f(),o=D(),r="worker"in e&&e.worker,s=()=>o.send("retry",{taskId:e.id,version:e.version}),i=(0,A.jsxs)(A.Fragment,{children:["reviews"in e&&e.reviews?(0,A.jsx)(qt,{work:e,action:o}):(0,A.jsx)(Ze,{id:e.id}),t==="stuck"&&(0,A.jsx)(x,{variant:"primary",disabled:o.busy,onClick:s,children:n.retry})]});return(0,A.jsxs)(Me,{kind:n[t],subject:(0,A.jsx)(Lt,{...e}),actions:i,error:o.error,children:[(0,A.jsx)(Hn,{reason:e.note}),r&&(0,A.jsx)("div",{className:"cs-row",children:(0,A.jsx)(K,{id:r})})]})}var ie=require("react/jsx-runtime"),Ju=12;function Xu({need:e}){switch(e.kind){case"approval":return(0,ie.jsx)(Va,{...e.view});case"question":return(0,ie.jsx)(tc,{...e.view});case"interrupted":return(0,ie.jsx)(nc,{...e.view});case"failedTurn":return(0,ie.jsx)(oc,{...e.view});case"held":return(0,ie.jsx)(rc,{sessionId:e.sessionId,tasks:e.view});case"loss":return(0,ie.jsx)(Qa,{losses:e.view});case"review":return(0,ie.jsx)(zc,{work:e.view});case"budget":return(0,ie.jsx)(Ic,{work:e.view});case"oldFailure":return(0,ie.jsx)(ec,{work:e.view});case"silent":case"stuck":return(0,ie.jsx)(Pc,{work:e.view,kind:e.kind});default:return(0,ie.jsx)(Oc,{task:e.view,kind:e.kind})}}function Dc(){let{page:e}=R(),{needs:t,losses:n}=f(),o=D(),r=U(l=>l.sections),s=Gt(r),i=r.changes?.moreLosses??0,c=s.flatMap(l=>l.kind==="interrupted"?l.view.sessionId:[]),a=()=>fo(c,l=>J(e,"continue",{sessionId:l}));return(0,ie.jsxs)("section",{className:"cs-stack","aria-label":t.title,tabIndex:-1,children:[(0,ie.jsxs)("header",{className:"cs-row cs-wrap cs-section-head",children:[(0,ie.jsx)("h3",{children:t.title}),s.length>0&&(0,ie.jsx)("span",{className:"cs-badge",children:s.length}),(0,ie.jsxs)("div",{className:"cs-actions",children:[(0,ie.jsx)(Lr,{}),c.length>1&&(0,ie.jsx)(x,{disabled:o.busy,onClick:()=>o.attempt(a),children:t.continueAll(c.length)})]})]}),(0,ie.jsx)(B,{error:o.error}),(0,ie.jsx)(Za,{}),s.length>0?(0,ie.jsx)("div",{className:"cs-panel",children:(0,ie.jsx)(He,{first:Ju,children:s.map(l=>(0,ie.jsx)(Xu,{need:l},l.kind==="approval"?l.view.id:l.key))})}):(0,ie.jsxs)("p",{className:"cs-row cs-placeholder",children:[(0,ie.jsx)(Mn,{size:14}),t.none]}),i>0&&(0,ie.jsx)("p",{className:"cs-faint",children:n.more(i)})]})}var es=require("react");var At=require("react/jsx-runtime");function ts({tasks:e,isPlan:t=!1}){let n=f(),{nodes:o,omitted:r}=(0,es.useMemo)(()=>(t?xr:Sa)(e),[e,t]),[s,i]=(0,es.useState)();if(!o.some(({column:l})=>l>0))return null;let c=o.find(({task:l})=>l.id===s)?.task,a=l=>(0,At.jsxs)(At.Fragment,{children:[(0,At.jsx)($t,{tone:Ie[l.status]}),hr(l,n)]});return(0,At.jsxs)("section",{className:"cs-status-group","aria-label":n.tasks.order,children:[(0,At.jsxs)("h5",{className:"cs-row",children:[n.tasks.order,r>0&&(0,At.jsx)("span",{className:"cs-faint",children:n.tasks.notDrawn(r)})]}),(0,At.jsx)(Sr,{nodes:o,caption:a,chosen:s,onChoose:l=>i(l===s?void 0:l)}),c&&(0,At.jsx)("ul",{children:(0,At.jsx)(Yn,{task:c,isChosen:!0},c.id)})]})}function Lc(e,t){return e.flatMap(([n,o],r)=>{let[s=t,i]=e[r+1]??[],c=e[r-1]?.[1]==="checking"&&(i==="ended"||i==="landing")&&s-n<1e3;return o==="ended"||c||s<=n?[]:[{phase:o,from:n,to:s}]})}var We=require("react/jsx-runtime"),Zu=2e3;function _c({plan:e,tasks:t}){let{plans:n,duration:o,locale:r}=f(),{value:s,error:i}=be("timeline",{taskId:e.id},t.map(({since:g})=>g)),c=Fn(e.open?Zu:void 0),a=e.createdAt,l=Math.max(e.open?c:e.at,a+1,...t.map(({open:g,since:y})=>g?y:0)),d=g=>`${100*g/(l-a)}%`,p=({phase:g,from:y,to:h})=>`${n.phases[g]} ${o(h-y)}`,u=t.map(g=>({task:g,spans:Lc(s?.[g.id]??[],l).filter(({from:y})=>y<l)})),m=new Set(u.flatMap(({spans:g})=>g.map(({phase:y})=>y)));return(0,We.jsxs)("section",{className:"cs-status-group","aria-label":n.timeline,children:[(0,We.jsx)("h5",{children:n.timeline}),(0,We.jsxs)("div",{className:"cs-timeline",children:[(0,We.jsx)(B,{error:i}),u.map(({task:{id:g,title:y},spans:h})=>(0,We.jsxs)("div",{className:"cs-timeline-row",children:[(0,We.jsx)("span",{className:"cs-one-line",title:M(y),children:(0,We.jsx)(S,{children:y})}),(0,We.jsx)("div",{className:"cs-track",role:"img","aria-label":h.map(p).join(", "),children:h.map((w,b)=>(0,We.jsx)("span",{"data-phase":w.phase,title:p(w),style:{left:d(w.from-a),width:d(w.to-w.from)}},b))})]},g)),(0,We.jsx)("div",{className:"cs-timeline-row cs-faint",children:(0,We.jsxs)("div",{className:"cs-row cs-axis",children:[(0,We.jsx)("span",{children:new Date(a).toLocaleTimeString(r,{timeStyle:"short"})}),(0,We.jsxs)("span",{children:["+",o(l-a)]})]})}),(0,We.jsx)("div",{className:"cs-row cs-wrap cs-facts",children:sc.map(g=>g!=="ended"&&m.has(g)&&(0,We.jsxs)("span",{className:"cs-row cs-legend",children:[(0,We.jsx)("span",{"data-phase":g}),n.phases[g]]},g))})]})]})}var ee=require("react/jsx-runtime"),Qu=3;function ep({plan:e}){let{taskStatus:t,board:n}=f(),[o,r]=mn(`open ${e.id}`,!1),s=an(e.id),i=C("tasks")?.filter(({reviews:a})=>a===e.id)??[],c=D();return(0,ee.jsxs)("li",{className:"cs-panel cs-plan","aria-label":e.title,children:[(0,ee.jsxs)("div",{className:"cs-plan-head",children:[(0,ee.jsxs)("button",{type:"button",className:"cs-row cs-task-title","aria-expanded":o,onClick:()=>r(!o),children:[(0,ee.jsx)(Ht,{size:12,className:"cs-chevron"}),(0,ee.jsx)(Lt,{...e})]}),(0,ee.jsx)(Ze,{id:e.id,variant:e.open?"ghost":"outline"}),(0,ee.jsxs)("div",{className:"cs-row cs-wrap cs-facts",children:[(0,ee.jsxs)("span",{className:"cs-chips",children:[e.open?(0,ee.jsx)(E,{tone:Ie[e.status],children:t[e.status]}):(0,ee.jsx)(Ut,{work:e}),e.open&&(0,ee.jsx)(Wn,{reviewer:e.reviewer})]}),(0,ee.jsx)(Qr,{plan:e}),(0,ee.jsx)(K,{id:e.leader}),(0,ee.jsx)(qt,{work:e,action:c})]})]}),(0,ee.jsx)(B,{error:c.error}),o&&(0,ee.jsxs)(ee.Fragment,{children:[(0,ee.jsx)(ts,{tasks:s,isPlan:!0}),(0,ee.jsx)(_c,{plan:e,tasks:[...s,...i]}),(0,ee.jsxs)("section",{className:"cs-status-group",children:[(0,ee.jsx)("h5",{children:n.tasks}),(0,ee.jsx)("ul",{children:[...s,...i].map(a=>(0,ee.jsx)(Yn,{task:a},a.id))})]})]})]})}function Mc({query:e}){let{plans:t}=f(),n=yn(),o=C("tasks")??[],r=({id:c,title:a,leader:l})=>Wt(e,a,c,n(l)),s=(C("plans")??[]).filter(c=>r(c)||o.some(a=>a.plan===c.id&&r(a))).reverse(),i=s.filter(c=>c.open||c.needsPerson);return s.length===0?null:(0,ee.jsxs)("section",{className:"cs-stack","aria-label":t.title,children:[(0,ee.jsx)("header",{className:"cs-row cs-section-head",children:(0,ee.jsx)("h3",{children:t.title})}),(0,ee.jsx)(He,{first:i.length+Qu,children:[...new Set([...i,...s])].map(c=>(0,ee.jsx)(ep,{plan:c},c.id))})]})}var xn=require("react");var Wc=require("react");var tp=z(k({id:v(),path:v(),line:$(),isRemoved:Ke(),isOutdated:T(Ke()),text:v(),rows:z(Es([ne(["+","-"," ","@","\\"]),$(),$(),v()]))})),Fc=[],np=3e3;async function op(e,t,n,o){let{path:r=""}=o[0]??{},s=Math.max(...o.map(({rows:c})=>c.length))+np,i=[];try{for(let c=1;c>0&&i.length<s;){let a=await J(e,"diff",{subject:t,version:n,path:r,from:i.length});i.push(...a.rows),c=a.more}}catch(c){if(!(c instanceof rt&&c.failure.reason?.code==="not-in-diff"))throw c}return i}async function Vc(e,t,n,o){let r=new Map;for(let s of Map.groupBy(o,({path:i})=>i).values()){let i=await op(e,t,n,s);for(let c of s){let a=Ua(c,c.rows,i);r.set(c.id,a===void 0?{isOutdated:!0}:{line:a,rows:i,isOutdated:!1})}}return s=>({...s,...r.get(s.id)})}function Bc(e,t){let{page:n,memory:o}=R(),r=o.unsentCell(`comments ${e.id}`,tp,Fc),s=ce(r),i=s.filter(({text:c})=>c.trim());return(0,Wc.useEffect)(()=>{let c=!0;return t&&r.get().length>0&&Vc(n,e,t.version,r.get()).then(a=>c&&r.set(r.get().map(a)),()=>{}),()=>{c=!1}},[n,e,t,r]),{all:s,written:i,add:(c,a,l)=>r.set([...s,{...Po(l),id:zs(8),path:c,rows:a,text:""}]),set:({id:c},a)=>r.set(s.flatMap(l=>l.id!==c?l:a===void 0?[]:{...l,text:a})),async toSend(){let c=await Vc(n,e,t?.version??"",i);return i.map(c).map(({id:a,rows:l,...d})=>d)},clear:()=>r.set(Fc)}}var Qt=require("react");function jc(e,t){let n=e.map(({path:o,line:r,isRemoved:s,isOutdated:i,text:c})=>`In ${Fi(o)}, ${s?"removed line":"line"} ${r}${i?" of an earlier version, which has changed since":""}:
${c}`);return[t,...n].filter(Boolean).join(`

`)}function ns({page:e},t,n,o){function r(){let i=e.composer.get();typeof i!="object"||i.sessionId!==t||!i.setDraft||(s(),i.setDraft([i.draft,n].filter(Boolean).join(`

`)),o?.())}let s=e.composer.subscribe(r);e.sessions.open(t),r()}var Hc=require("react");var xe=require("react/jsx-runtime");function qc({subject:e,comments:t,busy:n,onSend:o,onCancel:r}){let{review:s}=f(),[i,c]=hn(`note ${e.id}`),a=an(e.id).filter(({status:w})=>w!=="cancelled"),[l,d]=(0,Hc.useState)(""),{written:p}=t,u=i.trim(),m=a.length===1?a[0]?.id:l||void 0,g=!n&&(u?a.length===0||m!==void 0:p.length>0);function y(){t.clear(),c("")}let h=()=>{g&&o({note:u,noteFor:m,forget:y})};return(0,xe.jsxs)(xe.Fragment,{children:[(0,xe.jsxs)("div",{className:"cs-stack cs-review-panel",role:"group","aria-label":s.requestChanges,children:[(0,xe.jsx)("p",{className:"cs-soft",children:e.kind==="line"?s.toSession:a.length>1?s.toWorkers:s.toWorker}),p.map(w=>(0,xe.jsxs)("div",{className:"cs-row",children:[w.isOutdated&&(0,xe.jsx)(E,{tone:"warning",children:s.outdatedComment}),(0,xe.jsxs)("p",{className:"cs-one-line",children:[(0,xe.jsx)(Q,{children:Oe(`${w.path}:${w.line}`)})," ",(0,xe.jsx)(S,{children:w.text})]}),(0,xe.jsx)(ei,{draft:w,comments:t})]},w.id)),(0,xe.jsx)(Xt,{label:s.note,value:i,autoFocus:!0,onChange:c,onSubmit:h}),a.length>1&&u&&(0,xe.jsxs)("label",{className:"cs-row",children:[(0,xe.jsx)("span",{className:"cs-fixed",children:s.noteFor}),(0,xe.jsxs)("select",{className:"cs-select cs-wide",value:l,onChange:w=>d(w.target.value),children:[(0,xe.jsx)("option",{value:"",children:s.chooseTask}),a.map(({id:w,title:b})=>(0,xe.jsx)("option",{value:w,children:M(b)},w))]})]})]}),(0,xe.jsxs)("div",{className:"cs-actions",children:[(0,xe.jsx)(x,{variant:"ghost",onClick:r,children:s.back}),(0,xe.jsx)(x,{variant:"primary",disabled:!g,onClick:h,children:e.kind==="line"?s.putInInput:s.send})]})]})}var yi=require("react");var we=require("react/jsx-runtime"),rp=20;function Uc({subject:e,onUndone:t,onCancel:n}){let{page:o}=R(),{undo:r,review:s,loading:i}=f(),c=D(),[a,l]=(0,yi.useState)(0),{value:d,error:p,stale:u}=be("undo-preview",{subject:e},a),[m,g]=(0,yi.useState)(new Map),{version:y="",files:h=[]}=d??{},w=(C("tasks")??[]).filter(({open:P,after:tt})=>P&&tt.includes(e.id)),b=h.filter(({obstacle:P})=>!P),N=({path:P,doubt:tt})=>m.get(P)??!tt,O=b.filter(N).map(({path:P})=>P),I=()=>J(o,"undo",{subject:e,version:y,paths:O}).then(t,P=>{throw l(a+1),P}),L=(P,tt)=>tt.length>0&&(0,we.jsx)(ye,{label:P,children:(0,we.jsx)(He,{first:rp,children:tt.map(V=>(0,we.jsx)("li",{children:(0,we.jsxs)("label",{className:"cs-choice",children:[(0,we.jsx)("input",{type:"checkbox",checked:N(V),onChange:Te=>g(new Map(m).set(V.path,Te.target.checked))}),(0,we.jsxs)("span",{className:"cs-row cs-wrap",children:[(0,we.jsx)(Q,{children:Oe(V.path)}),V.effect&&(0,we.jsx)(E,{tone:V.effect==="delete"?"error":"quiet",children:r.effects[V.effect]})]})]})},V.path))})});return(0,we.jsxs)(we.Fragment,{children:[(0,we.jsxs)("div",{className:"cs-stack cs-review-panel",role:"group","aria-label":r.title,children:[!d&&!p&&(0,we.jsx)("p",{className:"cs-faint",children:i}),d&&(0,we.jsx)("p",{className:"cs-soft",children:h.length>0?r.explanation:r.nothing}),w.length>0&&(0,we.jsx)("p",{children:(0,we.jsx)(S,{children:r.neededBy(w.map(({title:P})=>P))})}),L(r.sure,b.filter(({doubt:P})=>!P)),L(r.mayBeYours,b.filter(({doubt:P})=>P==="person")),L(r.mayBeOthers,b.filter(({doubt:P})=>P==="line")),b.length<h.length&&(0,we.jsx)(ye,{label:r.impossible,children:(0,we.jsx)(Io,{files:h.filter(({obstacle:P})=>P)})})]}),(0,we.jsx)(B,{error:p??c.error}),(0,we.jsxs)("div",{className:"cs-actions",children:[(0,we.jsx)(x,{variant:"ghost",onClick:n,children:s.back}),(0,we.jsx)(x,{variant:"primary",disabled:c.busy||u||O.length===0,onClick:()=>c.attempt(I),children:r.confirm(O.length)})]})]})}var ae=require("react/jsx-runtime");function Gc({subject:e,work:t,review:n,comments:o,refresh:r}){let s=R(),{review:i,tasks:c,undo:a,oldFailure:l}=f(),d=D(),p=(0,Qt.useContext)(Eo),u=C("tasks")??[],[m,g]=(0,Qt.useState)(),[y,h]=(0,Qt.useState)([]),[w,b]=(0,Qt.useState)(),{version:N,source:O,files:I,doubts:L,canMerge:P,canAmend:tt,discardsToo:V}=n,Te={taskId:e.id,version:N},{state:nt,target:ut="",commit:_n}=t?.merge??{},kt=d.busy||nt==="merging",Oi=pn=>pn.map(ro=>u.find(Uo=>Uo.id===ro)?.title??ro),wd=n.check!==void 0&&!L.some(uo),Ii=(0,Qt.useRef)(null);(0,Qt.useEffect)(()=>{document.activeElement===document.body&&Ii.current?.focus()},[m,kt]);let no=()=>g(void 0);function oo(pn){h([]),d.attempt(()=>pn().then(no).finally(r))}async function kd(){(await J(s.page,"merge",Te)).merged&&Co(s,e.id,!0)}async function bd(){await J(s.page,"discard",Te),Co(s,e.id,!1)}function xd({forget:pn,...ro}){oo(async()=>{let Uo=await o?.toSend()??[];if(e.kind==="line")return p(),ns(s,e.id,jc(Uo,ro.note),pn);h(await J(s.page,"request-changes",{...Te,...ro,comments:Uo})),pn(),Co(s,e.id,!1)})}function Nd(pn){b(pn),no(),r()}let Sd=(0,ae.jsxs)("div",{className:"cs-actions",children:[V&&(0,ae.jsx)(x,{variant:"ghost",disabled:kt,onClick:()=>g("discard"),children:i.discard}),O==="shared"&&I.length>0&&(0,ae.jsx)(x,{disabled:kt,onClick:()=>g("undo"),children:a.open}),t?.note?.code==="discarded"&&tt&&(0,ae.jsx)(x,{disabled:kt,onClick:()=>oo(()=>J(s.page,"carry-on",{...Te,words:""})),children:i.bringBack}),o&&(0,ae.jsxs)(x,{disabled:kt,onClick:()=>g("changes"),children:[i.requestChanges,o.written.length>0&&` (${o.written.length})`]}),n.canLandAnyway&&(0,ae.jsx)(x,{disabled:kt,onClick:()=>oo(()=>J(s.page,"land-anyway",Te)),children:l.landAnyway}),P&&(0,ae.jsx)(x,{variant:"primary",disabled:kt,onClick:()=>oo(kd),children:L.length>0?i.mergeAnyway:i.merge})]}),zi=nt==="merging"?i.merging:nt==="merged"||nt==="landed"?c.mergeInto(ut,_n?.slice(0,7)):y.length>0&&t?.open?i.sent(Oi(y)):P?i.mergeHint(n.commit?.slice(0,7)??"",ut,wd):o&&I.length>0&&i.commentHint;return(0,ae.jsxs)("footer",{ref:Ii,tabIndex:-1,className:"cs-review-foot",children:[w&&(0,ae.jsxs)("div",{className:"cs-stack cs-review-panel",children:[(0,ae.jsx)(qn,{action:w.action,onTakenBack:r,onClose:()=>b(void 0),children:a.done(w.undone)},w.action),(0,ae.jsx)(Io,{files:w.left})]}),(0,ae.jsx)(B,{error:d.error}),m==="changes"&&o?(0,ae.jsx)(qc,{subject:e,comments:o,busy:kt,onSend:xd,onCancel:no}):m==="undo"?(0,ae.jsx)(Uc,{subject:e,onUndone:Nd,onCancel:no}):m==="discard"&&V?(0,ae.jsxs)(ae.Fragment,{children:[(0,ae.jsxs)("p",{className:"cs-lead",children:[i.discardHint," ",V.length>0&&(0,ae.jsx)(S,{children:c.endsToo(Oi(V))})]}),(0,ae.jsxs)("div",{className:"cs-actions",children:[(0,ae.jsx)(x,{variant:"ghost",onClick:no,children:c.keep}),(0,ae.jsx)(x,{variant:"primary",disabled:kt,onClick:()=>oo(bd),children:i.confirmDiscard})]})]}):(0,ae.jsxs)(ae.Fragment,{children:[(0,ae.jsx)("p",{className:"cs-lead cs-soft",role:"status",children:zi&&(0,ae.jsx)(S,{children:zi})}),Sd]})]})}var ln=require("react");var cn=require("react");var Ne=require("react/jsx-runtime"),sp=20,ip=300;function gi({kind:e,role:t,doubt:n,isBrief:o=!1}){let{review:r}=f();return(0,Ne.jsxs)(Ne.Fragment,{children:[e!=="changed"&&!(o&&(t||e==="added"))&&(0,Ne.jsx)(E,{tone:e==="deleted"?"error":"quiet",children:r.kinds[e]}),t&&(0,Ne.jsx)(E,{tone:t==="test"&&e==="added"?"ongoing":"warning",children:r.roles[t]}),n&&!o&&(0,Ne.jsx)(E,{tone:"warning",children:r.doubts[n]})]})}function Kc({file:e,first:t,load:n,comments:o,findings:r}){let{review:s,loading:i,board:c}=f(),a=D(),l=(0,cn.useRef)(null),[d,p]=(0,cn.useState)(t),[u,m]=(0,cn.useState)(!0),{path:g,from:y,added:h=0,removed:w=0}=e;async function b(){let L=d?.rows??[],P=await n(g,L.length);p({...P,rows:[...L,...P.rows]})}let N=(0,cn.useRef)(()=>{});(0,cn.useEffect)(()=>{N.current=()=>a.attempt(b)}),(0,cn.useEffect)(()=>{if(t||!l.current)return;let L=new IntersectionObserver(P=>{P.some(({isIntersecting:tt})=>tt)&&(L.disconnect(),N.current())});return L.observe(l.current),()=>L.disconnect()},[t]);let O=sp*Math.min(h+w+2,ip),I=d?.notes.map(L=>s.notes[L])??[];return d?.rows.length===0&&I.length===0&&I.push(y?s.onlyRenamed:s.emptyFile),(0,Ne.jsxs)("section",{ref:l,className:"cs-file","aria-label":g,children:[(0,Ne.jsxs)("header",{className:"cs-row cs-wrap",children:[(0,Ne.jsxs)("button",{type:"button",className:"cs-row cs-task-title","aria-expanded":u,onClick:()=>m(!u),children:[(0,Ne.jsx)(Ht,{size:12,className:"cs-chevron"}),(0,Ne.jsx)("bdi",{className:"cs-path",children:Oe(y?`${y} → ${g}`:g)})]}),(0,Ne.jsx)(gi,{...e}),(0,Ne.jsx)("span",{className:"cs-actions",children:(0,Ne.jsx)(Vn,{...e})})]}),u&&I.length>0&&(0,Ne.jsx)("p",{className:"cs-faint",children:I.join(" ")}),u&&r.filter(({line:L})=>!L).map((L,P)=>(0,Ne.jsx)(xo,{finding:L},P)),u&&d&&(0,Ne.jsx)(Mr,{path:g,rows:d.rows,comments:o,findings:r}),u&&!d&&!a.error&&(0,Ne.jsx)("p",{className:"cs-faint",style:{height:O},children:i}),(0,Ne.jsx)(B,{error:a.error}),u&&(d?d.more>0:a.error!==void 0)&&(0,Ne.jsx)("button",{type:"button",className:"cs-more",disabled:a.busy,onClick:()=>a.attempt(b),children:d?s.moreRows(d.more):c.tryAgain})]})}var Ce=require("react/jsx-runtime"),Mo=50,ap=10;function Yc({subject:e,review:{version:t,files:n,first:o,reviewer:r},comments:s}){let{page:i}=R(),{review:c,board:a}=f(),[l,d]=(0,ln.useState)(""),[p,u]=(0,ln.useState)(),m=(0,ln.useRef)(null),g=(0,ln.useMemo)(()=>n.filter(({path:N,from:O,role:I})=>Wt(l,N,O,I&&c.roles[I])),[n,l,c]),y=r?.findings.filter(({fate:N})=>N!=="mended")??[],h=p??0,w=g.slice(h,h+Mo);(0,ln.useEffect)(()=>{p!==void 0&&m.current?.scrollIntoView()},[p]);let b=g.length>Mo&&(0,Ce.jsxs)("div",{className:"cs-row cs-wrap cs-pager",children:[(0,Ce.jsx)("span",{className:"cs-faint cs-grow",children:c.range(h+1,h+w.length,g.length)}),(0,Ce.jsx)(x,{disabled:h===0,onClick:()=>u(h-Mo),children:c.previous}),(0,Ce.jsx)(x,{disabled:h+Mo>=g.length,onClick:()=>u(h+Mo),children:c.next})]});return(0,Ce.jsxs)("div",{className:"cs-files",children:[(0,Ce.jsxs)("nav",{className:"cs-stack","aria-label":c.fileList,children:[n.length>=ap&&(0,Ce.jsx)(ft,{className:"cs-input",icon:(0,Ce.jsx)(ar,{size:14}),"aria-label":c.filter,placeholder:c.filter,value:l,onChange:N=>{d(N.target.value),u(void 0)}}),(0,Ce.jsx)("ul",{children:w.map((N,O)=>{let[,I="",L=""]=/^(.*\/)?(.*)$/s.exec(Oe(N.path))??[];return(0,Ce.jsx)("li",{children:(0,Ce.jsxs)("button",{type:"button",className:"cs-row cs-task-title",title:I+L,onClick:()=>m.current?.children[O]?.scrollIntoView(),children:[(0,Ce.jsxs)("span",{className:"cs-grow",children:[(0,Ce.jsx)("bdi",{className:"cs-name",children:L}),I&&(0,Ce.jsx)("bdi",{className:"cs-faint cs-one-line",children:I})]}),(0,Ce.jsx)(gi,{...N,isBrief:!0}),(0,Ce.jsx)(Vn,{...N})]})},N.path)})}),b]}),(0,Ce.jsxs)("div",{ref:m,className:"cs-stack cs-diffs",children:[w.map(N=>(0,Ce.jsx)(Kc,{file:N,first:N===n[0]?o:void 0,load:(O,I)=>J(i,"diff",{subject:e,version:t,path:O,from:I}),comments:s,findings:y.filter(({path:O})=>O===N.path)},N.path)),w.length===0&&(0,Ce.jsx)("p",{className:"cs-placeholder",children:a.noMatch}),b]})]})}var F=require("react/jsx-runtime"),vi=new WeakMap;function cp(e){return vi.has(e)||vi.set(e,e.commit??String(performance.now())),vi.get(e)??""}function lp({review:e,work:t}){let{review:n,taskStatus:o}=f(),{source:r,files:s,check:i,doubts:c,reviewer:a,leftOut:l,leftOutMore:d,canMerge:p}=e,u=D(),m=an(t?.id??"").filter(({status:w})=>w==="completed"),g=w=>s.reduce((b,N)=>b+(N[w]??0),0),y=l.find(({reason:w})=>wc(w.code)),h=t?.merge?.state==="refused"?t.merge.reason:void 0;return(0,F.jsxs)("div",{className:"cs-stack",children:[(0,F.jsxs)("div",{className:"cs-row cs-wrap",children:[t&&t.status!=="completed"&&(0,F.jsx)(E,{tone:Ie[t.status],children:o[t.status]}),t&&(0,F.jsx)(Ut,{work:t}),t&&"proof"in t&&(0,F.jsx)(Dn,{...t}),(0,F.jsx)(yr,{files:s.length,added:g("added"),removed:g("removed")}),t&&(0,F.jsx)(qt,{work:t,action:u})]}),(0,F.jsx)(B,{error:u.error}),r==="shared"&&(0,F.jsx)("p",{className:"cs-faint",children:n.shared}),r==="commit"&&t?.open&&(0,F.jsx)("p",{className:"cs-faint",children:"worker"in t?n.savedSoFar:n.landedSoFar}),(0,F.jsx)(Kn,{items:h?[h,...c]:c}),i&&(0,F.jsx)(Br,{...i}),(0,F.jsx)(Wr,{tasks:m}),(0,F.jsx)(mr,{result:a}),(0,F.jsx)(jr,{files:l,more:d}),p&&t&&y&&(0,F.jsx)("p",{className:"cs-faint",children:(0,F.jsx)(Je,{children:n.includeHint(t.id,y.path)})})]})}function dp(e,t){let[n,o]=(0,xn.useState)(0),{value:r,error:s,stale:i}=be("review",{subject:e},n),c=()=>o(u=>u+1),a=t?.merge?.state,l=r?.canMerge===!0&&a!=="merged"&&a!=="discarded",d=(0,xn.useRef)({version:t?.version,state:a});(0,xn.useEffect)(()=>{let u=d.current;d.current={version:t?.version,state:a},(u.state==="merging"&&a!=="merging"||u.version!==t?.version&&!l)&&o(g=>g+1)},[t?.version,a,l]);let p=l&&!i&&a!=="merging"&&t!==void 0&&t.version!==r.version;return{review:r,error:s,isOutdated:p,refresh:c}}function Jc({subject:e,onBack:t,closer:n}){let{review:o,loading:r,untitled:s}=f(),i=gn(e.kind==="work"?e.id:void 0),c=rr(e.id),{review:a,error:l,isOutdated:d,refresh:p}=dp(e,i),u=Bc(e,a),m=jt(e.id),g=(e.kind==="line"?m:a?.canAmend&&i?.note?.code!=="discarded")?u:void 0,y=(0,xn.useRef)(null);return(0,xn.useEffect)(()=>y.current?.focus(),[]),(0,F.jsxs)("div",{className:"cs-board-page cs-review",children:[(0,F.jsxs)("header",{className:"cs-board-head",children:[t&&(0,F.jsx)("button",{type:"button",className:"cs-icon-button","aria-label":o.toBoard,onClick:t,children:(0,F.jsx)(ir,{size:14})}),(0,F.jsxs)("h2",{className:"cs-row",children:[(0,F.jsx)("span",{className:"cs-name",children:(0,F.jsx)(S,{children:i?.title??c??s})}),i&&(0,F.jsx)("span",{className:"cs-id",children:i.id})]}),n]}),d&&(0,F.jsxs)("div",{className:"cs-row cs-confirm cs-outdated",role:"alert",children:[(0,F.jsx)("p",{className:"cs-grow",children:o.outdated}),(0,F.jsx)(x,{onClick:p,children:o.refresh})]}),(0,F.jsxs)("div",{ref:y,className:"cs-board-body",tabIndex:-1,children:[(0,F.jsx)(B,{error:l}),!a&&!l&&(0,F.jsx)("p",{className:"cs-empty",children:r}),a&&(0,F.jsx)(lp,{review:a,work:i}),g&&(0,F.jsx)(Ga,{comments:g}),a?.files.length===0&&(0,F.jsx)("p",{className:"cs-placeholder",children:a.source==="unrecorded"?o.unrecorded:o.noChanges}),a&&a.files.length>0&&(0,F.jsx)(Yc,{subject:e,review:a,comments:g},cp(a))]}),a&&(0,F.jsx)(Gc,{subject:e,work:i,review:a,comments:g,refresh:p})]})}var Fo=require("react/jsx-runtime");function os({size:e}){return(0,Fo.jsxs)("svg",{width:e,height:e,viewBox:"0 0 16 16",fill:"none",stroke:"currentColor",strokeWidth:"1.3",strokeLinecap:"round","aria-hidden":!0,children:[(0,Fo.jsx)("rect",{x:"1.2",y:"1.2",width:"13.6",height:"13.6",rx:"3.2"}),(0,Fo.jsx)("path",{d:"M4.9 4.9v4.2M8 4.9v6.2M11.1 4.9v2.2"})]})}var Ae=require("react/jsx-runtime"),up=6;function pp({sessionId:e,path:t,name:n,kind:o,purpose:r,waiters:s}){let{claims:i}=f(),c=D();return(0,Ae.jsxs)("li",{className:"cs-claim",children:[(0,Ae.jsxs)("div",{className:"cs-row",children:[(0,Ae.jsx)("div",{className:"cs-grow",children:(0,Ae.jsx)(Q,{children:n})}),(0,Ae.jsx)(x,{disabled:c.busy,onClick:()=>c.send("release-claim",{sessionId:e,path:t}),children:i.release})]}),(0,Ae.jsxs)("div",{className:"cs-row cs-wrap cs-facts",children:[(0,Ae.jsx)(K,{id:e}),(0,Ae.jsx)(S,{children:r??i.kinds[o]})]}),s.length>0&&(0,Ae.jsxs)("div",{className:"cs-row cs-wrap cs-facts",children:[(0,Ae.jsx)("span",{"data-tone":"warning",children:i.waiting}),[...new Set(s)].map(a=>(0,Ae.jsx)(K,{id:a},a))]}),(0,Ae.jsx)(B,{error:c.error})]})}function Xc({query:e}){let{claims:t}=f(),n=yn(),o=(C("claims")??[]).filter(r=>Wt(e,r.name,r.purpose,r.sessionId,...[r.sessionId,...r.waiters].map(n))).sort((r,s)=>s.waiters.length-r.waiters.length);return o.length===0?null:(0,Ae.jsxs)("section",{className:"cs-stack","aria-label":t.title,children:[(0,Ae.jsxs)("header",{className:"cs-row cs-section-head",children:[(0,Ae.jsx)("h3",{children:t.title}),(0,Ae.jsx)("span",{className:"cs-faint",children:o.length})]}),(0,Ae.jsx)("div",{className:"cs-panel",children:(0,Ae.jsx)(He,{first:up,children:o.map(r=>(0,Ae.jsx)(pp,{...r},`${r.sessionId} ${r.path}`))})})]})}var Jn=require("react/jsx-runtime");function Zc(){let{losses:e,say:t}=f(),n=U(({sections:o})=>o.changes?.gaps)??[];return n.length===0?null:(0,Jn.jsx)(ze,{label:e.gaps(n.length),children:n.map(({root:o,gap:r})=>(0,Jn.jsxs)("p",{className:"cs-soft",children:[(0,Jn.jsx)(Q,{children:o})," ",(0,Jn.jsx)(S,{children:t(r)})]},`${o} ${r.code}`))})}var Xn=require("react/jsx-runtime");function rs({use:e,spelledOut:t=!1}){let n=f(),o=st(e.tokens);if(!e.window)return(0,Xn.jsx)("span",{className:"cs-meter",children:n.context.tokens(o)});let r=Math.min(100,Math.round(100*e.tokens/e.window)),s=n.context.of(o,st(e.window));return(0,Xn.jsxs)("span",{className:"cs-meter",title:`${n.context.label}: ${s}`,children:[(0,Xn.jsx)("span",{className:"cs-meter-bar",role:"meter","aria-label":n.context.label,"aria-valuenow":r,children:(0,Xn.jsx)("span",{style:{width:`${r}%`}})}),r,"%",t&&` · ${s}`]})}var ss=require("react");var Zn=require("react/jsx-runtime"),fp=1500;function wi({label:e,children:t,...n}){return(0,Zn.jsx)(sr,{label:e,side:"bottom",children:(0,Zn.jsx)("button",{type:"button",className:"cs-icon-button","aria-label":e,...n,children:t})})}function Qn({id:e}){let t=f(),[n,o]=(0,ss.useState)(!1);return(0,ss.useEffect)(()=>{let r=n?setTimeout(()=>o(!1),fp):void 0;return()=>clearTimeout(r)},[n]),(0,Zn.jsx)(wi,{label:n?t.copied:t.copyId,onClick:()=>{ma(e).then(o)},children:n?(0,Zn.jsx)(Mn,{size:14}):(0,Zn.jsx)(ha,{size:14})})}var j=require("react/jsx-runtime"),mp=8,Qc=Object.keys(ko);function hp({line:e,task:t,dismissed:n}){let o=f(),r=D(),{sessionId:s,status:i,context:c,earlier:a}=e,l=No(),d=U(({sections:m})=>m.changes?.uncommitted[e.id]??0),p=U(({sections:m})=>m.claims?.find(({waiters:g})=>g.includes(s))?.name),u=t?`${t.id} ${t.title}`:e.doing;return(0,j.jsxs)("li",{className:"cs-line",children:[(0,j.jsxs)("div",{className:"cs-row",children:[(0,j.jsx)($t,{tone:ko[i]}),(0,j.jsx)(K,{id:s}),e.leader&&(0,j.jsx)(E,{children:"Leader"}),e.inWorktree&&(0,j.jsx)(E,{children:o.cards.worktree}),(0,j.jsxs)("div",{className:"cs-actions",children:[n&&(0,j.jsx)(In,{of:n,action:r}),(0,j.jsx)(Qn,{id:s})]})]}),u&&!e.title?.startsWith(u)&&(0,j.jsx)("p",{className:"cs-soft cs-one-line",title:M(u),children:(0,j.jsx)(S,{children:u})}),(0,j.jsxs)("div",{className:"cs-row cs-wrap cs-facts",children:[(0,j.jsx)("span",{"data-tone":t?.isChecking?"ongoing":ko[i],children:t?.isChecking?o.tasks.checking:o.lineStatus[i]}),p&&(0,j.jsx)("span",{"data-tone":"warning",children:(0,j.jsx)(S,{children:o.board.waitsForFile(p)})}),(0,j.jsx)(Jt,{time:e.activeAt}),c&&(0,j.jsx)(rs,{use:c}),l&&!e.leader&&!e.inWorktree&&(0,j.jsx)("button",{type:"button",className:"cs-link",onClick:()=>l({kind:"line",id:s}),children:o.board.changes(d)})]}),a.length>0&&(0,j.jsxs)("div",{className:"cs-row cs-wrap cs-facts",children:[o.board.earlier,a.map(m=>(0,j.jsx)(K,{id:m},m))]}),(0,j.jsx)(B,{error:r.error})]})}function yp(e,t){let n=ko[e.status]==="quiet";return Qc.indexOf(e.status)-Qc.indexOf(t.status)||(n?t.activeAt-e.activeAt:0)}function el({query:e}){let{board:t}=f(),n=C("interruptions")?.filter(({cut:p})=>!p),o=C("tasks")?.filter(p=>p.open),r=yn(),s=C("moreLines")??0,{value:i=[]}=be("find-lines",s>0&&e?{query:e}:null),c=({sessionId:p})=>{let u=o?.filter(m=>m.worker===p);return u?.find(m=>m.status!=="waiting")??u?.[0]};function a(p){let{title:u,workspace:m,folder:g,doing:y,sessionId:h,earlier:w}=p,b=e?c(p):void 0;return Wt(e,u,m??g,y,h,b?.id,b?.title,...w.map(r))}let l=[...e?i:[],...C("lines")??[]],d=[...new Map(l.map(p=>[p.id,p])).values()].filter(a).sort(yp);return(0,j.jsxs)("section",{className:"cs-stack","aria-label":t.lines,children:[(0,j.jsx)("header",{className:"cs-row cs-section-head",children:(0,j.jsx)("h3",{children:t.lines})}),d.length===0&&(0,j.jsx)("p",{className:"cs-placeholder",children:e?t.noMatch:t.noLines}),Array.from(Map.groupBy(d,p=>p.folder),([p,u])=>(0,j.jsxs)("section",{className:"cs-panel","aria-label":u[0]?.workspace??p,children:[(0,j.jsxs)("h4",{className:"cs-row",title:p,children:[(0,j.jsx)(ya,{size:14}),(0,j.jsx)("span",{className:"cs-name",children:(0,j.jsx)(S,{children:u[0]?.workspace??p})}),(0,j.jsx)("span",{className:"cs-faint",children:u.length})]}),(0,j.jsx)(He,{first:mp,children:u.map(m=>(0,j.jsx)(hp,{line:m,task:c(m),dismissed:n?.find(g=>g.sessionId===m.sessionId)},m.id))})]},p)),s>0&&!e&&(0,j.jsx)("p",{className:"cs-faint",children:t.moreLines(s)})]})}var Mt=require("react/jsx-runtime"),gp=10;function vp({action:e,kind:t,at:n,root:o,files:{names:r,more:s}}){let{undo:i,losses:c}=f(),a=(0,Mt.jsxs)("div",{className:"cs-row cs-wrap cs-facts",title:o,children:[(0,Mt.jsx)(Jt,{time:n}),r.map((l,d)=>(0,Mt.jsx)(Q,{children:Oe(l)},d)),s>0&&(0,Mt.jsxs)("span",{children:["+",s]})]});return(0,Mt.jsx)("li",{className:"cs-loss",children:(0,Mt.jsx)(qn,{action:e,details:a,children:(t==="undo"?i.done:c.restored)(r.length+s)})})}function tl(){let{undo:e}=f(),t=U(({sections:n})=>n.changes?.reversible)??[];return t.length===0?null:(0,Mt.jsx)(ze,{label:e.reversible(t.length),children:(0,Mt.jsx)(He,{first:gp,children:t.map(n=>(0,Mt.jsx)(vp,{...n},n.action))})})}var Vo=require("react");var ki=["failed","finished","merged"],nl=k({at:$(),outcomes:bt(v(),v()),tokens:bt(v(),$())});function is({status:e,merge:t}){return t?.state==="merged"?"merged":e==="failed"?"failed":e==="completed"?"finished":void 0}function ol(e){return`${is(e)} ${e.at}`}function wp({plans:e=[],tasks:t=[]}){let n=new Set(e.flatMap(({id:o,open:r})=>r?o:[]));return[...e,...t.filter(({plan:o})=>!o||n.has(o))].filter(is)}function rl(e,t){let{plans:n=[],tasks:o=[],tokens:r={}}=e,s=[...n,...o].filter(is);return{at:t,outcomes:Object.fromEntries(s.map(i=>[i.id,ol(i)])),tokens:r}}function sl(e,t){let n=wp(t).filter(r=>e.outcomes[r.id]!==ol(r)),o=Object.entries(t.tokens??{}).map(([r,s])=>Math.max(0,s-(e.tokens[r]??0)));return{...Object.groupBy(n,r=>is(r)??"finished"),tokens:o.reduce((r,s)=>r+s,0)}}var Et=require("react/jsx-runtime"),il="last-look",bi=5,kp={failed:"error",finished:"done",merged:"ongoing"};function al(){let{feed:e}=R(),{since:t,more:n,context:o}=f(),r=No(),[s]=(0,Vo.useState)(()=>H(se(nl,{at:0,outcomes:{},tokens:{}}),Ir(il))),[i]=(0,Vo.useState)(()=>sl(s,e.get().sections));return(0,Vo.useEffect)(()=>{function c(){let{sections:a}=e.get();a.tasks&&zr(il,rl(a,Date.now()))}return window.addEventListener("pagehide",c),()=>{window.removeEventListener("pagehide",c),c()}},[e]),ki.some(c=>i[c])?(0,Et.jsxs)("section",{className:"cs-stack cs-since","aria-label":t.title,children:[(0,Et.jsxs)("header",{className:"cs-row cs-wrap",children:[(0,Et.jsx)("strong",{children:t.title}),s.at>0&&(0,Et.jsx)(Jt,{time:s.at}),i.tokens>0&&(0,Et.jsx)("span",{className:"cs-actions cs-faint",children:o.tokens(st(i.tokens))})]}),ki.map(c=>{let a=i[c]??[];return a.length>0&&(0,Et.jsxs)("p",{className:"cs-row cs-wrap",children:[(0,Et.jsx)(E,{tone:kp[c],children:t[c](a.length)}),a.slice(0,bi).map(({id:l,title:d})=>(0,Et.jsx)("button",{type:"button",className:"cs-name cs-link",title:M(d),onClick:()=>r?.({kind:"work",id:l}),children:(0,Et.jsx)(S,{children:d})},l)),a.length>bi&&(0,Et.jsx)("span",{className:"cs-faint",children:n(a.length-bi)})]},c)})]}):null}var Le=require("react/jsx-runtime"),bp=8,xp=3,Np=5,Sp=Object.keys(Ie);function Tp({leader:e,tasks:t}){let n=f(),o=Map.groupBy(t,r=>r.status);return(0,Le.jsxs)("li",{className:"cs-panel",children:[(0,Le.jsxs)("h4",{className:"cs-row",children:[(0,Le.jsx)(Dt,{size:14}),(0,Le.jsx)(K,{id:e}),(0,Le.jsx)("span",{className:"cs-faint",children:t.length})]}),(0,Le.jsx)(ts,{tasks:t}),Sp.map(r=>{let s=o.get(r);if(!s)return null;let i=s.some(c=>c.open);return(0,Le.jsxs)("section",{className:"cs-status-group","aria-label":n.taskStatus[r],children:[(0,Le.jsxs)("h5",{className:"cs-row",children:[(0,Le.jsx)($t,{tone:Ie[r]}),n.taskStatus[r],(0,Le.jsx)("span",{className:"cs-faint",children:s.length})]}),(0,Le.jsx)(He,{first:i?bp:xp,children:(i?s:s.sort((c,a)=>a.at-c.at)).map(c=>(0,Le.jsx)(Yn,{task:c},c.id))})]},r)})]})}function cl({query:e}){let{board:t}=f(),n=yn(),o=!!C("plans")?.length,r=C("tasks")?.filter(a=>!a.plan),s=r?.filter(a=>Wt(e,a.title,a.id,n(a.leader),n(a.worker)));if(o&&r?.length===0||!s)return null;let i=a=>Number(a.some(l=>l.open)),c=[...Map.groupBy(s,a=>a.leader)].reverse().sort(([,a],[,l])=>i(l)-i(a));return(0,Le.jsxs)("section",{className:"cs-stack cs-tasks","aria-label":t.tasks,children:[(0,Le.jsx)("header",{className:"cs-row cs-section-head",children:(0,Le.jsx)("h3",{children:t.tasks})}),s.length===0?(0,Le.jsx)("p",{className:"cs-placeholder",children:e?t.noMatch:t.noTasks}):(0,Le.jsx)(He,{first:Np,children:c.map(([a,l])=>(0,Le.jsx)(Tp,{leader:a,tasks:l},a))})]})}var X=require("react/jsx-runtime");function Rp({query:e}){let{board:t,loading:n}=f(),o=U(i=>i.link),r=U(({sections:i})=>i.lines!==void 0),s=U(({sections:i})=>!i.lines?.length&&!i.tasks?.length&&!i.claims?.length&&!i.changes?.reversible.length&&Gt(i).length===0);return o==="loading"?(0,X.jsx)("p",{className:"cs-empty",children:n}):!r||s&&o==="offline"?null:s?(0,X.jsxs)("div",{className:"cs-empty",children:[(0,X.jsx)(os,{size:32}),(0,X.jsx)("strong",{children:t.empty}),(0,X.jsx)("p",{children:t.emptyHint})]}):(0,X.jsxs)("div",{className:"cs-board-content","data-stale":o==="offline",children:[(0,X.jsx)(al,{}),(0,X.jsx)(Dc,{}),(0,X.jsx)(Mc,{query:e}),(0,X.jsxs)("div",{className:"cs-columns",children:[(0,X.jsxs)("div",{className:"cs-column",children:[(0,X.jsx)(el,{query:e}),(0,X.jsx)(Xc,{query:e}),(0,X.jsx)(tl,{}),(0,X.jsx)(Zc,{})]}),(0,X.jsx)(cl,{query:e})]})]})}function ll({review:e,isReviewOnly:t}){let{board:n,review:o,close:r}=f(),{board:s}=R().memory,i=wn();La(i);let c=(0,en.useRef)(null),[a,l]=(0,en.useState)(""),d=(0,en.useCallback)(()=>{i.current?.close(),s.set(void 0)},[s,i]),p=t?d:()=>s.set({});(0,en.useEffect)(()=>i.current?.showModal(),[i]),(0,en.useEffect)(()=>c.current?.focus(),[e]),(0,en.useEffect)(()=>{function m(g){!e||g.key!=="Escape"||g.isComposing||(g.preventDefault(),g.stopPropagation(),g.repeat||p())}return window.addEventListener("keydown",m,!0),()=>window.removeEventListener("keydown",m,!0)});let u=(0,X.jsx)("button",{type:"button",className:"cs-icon-button","aria-label":r,onClick:d,children:(0,X.jsx)(vn,{size:14})});return(0,X.jsx)("dialog",{ref:i,className:"cs cs-board cs-steadied","data-review":e!==void 0,"aria-label":e?o.title:n.title,onCancel:d,onClose:()=>s.set(void 0),onMouseDown:m=>m.target===m.currentTarget&&d(),children:(0,X.jsxs)(Eo.Provider,{value:d,children:[e&&(0,X.jsx)(Jc,{subject:e,onBack:t?void 0:p,closer:u},e.id),!t&&(0,X.jsxs)("div",{className:"cs-board-page",hidden:e!==void 0,children:[(0,X.jsxs)("header",{className:"cs-board-head",children:[(0,X.jsx)("h2",{children:n.title}),(0,X.jsx)(ft,{className:"cs-input",icon:(0,X.jsx)(ar,{size:14}),"aria-label":n.filter,placeholder:n.filter,value:a,onChange:m=>l(m.target.value)}),u]}),(0,X.jsxs)("div",{ref:c,className:"cs-board-body",tabIndex:-1,children:[(0,X.jsx)(Pr,{}),(0,X.jsx)(Pa,{}),(0,X.jsx)(Rp,{query:a})]})]})]})})}var Ft=require("react/jsx-runtime");function dl({wide:e}){let{board:t}=f(),{board:n}=R().memory,o=ce(n),r=U(({link:c,sections:a})=>c==="online"?Gt(a).length:0),s=U(za),i=r>0?t.withCount(r):s?t.withProblem:t.title;return(0,Ft.jsxs)(Ft.Fragment,{children:[(0,Ft.jsx)(sr,{label:i,disabled:e||o!==void 0,children:(0,Ft.jsxs)("button",{type:"button",className:"cs cs-board-button","data-wide":e,"aria-label":i,"aria-haspopup":"dialog",onClick:()=>n.set({}),children:[(0,Ft.jsx)(os,{size:e?16:18}),e&&(0,Ft.jsx)("span",{className:"cs-grow",children:t.title}),(r>0||s)&&(0,Ft.jsx)("span",{className:"cs-badge","data-tone":r>0?"warning":"error",children:r>99?"99+":r||"!"})]})}),o&&(0,Ft.jsx)(ll,{...o})]})}var ul=`/*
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
`;var pl=`.cs-card {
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
`;var eo=require("react/jsx-runtime");function as(e,t,n,{turn:o,callId:r,result:s}){let i=R().page.sessions.current(),c=s?.wasCutOff&&i&&e?{sessionId:i,turn:o,callId:r,title:n}:null,{value:a}=be("dispatched",c,e?.length),l=s?.wasCutOff?a?.neverRan:s?.isError;return{work:e?.find(d=>d.id===(a?.id??t)),hasFailed:l===!0}}function cs({work:e,hasFailed:t,result:n}){let{taskStatus:o,cards:r}=f();return e?(0,eo.jsx)(E,{tone:Ie[e.status],children:o[e.status]}):t?(0,eo.jsx)(E,{tone:"error",children:r.notDispatched}):n?.wasCutOff&&(0,eo.jsx)(E,{tone:"warning",children:r.cutOff})}function ls({result:e}){return!e?.isError||e.wasCutOff?null:(0,eo.jsx)("p",{className:"cs-soft",children:(0,eo.jsx)(S,{children:e.text.replace(/^Error: /,"")})})}var ds=require("react/jsx-runtime");function Ge({label:e,items:t}){let n=t.filter(Boolean);return n.length===0?null:(0,ds.jsx)(ye,{label:e,children:(0,ds.jsx)("div",{className:"cs-chips",children:n.map((o,r)=>(0,ds.jsx)(Q,{children:o},r))})})}var Se=require("react/jsx-runtime");function fl(e){let{args:t,result:n}=e,o=f(),r=jn({title:ue,brief:ue,session_id:ue,check:ue,setup:ue,teardown:ue,isolation:ue,paths:mt,after:mt},t),s=jn({task_id:ue,session_id:ue},n?.text??""),{work:i,hasFailed:c}=as(C("tasks"),s.task_id,r.title,e),a=i?.id??s.task_id,l=i?i.worker:s.session_id||r.session_id,d=(0,Se.jsxs)("div",{className:"cs-stack",children:[(0,Se.jsx)("div",{className:"cs-text",children:M(r.brief)}),(0,Se.jsx)(Ge,{label:o.cards.setup,items:[r.setup]}),(0,Se.jsx)(Ge,{label:o.cards.teardown,items:[r.teardown]}),(0,Se.jsx)(Ge,{label:o.cards.check,items:[r.check]}),(0,Se.jsx)(Ge,{label:o.cards.paths,items:r.paths}),(0,Se.jsx)(Ge,{label:o.cards.after,items:r.after})]});return(0,Se.jsxs)("article",{className:"cs cs-card","aria-label":o.cards.dispatch,children:[(0,Se.jsxs)("header",{className:"cs-row",children:[(0,Se.jsx)(Dt,{size:14}),(0,Se.jsx)("span",{className:"cs-soft cs-fixed",children:l?o.cards.taskFor:o.cards.taskForNew}),l&&(0,Se.jsx)(K,{id:l})]}),(0,Se.jsxs)("div",{className:"cs-card-title",children:[(0,Se.jsx)("strong",{children:(0,Se.jsx)(S,{children:r.title})}),a&&(0,Se.jsx)("span",{className:"cs-id",children:a}),r.isolation==="worktree"&&(0,Se.jsx)(E,{children:o.cards.worktree}),(0,Se.jsx)(cs,{work:i,hasFailed:c,result:n})]}),(0,Se.jsx)(ls,{result:n}),(0,Se.jsx)(ze,{label:o.cards.brief,children:d})]})}var xl=require("react");function ml(e){return e.slice(0,e.indexOf("-"))}var Ap=/^(?<headline>[^\n]*)\n<coordination-mail kind="(?<kind>\w+)" from="(?<from>[^"\n]*)"(?: task="(?<task>[^"\n]*)")?>\n[^\n]*\n(?<body>(?:> [^\n]*\n)*)(?<rest>[^]*)<\/coordination-mail>$/,hl=/^<person-said n="\d+"(?: answering=("(?:[^"\\]|\\.)*"))?>([^]*?)<\/person-said>$/gm,Ep=/^The plan that the person approved\b.*$/m,Op=/"(?:[^"\\]|\\.)*"/g;function xi(e){return Array.from(e.matchAll(/^> (.*)$/gm),t=>t[1]).join(`
`)}function us(e){let t=Ap.exec(e)?.groups;if(!t)return;let{headline:n="",kind:o="",from:r="",task:s,body:i="",rest:c=""}=t,a=c.replace(hl,""),[l="",d=""]=a.split(Ep);try{return{kind:o,from:r,task:s,names:(n.match(Op)??[]).map(p=>JSON.parse(p)),body:xi(i),requests:Array.from(c.matchAll(hl),([,p,u=""])=>({text:u,question:p&&JSON.parse(p)})),quoted:xi(l),approvedPlan:xi(d),data:Object.fromEntries(Array.from(a.matchAll(/^(\w+): ([[{"].*)$/gm),([,p,u=""])=>[p,JSON.parse(u)]))}}catch{return}}var kl=require("react");var yl=se(bt(v(),z(xt())),{});function gl(e){let[t,n]=typeof e=="number"?["exited",{exitCode:e}]:[e].flat(),o=Ye(Kr,{code:t,params:n});return o.success?o.output:void 0}function Ni(e,t,n=""){let o=t(e,n);return o!==void 0?o:Array.isArray(e)?e.map(r=>Ni(r,t,n)):typeof e!="object"||e===null?e:Object.fromEntries(Object.entries(e).map(([r,s])=>[r,Ni(s,t,r)]))}function Wo({codes:e,...t}){let n=new Map(Object.entries(H(yl,e)).map(([r,s])=>[r,[...s]]));return Ni(t,(r,s)=>typeof r=="string"&&n.has(s)?gl(n.get(s)?.shift()):void 0)}function vl(e,{codes:t}){return H(yl,t)[e]?.flatMap(n=>gl(n)??[])??[]}var le=require("react/jsx-runtime"),wl=k({open_todos:mt,changed_files:mt,stopped_by_the_handoff:mt,reminders_that_are_now_yours:mt,left_behind:se(z(vt),[]),unfinished_goal:ue,tasks_that_report_to_you:se(z(k({id:v(),title:v()})),[])});function Bo(e){return e.map((t,n)=>(0,le.jsx)(S,{children:t},n))}function ps({mail:e,text:t}){let{cards:n,evidence:o,say:r}=f(),s=n.package,i=H(wl,e.data),[c="",...a]=e.body.split(`
`),{heading:l}=Wo({...e.data,heading:c.replace(/:$/,"")});return(0,le.jsxs)(le.Fragment,{children:[(0,le.jsx)(Kn,{items:H(wl,Wo(e.data)).left_behind}),(0,le.jsx)(ye,{label:r(H(vt,l)),children:(0,le.jsx)(di,{phrases:vl("phrases",e.data),children:a.join(`
`)})}),(0,le.jsx)(ht,{label:s.requests,items:e.requests.map(({text:d,question:p},u)=>(0,le.jsxs)("div",{className:"cs-said",children:[p&&(0,le.jsx)("p",{className:"cs-faint",children:(0,le.jsx)(S,{children:p})}),(0,le.jsx)(Pt,{children:d})]},u))}),e.quoted&&(0,le.jsx)(ye,{label:s.task,children:(0,le.jsx)(Pt,{children:e.quoted})}),e.approvedPlan&&(0,le.jsx)(ye,{label:s.plan,children:(0,le.jsx)(Pt,{children:e.approvedPlan})}),(0,le.jsx)(ht,{label:s.goal,items:Bo(i.unfinished_goal?[i.unfinished_goal]:[])}),(0,le.jsx)(ht,{label:s.todos,items:Bo(i.open_todos)}),(0,le.jsx)(ht,{label:s.tasks,items:Bo(i.tasks_that_report_to_you.map(({id:d,title:p})=>`${d} ${p}`))}),(0,le.jsx)(ht,{label:s.reminders,items:Bo(i.reminders_that_are_now_yours)}),(0,le.jsx)(ht,{label:s.stopped,items:Bo(i.stopped_by_the_handoff)}),(0,le.jsx)(Ge,{label:o.files,items:i.changed_files}),"left_out"in e.data&&(0,le.jsx)("p",{className:"cs-faint",children:s.leftOut}),(0,le.jsx)(ze,{label:s.exact,children:(0,le.jsx)($e,{code:!0,children:t})})]})}var Z=require("react/jsx-runtime"),Ip=se(ne(["peer","brief","report","notice","handoff","check"]),"notice"),zp=ne(["review","findings","no-test"]),Pp=k({status:ne(Object.keys(Ie)),note:T(vt),steering:T(vt)}),Dp=k({check:ue,folder:ue,paths_claimed_for_you:mt,cancelled_with_it:mt}),Lp={peer:va,brief:Dt,report:Dt,notice:Dt,check:Dt,handoff:wo};function bl({mail:e,text:t}){let n=f(),o=pt(zp,e.kind)?e.kind:void 0,r=o?"brief":H(Ip,e.kind),s=Lp[r],i=r==="report"?Jr:o?$e:Pt,{task:c,evidence:a}=(0,kl.useMemo)(()=>Wo(e.data),[e]),l=H(se(T(Pp),void 0),c),d=H(Dp,e.data),p=gn(e.task),u=e.task?.startsWith("P-")===!0,m=r==="brief"?e.requests:[],g=m.length>0&&!e.body,y=r==="report"?n.plans.report:n.plans.update,h=o?n.cards.headings[o]:g?n.cards.fromYou:u?y:void 0,w=[l?.note,l?.steering].flatMap(b=>b?[n.say(b)]:[]);return(0,Z.jsxs)("article",{className:"cs cs-card","aria-label":h??n.cards.kinds[r],children:[(0,Z.jsxs)("header",{className:"cs-row cs-wrap",children:[(0,Z.jsxs)("div",{className:"cs-row cs-lead",children:[(0,Z.jsx)(s,{size:14}),(0,Z.jsx)("span",{className:"cs-soft cs-fixed",children:h??n.cards.from[r]}),!h&&(0,Z.jsx)(K,{id:e.from,fallback:e.names[e.task?1:0]}),!h&&(0,Z.jsx)(Qn,{id:e.from})]}),!g&&(0,Z.jsx)(E,{children:r==="check"||o&&o!=="findings"||u&&!e.body?n.cards.byPlugin:n.cards.notYou})]}),e.task&&(0,Z.jsxs)("div",{className:"cs-card-title",children:[(0,Z.jsx)("strong",{children:(0,Z.jsx)(S,{children:e.names[0]??""})}),(0,Z.jsx)("span",{className:"cs-id",children:e.task}),r==="check"&&(0,Z.jsx)(E,{tone:"error",children:n.evidence.verdicts.failed}),l&&(0,Z.jsx)(E,{tone:Ie[l.status],children:n.taskStatus[l.status]}),r==="report"&&p&&(0,Z.jsx)("span",{className:"cs-actions",children:(0,Z.jsx)(Ze,{id:p.id})})]}),w.length>0&&(0,Z.jsx)("p",{className:"cs-soft",children:(0,Z.jsx)(S,{children:w.join(" ")})}),(0,Z.jsx)(Gn,{reason:l?.note}),r==="handoff"?(0,Z.jsx)(ps,{mail:e,text:t}):e.body&&r!=="check"&&(0,Z.jsx)(i,{children:e.body}),(0,Z.jsx)(ht,{label:n.cards.yourWords,items:m.map((b,N)=>(0,Z.jsx)("div",{className:"cs-said",children:(0,Z.jsx)(Pt,{children:b.text})},N))}),(0,Z.jsx)(Ge,{label:n.cards.check,items:[d.check]}),r==="check"&&e.body&&(0,Z.jsx)($e,{code:!0,children:e.body}),(0,Z.jsx)(Ge,{label:n.cards.folder,items:[d.folder]}),(0,Z.jsx)(Ge,{label:n.cards.paths,items:d.paths_claimed_for_you}),(0,Z.jsx)(Ge,{label:n.cards.cancelledWithIt,items:d.cancelled_with_it}),(0,Z.jsx)(Yr,{data:a})]})}var Vt=require("react/jsx-runtime");function Nl({id:e}){return ml(e)!=="presence"}function _p({text:e,summary:t}){let{cards:n}=f();return(0,Vt.jsxs)("article",{className:"cs cs-card","aria-label":n.notice,children:[(0,Vt.jsxs)("header",{className:"cs-row cs-wrap",children:[(0,Vt.jsx)(ga,{}),(0,Vt.jsx)("span",{className:"cs-soft cs-fixed",children:n.notice}),t&&(0,Vt.jsx)(S,{children:t})]}),(0,Vt.jsx)(ze,{label:n.package.exact,startsOpen:!t,children:(0,Vt.jsx)($e,{children:e})})]})}function Sl(e){let{text:t}=e,n=(0,xl.useMemo)(()=>us(t),[t]);return n?(0,Vt.jsx)(bl,{mail:n,text:t}):(0,Vt.jsx)(_p,{...e})}var Tl=require("react");var oe=require("react/jsx-runtime");function Rl(e){let{args:t,result:n}=e,o=f(),{title:r,check:s,setup:i,teardown:c,tasks:a}=jn({title:ue,check:ue,setup:ue,teardown:ue,tasks:Tr},t),l=jn({plan_id:ue},n?.text??""),{work:d,hasFailed:p}=as(C("plans"),l.plan_id,r,e),u=an(d?.id??""),[m,g]=(0,Tl.useState)(),y=a.find(({id:w})=>w===m);function h(w){let b=u.find(({key:N})=>N===w.id);return b?(0,oe.jsxs)(oe.Fragment,{children:[(0,oe.jsx)($t,{tone:Ie[b.status]}),hr(b,o)]}):o.plans.taskNumber(a.indexOf(w)+1)}return(0,oe.jsxs)("article",{className:"cs cs-card","aria-label":o.plans.one,children:[(0,oe.jsxs)("header",{className:"cs-row",children:[(0,oe.jsx)(Dt,{size:14}),(0,oe.jsx)("span",{className:"cs-soft cs-grow",children:o.plans.one}),d&&(0,oe.jsx)(Ze,{id:d.id})]}),(0,oe.jsxs)("div",{className:"cs-card-title",children:[(0,oe.jsx)("strong",{children:(0,oe.jsx)(S,{children:r})}),(0,oe.jsx)("span",{className:"cs-id",children:d?.id??l.plan_id}),d&&!d.open?(0,oe.jsx)(Ut,{work:d}):(0,oe.jsx)(cs,{work:d,hasFailed:p,result:n})]}),(0,oe.jsx)(ls,{result:n}),d&&(0,oe.jsxs)("div",{className:"cs-row cs-wrap cs-facts",children:[(0,oe.jsx)(Qr,{plan:d}),d.open&&(0,oe.jsx)(Wn,{reviewer:d.reviewer})]}),n&&!(n.isError&&!d)&&(0,oe.jsx)(Rr,{tasks:a,caption:h,chosen:m,onChoose:w=>g(w===m?void 0:w)}),y&&(0,oe.jsx)($o,{heading:y.title,task:y}),(0,oe.jsx)(ze,{label:o.plans.briefs,children:(0,oe.jsxs)("div",{className:"cs-stack",children:[(0,oe.jsx)(Ge,{label:o.cards.setup,items:[i]}),(0,oe.jsx)(Ge,{label:o.cards.teardown,items:[c]}),(0,oe.jsx)(Ge,{label:o.cards.check,items:[s]}),a.map((w,b)=>(0,oe.jsx)($o,{heading:w.title,task:w},b))]})})]})}var dn=require("react/jsx-runtime");function $l({id:e,label:t,children:n}){let o=Oo();return(0,dn.jsx)(wi,{label:t,disabled:!jt(e),onClick:()=>o(e),children:n})}function Cl({sessionId:e}){let{handoff:t}=f(),n=C("handoffs"),o=n?.find(({to:s})=>s===e)?.from,r=n?.findLast(({from:s})=>s===e)?.to;return(0,dn.jsxs)("span",{className:"cs cs-session-actions",children:[o&&(0,dn.jsx)($l,{id:o,label:t.earlier,children:(0,dn.jsx)(ir,{})}),r&&(0,dn.jsx)($l,{id:r,label:t.later,children:(0,dn.jsx)(Ht,{})}),(0,dn.jsx)(Qn,{id:e})]})}function Mp({draft:e,hasAttachments:t}){return t||!/^\s*(?:$|\/handoff\b)/.test(e)}function Al({page:{sessions:e,composer:t},feed:n}){let o,r;function s(){if(!r)return;let{from:a,current:l,to:d}=r,p=t.get(),u=e.current()!==a||typeof p=="object"&&Mp(p);!u&&(!p||!e.canOpen(l??d))||(r=void 0,u||e.open(l??d))}function i(){let{link:a,sections:l}=n.get();if(a!=="online")return;let d=o,{handoffs:p}=l;o=p&&new Set(p.map(({to:u})=>u)),d&&(r=p?.find(({from:u,to:m})=>u===e.current()&&!d.has(m))??r),s()}let c=[n.subscribe(i),e.subscribe(s),t.subscribe(s)];return()=>c.forEach(a=>a())}var fs=require("react");var Ln=require("react/jsx-runtime");function jo({icon:e,title:t,aside:n,actions:o,children:r}){let s=wn();return(0,Ln.jsxs)("section",{ref:s,className:"cs cs-strip cs-steadied","aria-label":t,children:[(0,Ln.jsxs)("div",{className:"cs-row cs-wrap cs-strip-head",children:[(0,Ln.jsxs)("div",{className:"cs-row cs-lead",children:[e,(0,Ln.jsx)("strong",{children:t}),n]}),o&&(0,Ln.jsx)("div",{className:"cs-actions",children:o})]}),r]})}var fe=require("react/jsx-runtime"),Fp=250;function Vp({sessionId:e,use:t,next:n}){let o=f(),[r,s]=(0,fs.useState)(n);(0,fs.useEffect)(()=>{let d=setTimeout(()=>s(n),Fp);return()=>clearTimeout(d)},[n]);let{value:i,error:c,stale:a}=be("handoff-preview",{sessionId:e,next:r},t.tokens),l=us(i??"");return c?(0,fe.jsx)(B,{error:c}):(0,fe.jsx)("div",{className:"cs-stack cs-preview",tabIndex:0,"aria-busy":a||r!==n,children:l?(0,fe.jsx)(ps,{mail:l,text:i??""}):(0,fe.jsx)($e,{children:i??o.loading})})}function Wp({sessionId:e,use:t}){let{handoff:n}=f(),o=D(),[r,s]=hn(`next ${e}`),i=()=>o.send("handoff",{sessionId:e,next:r});return(0,fe.jsxs)(jo,{icon:(0,fe.jsx)(wo,{size:14}),title:n.due,actions:(0,fe.jsx)(rs,{use:t,spelledOut:!0}),children:[(0,fe.jsx)("p",{className:"cs-soft cs-optional",children:n.explanation}),(0,fe.jsxs)("div",{className:"cs-row cs-wrap",children:[(0,fe.jsx)(ft,{className:"cs-lead cs-input","aria-label":n.next,placeholder:n.next,value:r,disabled:o.busy,onChange:c=>{s(c.target.value),o.clearError()},onKeyDown:c=>c.key==="Enter"&&!c.nativeEvent.isComposing&&i()}),(0,fe.jsxs)("div",{className:"cs-actions",children:[(0,fe.jsx)(x,{variant:"ghost",disabled:o.busy,onClick:()=>o.send("handoff-decline",{sessionId:e}),children:n.notNow}),(0,fe.jsx)(x,{variant:"primary",disabled:o.busy,onClick:i,children:n.handOff})]})]}),(0,fe.jsx)(B,{error:o.error}),(0,fe.jsx)(ze,{label:n.preview,children:(0,fe.jsx)(Vp,{sessionId:e,use:t,next:r})})]})}function Bp({sessionId:e,successor:t}){let n=R(),{handoff:o}=f(),r=ce(n.page.composer),{draft:s="",setDraft:i}=typeof r=="object"&&r.sessionId===e?r:{},c=jt(t),a=i&&c&&s.trim()&&(0,fe.jsx)(x,{variant:"primary",onClick:()=>{i(""),ns(n,t,s)},children:o.moveDraft});return(0,fe.jsx)(jo,{icon:(0,fe.jsx)(wo,{size:14}),title:o.movedTo,aside:(0,fe.jsx)(K,{id:t}),actions:a,children:(0,fe.jsx)("p",{className:"cs-soft",children:o.movedHint})})}function El({sessionId:e}){let t=C("offers")?.[e],n=C("handoffs")?.find(({from:r,current:s})=>r===e&&s)?.current,o=U(({sections:r})=>r.interruptions?.some(s=>s.sessionId===e&&s.cut));return n?(0,fe.jsx)(Bp,{sessionId:e,successor:n}):t&&!o?(0,fe.jsx)(Wp,{sessionId:e,use:t}):null}var jp=k({kind:Be("approval"),sessionId:T(v()),toolName:v(),callId:T(v()),reason:T(v()),displayReason:se(k({en:T(v()),zh:T(v())}),{}),answer:Ot()}),Hp=Ko(v(),xt()),qp=Ko(v(),k({pendingInteraction:xt()}));function ms(e){let t=Ye(jp,e);if(!t.success)return;let{sessionId:n,toolName:o,callId:r,reason:s,displayReason:i,answer:c}=t.output,a=i.en??s;return{sessionId:n,tool:o,callId:r,reason:{en:a,zh:i.zh??a},async answer(l){try{return await c.call(e,l?"allowed-once":"rejected"),!0}catch{return!1}}}}function Si(e,t){function n(o){let r=new Map;for(let[s,i]of o){let c=i?t(i):void 0;c&&r.set(s,c)}return r}return e.follow("uiSession","uiSession.pendingInteractions",new Map,o=>o.pendingInteractions?{source:o.pendingInteractions,read:r=>n(H(Hp,r))}:{source:o.sessionStatus,read:r=>n(Array.from(H(qp,r),([s,i])=>[s,i.pendingInteraction]))})}var Ti=require("react");var Up=k({sessionId:v(),input:k({draft:v(),attachmentIds:T(z(xt()),[])}),inputActions:se(k({setDraft:T(Ot())}),{})});function Ol(e){return function(n){return(0,Ti.useEffect)(()=>{let o=Ye(Up,n);if(!o.success)return e.set("unknown");let{sessionId:r,input:s,inputActions:i}=o.output,{setDraft:c}=i;e.set({sessionId:r,draft:s.draft,hasAttachments:s.attachmentIds.length>0,setDraft:c&&(a=>{Tt("Writing a draft",()=>c(a))})})},[n]),(0,Ti.useEffect)(()=>()=>e.set(void 0),[]),null}}var hs=class{constructor(t){this.ctx=t}ctx;gaps=new it([]);#e=new Set;mark(t,n){let o=this.gaps.get();o.includes(t)===n&&this.gaps.set(n?o.filter(r=>r!==t):[...o,t])}fail(t,n){this.#e.has(t)||yo(`Using ${t}`,n),this.#e.add(t),this.mark(t,!1)}attempt(t,n){try{return n()}catch(o){this.fail(t,o);return}}use(t,n,o){this.mark(n,!1),this.ctx.inject([t],r=>{this.mark(n,!0);let s=this.attempt(n,()=>o(r[t]));r.effect(()=>()=>{this.mark(n,!1),s?.()})})}follow(t,n,o,r){let s=new it(o);return this.use(t,n,i=>{let{source:c,read:a}=r(i),l=()=>{let p=this.attempt(n,()=>a(c.getSnapshot()));p!==void 0&&this.mark(n,!0),s.set(p??o)},d=c.subscribe(l);return l(),()=>{s.set(o),d()}}),s}};var Il=T(v()),Gp=k({kind:Be("question"),questions:z(k({id:v(),question:v(),detail:Il,options:T(z(k({label:v(),description:Il})),[]),multiSelect:T(Ke(),!1)})),answer:Ot(),engage:T(Ot())});function zl(e){let t=Ye(Gp,e);if(!t.success)return;let{questions:n,answer:o,engage:r}=t.output;return{items:n,engage:()=>{Tt("Stopping a countdown",()=>r?.call(e))},async answer(s){try{return await o.call(e,{answers:s}),!0}catch{return!1}}}}var Kp=k({byId:Cs(e=>typeof e=="object"&&e!==null)}),Yp=k({title:v()}),Jp=k({retainedBy:k({mainView:Re($(),Ss(1))})}),Xp=k({archivedSessionIds:z(v())});function Zp(e){return Object.keys(e).find(t=>pt(Jp,e[t]))}function Pl(e){let t=e.follow("sessions","sessions.list",{},({list:s})=>({source:s,read:i=>({...H(Kp,i).byId})})),n=e.follow("workspaces","workspaces.list",[],({list:s})=>({source:s,read:i=>H(Xp,i).archivedSessionIds})),o=new it(void 0);e.use("uiWorkspace","uiWorkspace.openSession",s=>(o.set(s.openSession.bind(s)),()=>o.set(void 0)));let r=s=>o.get()!==void 0&&Object.hasOwn(t.get(),s)&&!n.get().includes(s);return{subscribe(s){let i=[t,n,o].map(c=>c.subscribe(s));return()=>i.forEach(c=>c())},current:()=>Zp(t.get()),titleOf(s){let i=t.get()[s];return pt(Yp,i)?i.title:void 0},canOpen:r,open:s=>r(s)&&e.attempt("uiWorkspace.openSession",()=>o.get()?.(s))}}var Dl=se(bt(v(),xt()),{}),Qp=k({status:v(),value:Dl,user:Dl,writable:Ke()}),ef=k({set:Ot(),unset:Ot()}),tf={values:{},changed:[],writable:!1};function Ll(e){let t,{get:n,subscribe:o}=e.follow("configForms","configForms.get",tf,r=>(t=r.get(de),Li(ef,t),{source:t,read(s){let{status:i,value:c,user:a,writable:l}=H(Qp,s);return{values:c,changed:Object.keys(a),writable:l&&i==="ready"}}}));return{get:n,subscribe:o,set:async(r,s)=>await(s===void 0?t?.unset(r):t?.set(r,s))===!0}}var Vl=Re(z(k({text:T(v(),"")})),nn(e=>e.map(t=>t.text).join(""))),Wl=Be("append"),nf=k({type:Be("user/message"),surfaceOp:Wl,data:k({source:k({kind:Be(la),summary:T(v())}),id:v(),content:Vl}),seq:$()}),of=["TOOL_OUTCOME_UNKNOWN","ABORTED"],Bl={turn:$(),step:$()},_l=k({type:Be("tool/call"),data:k({...Bl,callId:v(),name:v(),arguments:v()})}),Ml=k({type:Be("tool/result"),surfaceOp:Wl,data:k({...Bl,message:k({source:k({callId:v()}),content:Vl,isError:T(Ke(),!1)}),error:se(k({code:v()}),{code:""})})});function Ho(e,t){let n=Ye(e,t,{abortEarly:!0});return n.success?n.output:void 0}function jl(e,t){return({key:n,id:o,state:r,start:s})=>{if(!r||!s)return null;let{event:i,location:c}=s;return{key:n,id:o,kind:e,target:"chat",anchorSeq:i.seq,location:c,visibility:"visible",groupTree:t,data:r}}}function Hl(e,t){function n(o){let r=Ho(nf,o);if(!r)return;let{id:s,content:i,source:c}=r.data,a={id:s,text:i,summary:c.summary};return t(a)?{id:String(r.seq),message:a}:void 0}return{kind:e,target:"chat",match(o){let r=n(o);return r?{id:r.id,role:"start",exclusive:!0}:null},start:(o,{event:r})=>n(r)?.message??null,update:({state:o})=>o,buildViewNode:jl(e,"input")}}function Fl({turn:e,step:t},n){return`${e}/${t}/${n}`}function ql(e,t){return{kind:e,target:"chat",match(n){let o=Ho(_l,n)?.data;if(o)return o.name===t?{id:Fl(o,o.callId),role:"start"}:null;let r=Ho(Ml,n)?.data;return r?{id:Fl(r,r.message.source.callId),role:"update"}:null},start(n,{event:o}){let{arguments:r="",turn:s=0,callId:i=""}=Ho(_l,o)?.data??{};return{args:r,turn:s,callId:i,result:void 0}},update({state:n},{event:o}){let r=Ho(Ml,o)?.data;if(!n||!r)return n;let{content:s,isError:i}=r.message;return{...n,result:{text:s,isError:i,wasCutOff:of.includes(r.error.code)}}},buildViewNode:jl(e,"turn")}}var Ul=require("react"),$i=require("react/jsx-runtime"),Ri=class extends Ul.Component{state={failed:!1};static getDerivedStateFromError(){return{failed:!0}}componentDidCatch(t){this.props.onError(t)}render(){return this.state.failed?null:this.props.children}};function Gl(e,t,n,o,r){function s(l){t.fail(n.name,l),a?.()}let i=l=>(0,$i.jsx)(Ri,{onError:s,children:(0,$i.jsx)(o,{...l})});function c(){t.mark(n.name,!0);let l=t.attempt(n.name,()=>e.register(n,i)),d=l&&r?.();return()=>{d?.(),l?.()}}t.mark(n.name,!1);let a=t.attempt(n.name,()=>e.inject(n.name,c));return()=>a?.()}var ys=require("react/jsx-runtime"),Kl=5,Yl="uiConversation.events.register",Ci="conversation.composer",rf=k({sessionId:v()});function Jl(e){return t=>{let{sessionId:n}=H(rf,t);return(0,ys.jsx)(e,{sessionId:n},n)}}function Xl(e,t,n,o){let{css:r,SettingsCard:s,BoardButton:i,SessionActions:c,strips:a,tools:l,messages:d,approvals:p}=n,u=(y,h,w)=>Gl(e.slots,t,y,h,w);function m(y,h){let w=({node:b})=>(0,ys.jsx)(h,{...b.data});t.use("uiConversation",Yl,b=>u({name:"conversation.chat.node",key:y.kind},w,()=>t.attempt(Yl,()=>b.events.register(y))??(()=>{})))}e.effect(()=>{let y=document.head.appendChild(document.createElement("style"));return y.textContent=r,()=>y.remove()}),u({name:"plugins.bundle.config",key:Bs},s),u({name:"sidebar.footer.action",id:de},i),u({name:"conversation.session.header.utilities",id:de},Jl(c));for(let[y,h]of Object.entries(a))u({name:"conversation.input.dock",id:`${de}/${y}`,order:Kl},Jl(h));u({name:"conversation.input.dock",id:`${de}/composer`,order:Kl},o),m(Hl(`${de}/message`,d.shows),d.Card);for(let[y,h]of Object.entries(l))m(ql(`${de}/${y}`,y),h);u({name:Ci,select({pendingInteraction:y}){let h=ms(y);return h&&p.shows(h)?h:null}},({matched:y})=>(0,ys.jsx)(p.Card,{approval:y},y.callId));function g(){if(t.gaps.get().includes(Ci))return;u({name:Ci,select:()=>null},()=>null)()}e.effect(()=>p.onChange(g))}var sf=k({active:v()});function Zl(e,t){e.inject(["slots"],n=>{Tt("Starting",()=>{for(let o of t(af(n)))n.effect(()=>o)})})}function af(e){let t=new hs(e),n=new it("unknown");return{language:t.follow("locale","locale","en",o=>({source:o,read:r=>H(sf,r).active.startsWith("zh")?"zh":"en"})),sessions:Pl(t),settings:Ll(t),approvals:Si(t,ms),questions:Si(t,zl),composer:n,gaps:t.gaps,call:cf,onReconnect:o=>e.on("connection/reset",o),mount:o=>Xl(e,t,o,Ol(n))}}async function cf(e,t,n){let o=await fetch(new URL(da,document.baseURI),{method:"POST",headers:{"content-type":"application/json"},body:JSON.stringify({action:e,payload:t}),signal:n});if(!o.ok)throw new Error(`DSH refused the call ${e} (HTTP ${o.status})`);return o.json()}var Ql=`/* Every colour is one of DSH's variables, so the plugin follows the light and the dark theme. */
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
`;var ed=`.cs-plan-head {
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
`;var un=require("react/jsx-runtime");function uf({interruption:e}){let t=f(),n=D();return(0,un.jsxs)(jo,{icon:(0,un.jsx)($t,{tone:"warning"}),title:t.resume.title,actions:(0,un.jsx)(In,{of:e,action:n}),children:[(0,un.jsx)(Fr,{...e}),(0,un.jsx)(Vr,{of:e,action:n}),(0,un.jsx)(B,{error:n.error})]})}function td({sessionId:e}){let t=C("interruptions")?.find(n=>n.sessionId===e);return(t?.cut??t?.prompts[0])&&t?(0,un.jsx)(uf,{interruption:t}):null}var nd=`.cs-board[data-review='true'] {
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
`;var pd=require("react");var qo=require("react");var re=require("react/jsx-runtime"),ff=se(z(v()),[]),mf=se(z(k({sessions:z(v()),maxMessages:$()})),[]);function od({name:e,setting:t}){let{value:n,stale:o}=be("check-setting",{key:e,value:t.value??null});return o&&Array.isArray(t.value)?t.value:n?.value}function rd({setting:e,shared:t}){let n=f(),o=be("setting-choices",{}).value?.workerPreset??[];return(0,re.jsx)("select",{className:"cs-select",value:e.text,onChange:r=>e.save(r.target.value),...t,children:[...new Set(["",...o,e.text])].map(r=>(0,re.jsx)("option",{value:r,children:r||n.settings.defaultPreset},r))})}function sd({name:e,setting:t,shared:n}){let{settings:o}=f(),r=e==="reviewerModel"?o.leadersModel:o.noModel;return(0,re.jsx)(Zr,{value:t.text,none:r,onChange:t.save,...n})}function hf({disabled:e,onAdd:t}){let{page:n}=R(),{settings:o}=f(),r=D(),[s,i]=(0,qo.useState)(""),c=s.trim();async function a(){if(!await J(n,"has-tool",{name:c}))throw new rt({error:o.noSuchTool(c)});t(c),i("")}return(0,re.jsxs)("div",{className:"cs-row cs-wrap cs-adder",children:[(0,re.jsx)(ft,{className:"cs-input cs-lead","aria-label":o.otherTool,placeholder:o.otherTool,value:s,disabled:e,onChange:l=>i(l.target.value),onKeyDown:l=>l.key==="Enter"&&!l.nativeEvent.isComposing&&c&&r.attempt(a)}),(0,re.jsx)(x,{disabled:e||r.busy||!c,onClick:()=>r.attempt(a),children:o.add}),(0,re.jsx)(B,{error:r.error})]})}function id(e){let{name:t,setting:n,shared:o}=e,{settings:r}=f(),s=od(e),i=H(ff,n.saving??s),c=be("setting-choices",{},i).value?.[t],a=(l,d)=>n.save([...i.filter(p=>p!==l),...d?[l]:[]]);return(0,re.jsxs)("div",{className:"cs-picker",id:o.id,role:"group","aria-label":r.fields[t][0],children:[[...new Set([...c??[],...i])].map(l=>(0,re.jsxs)("label",{className:"cs-choice",children:[(0,re.jsx)("input",{type:"checkbox",checked:i.includes(l),disabled:o.disabled,onChange:d=>a(l,d.target.checked)}),(0,re.jsxs)("span",{children:[M(l)," ",c?.includes(l)===!1&&(0,re.jsx)("span",{className:"cs-error",children:r.unknownName})]})]},l)),t==="allowTools"&&(0,re.jsx)(hf,{disabled:o.disabled,onAdd:l=>a(l,!0)})]})}function ad(e){let{name:t,setting:n,shared:o}=e,{settings:r,untitled:s}=f(),i=H(mf,od(e)),c=C("lines")?.filter(({leader:b})=>!b)??[],[a,l]=(0,qo.useState)(""),[d,p]=(0,qo.useState)(""),[u,m]=(0,qo.useState)("20"),g=c.find(({sessionId:b})=>b===a)?.folder,y=c.filter(b=>b.folder===g&&b.sessionId!==a),h=(b,N,O,I)=>(0,re.jsxs)("select",{className:"cs-select","aria-label":b,value:N,disabled:o.disabled,onChange:L=>O(L.target.value),children:[(0,re.jsx)("option",{value:"",children:b}),I.map(({sessionId:L,title:P})=>(0,re.jsx)("option",{value:L,children:M(P??s)},L))]});function w(){let b=i.filter(({sessions:N})=>!N.includes(a)||!N.includes(d));n.save([...b,{sessions:[a,d],maxMessages:Lo(u)}])}return(0,re.jsxs)("div",{className:"cs-picker",id:o.id,role:"group","aria-label":r.fields[t][0],children:[i.map((b,N)=>(0,re.jsxs)("div",{className:"cs-row cs-wrap cs-adder",children:[(0,re.jsx)(K,{id:b.sessions[0]??"",fallback:b.sessions[0]}),"↔",(0,re.jsx)(K,{id:b.sessions[1]??"",fallback:b.sessions[1]}),(0,re.jsx)("span",{className:"cs-faint",children:r.messages(b.maxMessages)}),(0,re.jsx)("button",{type:"button",className:"cs-icon-button","aria-label":r.removePair,disabled:o.disabled,onClick:()=>n.save(i.toSpliced(N,1)),children:(0,re.jsx)(vn,{size:12})})]},N)),(0,re.jsxs)("div",{className:"cs-row cs-wrap cs-adder",children:[h(r.firstSession,a,l,c),h(r.secondSession,d,p,y),(0,re.jsx)("span",{className:"cs-faint",children:r.mostMessages}),(0,re.jsx)(ft,{className:"cs-input cs-few","aria-label":r.mostMessages,value:u,disabled:o.disabled,onChange:b=>m(b.target.value)}),(0,re.jsx)(x,{disabled:o.disabled||!y.some(({sessionId:b})=>b===d),onClick:w,children:r.add})]})]})}var to=require("react");var gs={autoClaim:["peers","toggle"],claimMinutes:["peers","number"],keepChanges:["peers","toggle"],keepMegabytes:["peers","number"],allowedPairs:["peers","pairs"],maxWorkers:["leader","number"],workerPreset:["leader","preset"],retryModel:["leader","model"],reviewPlans:["leader","toggle"],reviewerModel:["leader","model"],reportMaxChars:["leader","number"],checkSeconds:["leader","number"],quietMinutes:["leader","number"],tokenBudget:["leader","number"],keepDays:["leader","number"],workspaceRoots:["leader","folders"],allowTools:["leader","names"],writeTools:["leader","names"],fullAccessPresets:["leader","names"],autoTrigger:["handoff","toggle"],triggerRatio:["handoff","share"],triggerTokens:["handoff","number"],minTurns:["handoff","number"],cooldownMs:["handoff","number"],handoffMaxChars:["handoff","number"],handoffCarryChars:["handoff","number"],handoffsPerHour:["handoff","number"],handoffsPerDay:["handoff","number"]};function cd(e){return typeof e=="number"?String(_o(e)):typeof e=="object"&&e!==null?JSON.stringify(e):String(e??"")}function ld(e){return Array.isArray(e)?e.map(cd).join(`
`):cd(e)}var yf=/\n|[,，、;；]\s*(?=[~～/]|[A-Za-z]:[/\\])/;function dd(e,t){return e!=="folders"?Lo(t,e==="share"):t.split(yf).flatMap(n=>n.trim().replace(/^～/,"~")||[])}function ud(e,t){let{page:n}=R(),o=f(),{values:r,changed:s,writable:i}=ce(n.settings),{known:c,wrong:a}=C("settings")??{},[l,d]=(0,to.useState)(),[p,u]=(0,to.useState)(),[m,g]=(0,to.useState)(),y=(0,to.useRef)(Promise.resolve());function h(N){y.current=y.current.then(async()=>{let O=await N().catch(I=>({error:I}));g(O),O||d(I=>I===l?void 0:I)})}let w=async N=>await n.settings.set(e,N)?void 0:"unsaved";function b(){if(typeof m=="object")return ho(m.error,o);if(m==="unsaved")return o.settings.unsaved;if(!m&&!a?.includes(e))return;let N=c?.[e],{expects:O}=o.settings;return N?O.range(...N):O.byKey[e]??O.byKind[t]}return{text:l??ld(r[e]),value:r[e],saving:p,changed:s.includes(e)||m==="wrong",disabled:!i,problem:b(),edit:d,save(N=l===void 0?void 0:dd(t,l)){N!==void 0&&(u(N),h(async()=>{let O=await J(n,"check-setting",{key:e,value:N});return O.valid?w(t==="folders"?N:typeof O.value=="number"?_o(O.value):O.value):"wrong"}),y.current.then(()=>u(O=>O===N?void 0:O)))},reset:()=>h(()=>w(void 0))}}var wt=require("react/jsx-runtime");function gf({name:e,setting:t,shared:n}){let o=C("settings")?.on.includes(e)??t.text==="true";return(0,wt.jsx)("button",{type:"button",role:"switch",className:"cs-switch","aria-checked":o,onClick:()=>t.save(!o),...n})}function Ai({kind:e,setting:t,shared:n}){let o={...n,value:t.text,spellCheck:!1,onChange:s=>t.edit(s.target.value),onBlur:()=>t.save()},r=s=>s.key==="Enter"&&!s.nativeEvent.isComposing&&t.save();return e==="folders"?(0,wt.jsx)("textarea",{className:"cs-textarea",rows:2,...o}):(0,wt.jsx)(ft,{className:"cs-input",onKeyDown:r,...o})}var vf={toggle:gf,preset:rd,model:sd,number:Ai,share:Ai,names:id,folders:Ai,pairs:ad};function vs({name:e,kind:t,locked:n=!1}){let{settings:o}=f(),r=ud(e,t),s=(0,pd.useId)(),[i,c]=o.fields[e],a=vf[t],l={id:s,disabled:r.disabled||n,"aria-describedby":`${s}-hint ${s}-problem`,"aria-invalid":r.problem!==void 0};return(0,wt.jsxs)("div",{className:"cs-field","data-kind":t,children:[(0,wt.jsxs)("div",{className:"cs-field-words",children:[(0,wt.jsxs)("div",{className:"cs-row",children:[(0,wt.jsx)("label",{htmlFor:s,title:e,children:i}),r.changed&&(0,wt.jsx)("button",{type:"button",className:"cs-more","aria-label":`${o.reset}: ${i}`,disabled:r.disabled,onClick:r.reset,children:o.reset})]}),(0,wt.jsx)("p",{id:`${s}-hint`,className:"cs-faint",children:c})]}),(0,wt.jsx)(a,{name:e,kind:t,setting:r,shared:l}),r.problem&&(0,wt.jsx)("p",{id:`${s}-problem`,className:"cs-error",role:"alert",children:r.problem})]})}var dt=require("react/jsx-runtime");function wf({feature:e}){let{settings:t,problems:n}=f(),{wrong:o,unmet:r}=C("settings")??{},s=r?.[e]??[],i=Object.keys(gs).filter(c=>gs[c][0]===e);return(0,dt.jsxs)("section",{className:"cs-feature","aria-label":t.fields[e][0],children:[(0,dt.jsx)(vs,{name:e,kind:"toggle",locked:s.length>0}),s.length>0&&(0,dt.jsx)("p",{className:"cs-error",role:"status",children:n.standsDown(t.fields[e][0],s)}),i.length>0&&(0,dt.jsx)(ze,{label:t.count(i.length),startsOpen:i.some(c=>o?.includes(c)),children:i.map(c=>(0,dt.jsx)(vs,{name:c,kind:gs[c][1]},c))})]})}function fd(){let{settings:e}=f(),{writable:t}=ce(R().page.settings),n=wn();return(0,dt.jsxs)("div",{ref:n,className:"cs cs-settings cs-steadied",children:[(0,dt.jsx)(Pr,{}),!t&&(0,dt.jsx)("p",{className:"cs-soft",children:e.readOnly}),Sn.map(o=>(0,dt.jsx)(wf,{feature:o},o)),(0,dt.jsxs)("section",{className:"cs-feature","aria-label":e.fields.notify[0],children:[(0,dt.jsx)(vs,{name:"notify",kind:"toggle"}),(0,dt.jsx)(Lr,{explains:!0})]})]})}var md=`.cs-settings > :not(.cs-feature) {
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
`;var hd=`${de}/open`,yd="joined",ws=class{#e=new BroadcastChannel(de);join(t,n){let o=Promise.withResolvers();return this.#e.onmessage=({data:r})=>r===yd?n():t(r),navigator.locks?.request(hd,{mode:"shared"},async()=>{this.#e.postMessage(yd),await o.promise}),()=>{o.resolve(),this.#e.close()}}tell(t){this.#e.postMessage(t)}async count(){let{held:t=[],pending:n=[]}=await navigator.locks?.query()??{};return[...t,...n].filter(({name:o})=>o===hd).length||1}alone(t,n){return navigator.locks?navigator.locks.request(de,{signal:n},t):t()}};var gd=1e3,bf=2e4,xf=3,Nf=5e3,Sf=500,Tf=21e3,Rf=["click","keydown"],ks=class{constructor(t){this.page=t}page;#e=new it({link:"loading",digests:{},sections:{}});#t=new ws;#n=new AbortController;#r=-1/0;get=this.#e.get;subscribe=this.#e.subscribe;start(){let t=new AbortController,n=()=>{this.#r=performance.now()};for(let r of Rf)document.addEventListener(r,n,{capture:!0,signal:t.signal});document.addEventListener("visibilitychange",()=>document.hidden||this.restart(),{signal:t.signal}),document.addEventListener("freeze",()=>this.#n.abort(),{signal:t.signal}),document.addEventListener("resume",this.restart,{signal:t.signal});let o=[this.#t.join(r=>this.#o(r),this.restart),this.page.sessions.subscribe(n),this.page.language.subscribe(this.restart),this.page.onReconnect(()=>this.get().link==="offline"&&this.restart())];return this.restart(),()=>{t.abort(),this.#n.abort();for(let r of o)r()}}restart=()=>{this.#n.abort();let{signal:t}=this.#n=new AbortController;this.#a(t).catch(n=>t.aborted||console.error(`[${de}]`,n))};async#a(t){let n=this.get(),o=await this.#i(!1,t);if(this.get()===n&&this.#o(o),await this.#t.count()>xf)return this.#s(!1,t);await this.#t.alone(()=>this.#s(!0,t),t)}async#s(t,n){for(let o=gd;;){let{link:r}=this.get();r==="offline"?await vd(o,n):t||await this.#c(n),o=r==="offline"?Math.min(o*2,bf):gd,this.#o(await this.#i(t&&r==="online",n)),t&&this.#t.tell(this.get())}}async#c(t){let n=performance.now()+Tf,o=()=>!document.hidden&&performance.now()<=this.#r+Nf;do await vd(Sf,t);while(!t.aborted&&performance.now()<n&&!o())}async#i(t,n){let{digests:o,sections:r}=this.get(),s=document.hidden?void 0:this.page.language.get(),i=await J(this.page,"watch",{known:o,hold:t,language:s},n).catch(()=>{});return n.throwIfAborted(),i?{link:"online",digests:i.digests,sections:{...r,...i.sections}}:{...this.get(),link:"offline"}}#o({link:t,digests:n,sections:o}){let r=this.get(),s=Object.keys(n).map(i=>[i,(n[i]===r.digests[i]?r.sections:o)[i]]);this.#e.set({link:t,digests:n,sections:Object.fromEntries(s)})}};function vd(e,t){return new Promise(n=>{let o=()=>n(clearTimeout(r)),r=setTimeout(()=>n(t.removeEventListener("abort",o)),e);t.addEventListener("abort",o,{once:!0})})}var Ei=require("react/jsx-runtime");function $f(e){Zl(e,t=>{let n={page:t,feed:new ks(t),memory:new Or},o=n.memory.keepUnsent(),r=s=>i=>(0,Ei.jsx)(Vs.Provider,{value:n,children:(0,Ei.jsx)(s,{...i})});return t.mount({css:[Ql,md,pl,Aa,ul,ed,nd].join(`
`),SettingsCard:r(fd),BoardButton:r(dl),SessionActions:r(Cl),strips:{continue:r(td),handoff:r(El)},tools:{dispatch_task:r(fl),dispatch_plan:r(Rl)},messages:{shows:Nl,Card:r(Sl)},approvals:{shows:s=>Cr(s)||Er(s,n.feed.get())!==void 0,onChange:s=>$a(n.feed,s),Card:r(Ca)}}),[o,Al(n),Ia(n),Oa(n),Ea(n),n.feed.start()]})}
return module.exports;
} });
