// Includes parts of Valibot (MIT, copyright (c) Fabian Hiller) or of jsdiff (BSD-3-Clause, copyright (c) Kevin Decker).
window.__ModuleLoader__.load({ id: "dsh-coordination-suite", factory: require => ((function link(require, pieces) {
  const modules = new Map()
  function take(name) {
    if (!pieces[name]) return require(name)
    if (!modules.has(name)) {
      modules.set(name, { exports: {} })
      pieces[name](modules.get(name), take, fetchPiece)
    }
    return modules.get(name).exports
  }
  async function fetchPiece(name, file) {
    Object.assign(pieces, await require.async(file))
    return take(name)
  }
  return take('./client.js')
})(require, {"./client.js"(module,require,fetchPiece){var S=Object.defineProperty;var se=Object.getOwnPropertyDescriptor;var ae=Object.getOwnPropertyNames;var te=Object.prototype.hasOwnProperty;var ie=(s,a)=>{for(var t in a)S(s,t,{get:a[t],enumerable:!0})},re=(s,a,t,i)=>{if(a&&typeof a=="object"||typeof a=="function")for(let r of ae(a))!te.call(s,r)&&r!==t&&S(s,r,{get:()=>a[r],enumerable:!(i=se(a,r))||i.enumerable});return s};var ne=s=>re(S({},"__esModule",{value:!0}),s);var ms={};ie(ms,{apply:()=>X});module.exports=ne(ms);var K=require("./chunk-XCVW4VR5.js"),c=require("./chunk-VQUOH7KH.js"),e=require("./chunk-W2A23WIL.js"),g=require("react/jsx-runtime"),w=require("react/jsx-runtime"),O=require("react"),Q=require("react"),T=require("react/jsx-runtime"),z=require("react/jsx-runtime"),y=require("react/jsx-runtime");function oe(s){return s.slice(0,s.indexOf("-"))}var le=`/* The card is shaped like DSH's own approval card. */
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
`;function ce({feed:s}){let a=document.title,t=a;function i(l){document.title!==t&&(a=document.title);let d=l>0?`(${l}) ${a}`:a;document.title!==d&&(document.title=d),t=document.title}function r(){let{link:l,sections:d}=s.get();i(l==="online"?(0,e.M)(d).length:0)}let n=new MutationObserver(()=>document.title===t||r());n.observe(document.head,{childList:!0,characterData:!0,subtree:!0});let o=s.subscribe(r);return()=>{n.disconnect(),o(),i(0)}}function de({children:s}){let{board:a}=(0,e.Z)().memory,t=()=>a.set(void 0);return(0,g.jsx)("dialog",{ref:i=>{i&&!i.open&&i.showModal()},className:"cs cs-board",onClose:t,onMouseDown:i=>i.target===i.currentTarget&&t(),children:s})}var C=(0,c.l)(async()=>(await fetchPiece("./surfaces-PFZTUCE2.js","./client.surfaces.js")).BoardDialog,de);function pe({link:s,sections:{health:a,settings:t}}){let i=e.R.some(r=>t?.unmet[r]?.length);return s==="offline"||i||!!(a?.fault||a?.recent.length||t?.wrong.length)}function ue({wide:s}){let{board:a}=(0,e.aa)(),{board:t}=(0,e.Z)().memory,i=(0,e._)(t),r=(0,e.da)(({link:l,sections:d})=>l==="online"?(0,e.M)(d).length:0),n=(0,e.da)(pe),o=r>0?a.withCount(r):n?a.withProblem:a.title;return(0,g.jsxs)(g.Fragment,{children:[(0,g.jsx)(e.la,{label:o,disabled:s||i!==void 0,children:(0,g.jsxs)("button",{type:"button",className:"cs cs-board-button","data-wide":s,"aria-label":o,"aria-haspopup":"dialog",onPointerEnter:C.preload,onFocus:C.preload,onClick:()=>t.set({}),children:[(0,g.jsx)(c.m,{size:s?16:18}),s&&(0,g.jsx)("span",{className:"cs-grow",children:a.title}),(r>0||n)&&(0,g.jsx)("span",{className:"cs-badge","data-tone":r>0?"warning":"error",children:r>99?"99+":r||"!"})]})}),i&&(0,g.jsx)(C,{...i})]})}var xe=`/*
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
`,he=`.cs-card {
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
`;function q({id:s,label:a,children:t}){let i=(0,e.Oa)();return(0,w.jsx)(c.n,{label:a,disabled:!(0,e.fa)(s),onClick:()=>i(s),children:t})}function ge({sessionId:s}){let{handoff:a}=(0,e.aa)(),t=(0,e.ea)("handoffs"),i=t?.find(({to:n})=>n===s)?.from,r=t?.findLast(({from:n})=>n===s)?.to;return(0,w.jsxs)("span",{className:"cs cs-session-actions",children:[i&&(0,w.jsx)(q,{id:i,label:a.earlier,children:(0,w.jsx)(e.va,{})}),r&&(0,w.jsx)(q,{id:r,label:a.later,children:(0,w.jsx)(e.xa,{})}),(0,w.jsx)(c.o,{id:s})]})}function fe({draft:s,hasAttachments:a}){return a||!/^\s*(?:$|\/handoff\b)/.test(s)}function me({page:{sessions:s,composer:a},feed:t}){let i,r;function n(){if(!r)return;let{from:d,current:p,to:h}=r,f=a.get(),x=s.current()!==d||typeof f=="object"&&fe(f);!x&&(!f||!s.canOpen(p??h))||(r=void 0,x||s.open(p??h))}function o(){let{link:d,sections:p}=t.get();if(d!=="online")return;let h=i,{handoffs:f}=p;i=f&&new Set(f.map(({to:x})=>x)),h&&(r=f?.find(({from:x,to:k})=>x===s.current()&&!h.has(k))??r),n()}let l=[t.subscribe(o),s.subscribe(n),a.subscribe(n)];return()=>l.forEach(d=>d())}var we=(0,e.x)({kind:(0,e.u)("approval"),sessionId:(0,e.y)((0,e.B)()),toolName:(0,e.B)(),callId:(0,e.y)((0,e.B)()),reason:(0,e.y)((0,e.B)()),displayReason:(0,e.n)((0,e.x)({en:(0,e.y)((0,e.B)()),zh:(0,e.y)((0,e.B)())}),{}),answer:(0,e.t)()}),be=(0,e.v)((0,e.B)(),(0,e.E)()),ve=(0,e.v)((0,e.B)(),(0,e.x)({pendingInteraction:(0,e.E)()}));function D(s){let a=(0,e.I)(we,s);if(!a.success)return;let{sessionId:t,toolName:i,callId:r,reason:n,displayReason:o,answer:l}=a.output,d=o.en??n;return{sessionId:t,tool:i,callId:r,reason:{en:d,zh:o.zh??d},async answer(p){try{return await l.call(s,p?"allowed-once":"rejected"),!0}catch{return!1}}}}function A(s,a){function t(i){let r=new Map;for(let[n,o]of i){let l=o?a(o):void 0;l&&r.set(n,l)}return r}return s.follow("uiSession","uiSession.pendingInteractions",new Map,i=>i.pendingInteractions?{source:i.pendingInteractions,read:r=>t((0,e.G)(be,r))}:{source:i.sessionStatus,read:r=>t(Array.from((0,e.G)(ve,r),([n,o])=>[n,o.pendingInteraction]))})}var ye=(0,e.x)({sessionId:(0,e.B)(),input:(0,e.x)({draft:(0,e.B)(),attachmentIds:(0,e.y)((0,e.p)((0,e.E)()),[])}),inputActions:(0,e.n)((0,e.x)({setDraft:(0,e.y)((0,e.t)())}),{})});function ke(s){return function(a){return(0,O.useEffect)(()=>{let t=(0,e.I)(ye,a);if(!t.success)return s.set("unknown");let{sessionId:i,input:r,inputActions:n}=t.output,{setDraft:o}=n;s.set({sessionId:i,draft:r.draft,hasAttachments:r.attachmentIds.length>0,setDraft:o&&(l=>{(0,e.T)("Writing a draft",()=>o(l))})})},[a]),(0,O.useEffect)(()=>()=>s.set(void 0),[]),null}}var ze=class{constructor(s){this.ctx=s}ctx;gaps=new c.f([]);#e=new Set;mark(s,a){let t=this.gaps.get();t.includes(s)===a&&this.gaps.set(a?t.filter(i=>i!==s):[...t,s])}fail(s,a){this.#e.has(s)||(0,e.S)(`Using ${s}`,a),this.#e.add(s),this.mark(s,!1)}attempt(s,a){try{return a()}catch(t){this.fail(s,t);return}}use(s,a,t){this.mark(a,!1),this.ctx.inject([s],i=>{this.mark(a,!0);let r=this.attempt(a,()=>t(i[s]));i.effect(()=>()=>{this.mark(a,!1),r?.()})})}follow(s,a,t,i){let r=new c.f(t);return this.use(s,a,n=>{let{source:o,read:l}=i(n),d=()=>{let h=this.attempt(a,()=>l(o.getSnapshot()));h!==void 0&&this.mark(a,!0),r.set(h??t)},p=o.subscribe(d);return d(),()=>{r.set(t),p()}}),r}},$=(0,e.y)((0,e.B)()),Ie=(0,e.x)({kind:(0,e.u)("question"),questions:(0,e.p)((0,e.x)({id:(0,e.B)(),question:(0,e.B)(),detail:$,options:(0,e.y)((0,e.p)((0,e.x)({label:(0,e.B)(),description:$})),[]),multiSelect:(0,e.y)((0,e.q)(),!1)})),answer:(0,e.t)(),engage:(0,e.y)((0,e.t)())});function je(s){let a=(0,e.I)(Ie,s);if(!a.success)return;let{questions:t,answer:i,engage:r}=a.output;return{items:t,engage:()=>{(0,e.T)("Stopping a countdown",()=>r?.call(s))},async answer(n){try{return await i.call(s,{answers:n}),!0}catch{return!1}}}}var Se=(0,e.x)({byId:(0,e.r)(s=>typeof s=="object"&&s!==null)}),Ce=(0,e.x)({title:(0,e.B)()}),Ee=(0,e.x)({retainedBy:(0,e.x)({mainView:(0,e.H)((0,e.w)(),(0,e.h)(1))})}),Oe=(0,e.x)({archivedSessionIds:(0,e.p)((0,e.B)())});function Te(s){return Object.keys(s).find(a=>(0,e.o)(Ee,s[a]))}function qe(s){let a=s.follow("sessions","sessions.list",{},({list:n})=>({source:n,read:o=>({...(0,e.G)(Se,o).byId})})),t=s.follow("workspaces","workspaces.list",[],({list:n})=>({source:n,read:o=>(0,e.G)(Oe,o).archivedSessionIds})),i=new c.f(void 0);s.use("uiWorkspace","uiWorkspace.openSession",n=>(i.set(n.openSession.bind(n)),()=>i.set(void 0)));let r=n=>i.get()!==void 0&&Object.hasOwn(a.get(),n)&&!t.get().includes(n);return{subscribe(n){let o=[a,t,i].map(l=>l.subscribe(n));return()=>o.forEach(l=>l())},current:()=>Te(a.get()),titleOf(n){let o=a.get()[n];return(0,e.o)(Ce,o)?o.title:void 0},canOpen:r,open:n=>r(n)&&s.attempt("uiWorkspace.openSession",()=>i.get()?.(n))}}var N=(0,e.n)((0,e.A)((0,e.B)(),(0,e.E)()),{}),De=(0,e.x)({status:(0,e.B)(),value:N,user:N,writable:(0,e.q)()}),Ae=(0,e.x)({set:(0,e.t)(),unset:(0,e.t)()}),$e={values:{},changed:[],writable:!1};function Ne(s){let a,{get:t,subscribe:i}=s.follow("configForms","configForms.get",$e,r=>(a=r.get(e.O),(0,e.m)(Ae,a),{source:a,read(n){let{status:o,value:l,user:d,writable:p}=(0,e.G)(De,n);return{values:l,changed:Object.keys(d),writable:p&&o==="ready"}}}));return{get:t,subscribe:i,set:async(r,n)=>await(n===void 0?a?.unset(r):a?.set(r,n))===!0}}var Pe=["files","terminal"];function He(s){let a;s.inject(["sidebarRight"],r=>{a=r.sidebarRight,r.effect(()=>()=>a=void 0)});function t(r){try{if(a?.mounted.getSnapshot()!==r)return!1;if(!a.isExpanded())for(let n of Pe)a.openTab(n);return!0}catch{return!1}}function i(r,n=30){!t(r)&&n>1&&setTimeout(()=>i(r,n-1),100)}return i}var P=(0,e.H)((0,e.p)((0,e.x)({text:(0,e.y)((0,e.B)(),"")})),(0,e.l)(s=>s.map(a=>a.text).join(""))),H=(0,e.u)("append"),Me=(0,e.x)({type:(0,e.u)("user/message"),surfaceOp:H,data:(0,e.x)({source:(0,e.x)({kind:(0,e.u)(e.P),summary:(0,e.y)((0,e.B)())}),id:(0,e.B)(),content:P}),seq:(0,e.w)()}),Re=["TOOL_OUTCOME_UNKNOWN","ABORTED"],M={turn:(0,e.w)(),step:(0,e.w)()},R=(0,e.x)({type:(0,e.u)("tool/call"),data:(0,e.x)({...M,callId:(0,e.B)(),name:(0,e.B)(),arguments:(0,e.B)()})}),L=(0,e.x)({type:(0,e.u)("tool/result"),surfaceOp:H,data:(0,e.x)({...M,message:(0,e.x)({source:(0,e.x)({callId:(0,e.B)()}),content:P,isError:(0,e.y)((0,e.q)(),!1)}),error:(0,e.n)((0,e.x)({code:(0,e.B)()}),{code:""})})});function v(s,a){let t=(0,e.I)(s,a,{abortEarly:!0});return t.success?t.output:void 0}function B(s,a){return({key:t,id:i,state:r,start:n})=>{if(!r||!n)return null;let{event:o,location:l}=n;return{key:t,id:i,kind:s,target:"chat",anchorSeq:o.seq,location:l,visibility:"visible",groupTree:a,data:r}}}function Le(s,a){function t(i){let r=v(Me,i);if(!r)return;let{id:n,content:o,source:l}=r.data,d={id:n,text:o,summary:l.summary};return a(d)?{id:String(r.seq),message:d}:void 0}return{kind:s,target:"chat",match(i){let r=t(i);return r?{id:r.id,role:"start",exclusive:!0}:null},start:(i,{event:r})=>t(r)?.message??null,update:({state:i})=>i,buildViewNode:B(s,"input")}}function F({turn:s,step:a},t){return`${s}/${a}/${t}`}function Be(s,a){return{kind:s,target:"chat",match(t){let i=v(R,t)?.data;if(i)return i.name===a?{id:F(i,i.callId),role:"start"}:null;let r=v(L,t)?.data;return r?{id:F(r,r.message.source.callId),role:"update"}:null},start(t,{event:i}){let{arguments:r="",turn:n=0,callId:o=""}=v(R,i)?.data??{};return{args:r,turn:n,callId:o,result:void 0}},update({state:t},{event:i}){let r=v(L,i)?.data;if(!t||!r)return t;let{content:n,isError:o}=r.message;return{...t,result:{text:n,isError:o,wasCutOff:Re.includes(r.error.code)}}},buildViewNode:B(s,"turn")}}var Fe=class extends Q.Component{state={failed:!1};static getDerivedStateFromError(){return{failed:!0}}componentDidCatch(s){this.props.onError(s)}render(){return this.state.failed?null:this.props.children}};function Ue(s,a,t,i,r){function n(p){a.fail(t.name,p),d?.()}let o=p=>(0,T.jsx)(Fe,{onError:n,children:(0,T.jsx)(i,{...p})});function l(){a.mark(t.name,!0);let p=a.attempt(t.name,()=>s.register(t,o)),h=p&&r?.();return()=>{h?.(),p?.()}}a.mark(t.name,!1);let d=a.attempt(t.name,()=>s.inject(t.name,l));return()=>d?.()}var U=5,W="uiConversation.events.register",E="conversation.composer",We=(0,e.x)({sessionId:(0,e.B)()});function _(s){return a=>{let{sessionId:t}=(0,e.G)(We,a);return(0,z.jsx)(s,{sessionId:t},t)}}function _e(s,a,t,i){let{css:r,SettingsCard:n,BoardButton:o,SessionActions:l,strips:d,tools:p,messages:h,approvals:f}=t,x=(u,m,I)=>Ue(s.slots,a,u,m,I);function k(u,m){let I=({node:j})=>(0,z.jsx)(m,{...j.data});a.use("uiConversation",W,j=>x({name:"conversation.chat.node",key:u.kind},I,()=>a.attempt(W,()=>j.events.register(u))??(()=>{})))}s.effect(()=>{let u=document.head.appendChild(document.createElement("style"));return u.textContent=r,()=>u.remove()}),x({name:"plugins.bundle.config",key:e.N},n),x({name:"sidebar.footer.action",id:e.O},o),x({name:"conversation.session.header.utilities",id:e.O},_(l));for(let[u,m]of Object.entries(d))x({name:"conversation.input.dock",id:`${e.O}/${u}`,order:U},_(m));x({name:"conversation.input.dock",id:`${e.O}/composer`,order:U},i),k(Le(`${e.O}/message`,h.shows),h.Card);for(let[u,m]of Object.entries(p))k(Be(`${e.O}/${u}`,u),m);x({name:E,select({pendingInteraction:u}){let m=D(u);return m&&f.shows(m)?m:null}},({matched:u})=>(0,z.jsx)(f.Card,{approval:u},u.callId));function ee(){a.gaps.get().includes(E)||x({name:E,select:()=>null},()=>null)()}s.effect(()=>f.onChange(ee))}var Ve=(0,e.x)({active:(0,e.B)()});function Ze(s,a){s.inject(["slots"],t=>{(0,e.T)("Starting",()=>{for(let i of a(Ye(t)))t.effect(()=>i)})})}function Ye(s){let a=new ze(s),t=new c.f("unknown");return{language:a.follow("locale","locale","en",i=>({source:i,read:r=>(0,e.G)(Ve,r).active.startsWith("zh")?"zh":"en"})),sessions:qe(a),showFilesAndTerminal:He(s),settings:Ne(a),approvals:A(a,D),questions:A(a,je),composer:t,gaps:a.gaps,call:Ge,onReconnect:i=>s.on("connection/reset",i),mount:i=>_e(s,a,i,ke(t))}}async function Ge(s,a,t){let i=await fetch(new URL(e.Q,document.baseURI),{method:"POST",headers:{"content-type":"application/json"},body:JSON.stringify({action:s,payload:a}),signal:t});if(!i.ok)throw new Error(`DSH refused the call ${s} (HTTP ${i.status})`);return i.json()}var Je=`/* Every colour is one of DSH's variables, so the plugin follows the light and the dark theme. */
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
/* A browser may hide its scroll bars, so an edge fades out where there is more beyond it. */
@supports (animation-timeline: scroll()) {
  .cs-scroll,
  .cs-cut-off,
  .cs-preview,
  .cs-plan-request,
  .cs-review-panel,
  .cs-files > nav > ul {
    animation: cs-goes-on linear both;
    animation-timeline: scroll(self);
  }
  .cs-graph {
    animation: cs-goes-further linear both;
    animation-timeline: scroll(self inline);
  }
}
@keyframes cs-goes-on {
  0%,
  95% {
    box-shadow: inset 0 -20px 14px -12px var(--dsw-alias-label-secondary);
    mask-image: linear-gradient(to top, #0005, #000 28px);
  }
}
@keyframes cs-goes-further {
  0%,
  95% {
    mask-image: linear-gradient(to left, transparent, #000 56px);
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
`,Ke=`.cs-plan-head {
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
.cs-plan-head > .cs-publication {
  grid-column: 1 / -1;
  padding-inline-start: 20px;
}

.cs-plan-part {
  padding: 4px 14px 12px;
}
.cs-note {
  padding-inline-start: 10px;
  border-inline-start: 2px solid var(--dsw-alias-border-l3);
}
.cs-bill {
  align-self: flex-start;
  border-spacing: 0;
  font-variant-numeric: tabular-nums;
}
.cs-bill th {
  font-weight: inherit;
  text-align: start;
  overflow-wrap: anywhere;
}
.cs-bill td {
  padding-inline-start: 20px;
  text-align: end;
  white-space: nowrap;
}
`,Qe=`.cs-board[data-review='true'] {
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
  gap: 8px 16px;
}
.cs-changes {
  flex: none;
  padding-top: 8px;
  border-top: var(--cs-line);
}
.cs-files-bar {
  grid-column: 1 / -1;
  min-height: 32px;
}
.cs-files-bar > select {
  width: auto;
  max-width: min(100%, 420px);
}
.cs-keys {
  padding: 0 6px;
}
.cs-read {
  display: inline-flex;
  flex: none;
  align-items: center;
  gap: 4px;
  color: var(--dsw-alias-label-secondary);
  font-size: 12px;
  cursor: pointer;
}
.cs-story {
  max-width: 980px;
}
.cs-story-task {
  gap: 4px;
}
.cs-labelled .cs-story-task {
  padding: 6px 6px 10px 12px;
  border: var(--cs-line);
  border-radius: 10px;
}
.cs-story-task > .cs-commit .cs-text,
.cs-was {
  font-family: var(--ds-font-family-code), monospace;
  font-size: 12px;
}
.cs-was > div {
  color: var(--dsw-alias-label-secondary);
  white-space: pre;
}
.cs-reply {
  padding-inline-start: 10px;
  border-inline-start: 2px solid var(--dsw-alias-border-l4);
}
.cs-threads {
  padding-top: 4px;
}
.cs-unsent > .cs-faint {
  flex: 0 1 auto;
  max-width: 40%;
}
.cs-outlook {
  width: 100%;
}
.cs-unloaded {
  padding: 16px 24px;
}
.cs-pictures {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 240px), 1fr));
  gap: 12px;
  padding: 10px 12px;
}
.cs-pictures > figure {
  margin: 0;
}
.cs-pictures img {
  display: block;
  max-width: 100%;
  max-height: 420px;
  margin-top: 4px;
  outline: var(--cs-line);
  background: repeating-conic-gradient(#d8d8d8 0 25%, #fff 0 50%) 0 0 / 16px 16px;
}
.cs-pair {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
}
.cs-pair > :last-child {
  border-inline-start: var(--cs-line);
}
.cs-no-line {
  background: var(--cs-fill);
}
.cs-diff-row mark {
  border-radius: 2px;
  background: color-mix(in srgb, var(--dsw-alias-state-success-primary) 30%, transparent);
  color: inherit;
}
.cs-diff-row[data-sign='-'] mark {
  background: color-mix(in srgb, var(--dsw-alias-state-error-primary) 26%, transparent);
}
.cs-diff-row[data-in-range] {
  box-shadow: inset 3px 0 var(--dsw-alias-state-business-primary);
}
.cs-hunk > .cs-more {
  flex: none;
  font-family: var(--ds-font-family-sans, sans-serif);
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

.cs-commit {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  gap: 0 12px;
}
.cs-commit,
.cs-publish .cs-list > li {
  margin-block: 2px;
  padding-inline-start: 10px;
  border-inline-start: 2px solid var(--dsw-alias-border-l4);
}
.cs-publication .cs-link {
  font-size: 13px;
}
.cs-commit > :first-child {
  flex: 0 1 auto;
  min-width: 0;
}
.cs-target {
  max-width: 100%;
}
.cs-target > select,
.cs-destination select {
  width: auto;
  min-width: 0;
  max-width: 220px;
}
.cs-publish {
  max-height: 66dvh;
}
.cs .cs-publish .cs-input {
  width: 100%;
}
.cs .cs-publish .cs-text-box {
  max-height: none;
}
.cs-destination > :last-child {
  flex: 1 1 220px;
}
.cs-theirs {
  background: color-mix(in srgb, var(--dsw-alias-state-warn-primary) 14%, transparent);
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
  .cs-keys,
  .cs-diff-row:not([data-sign='-']) .cs-gutter > :first-child,
  .cs-diff-row[data-sign='-'] .cs-gutter > :last-child {
    display: none;
  }
}
`,Xe=`.cs-settings > :not(.cs-feature) {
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
`,V=`${e.O}/open`,Z="joined",es=class{#e=new BroadcastChannel(e.O);join(s,a){let t=Promise.withResolvers();return this.#e.onmessage=({data:i})=>i===Z?a():s(i),navigator.locks?.request(V,{mode:"shared"},async()=>{this.#e.postMessage(Z),await t.promise}),()=>{t.resolve(),this.#e.close()}}tell(s){this.#e.postMessage(s)}async count(){let{held:s=[],pending:a=[]}=await navigator.locks?.query()??{};return[...s,...a].filter(({name:t})=>t===V).length||1}alone(s,a){return navigator.locks?navigator.locks.request(e.O,{signal:a},s):s()}},Y=1e3,ss=2e4,as=3,ts=5e3,is=500,rs=21e3,ns=["click","keydown"],os=class{constructor(s){this.page=s}page;#e=new c.f({link:"loading",digests:{},sections:{}});#s=new es;#a=new AbortController;#i=-1/0;get=this.#e.get;subscribe=this.#e.subscribe;start(){let s=new AbortController,a=()=>{this.#i=performance.now()};for(let i of ns)document.addEventListener(i,a,{capture:!0,signal:s.signal});document.addEventListener("visibilitychange",()=>document.hidden||this.restart(),{signal:s.signal}),document.addEventListener("freeze",()=>this.#a.abort(),{signal:s.signal}),document.addEventListener("resume",this.restart,{signal:s.signal});let t=[this.#s.join(i=>this.#t(i),this.restart),this.page.sessions.subscribe(a),this.page.language.subscribe(this.restart),this.page.onReconnect(()=>this.get().link==="offline"&&this.restart())];return this.restart(),()=>{s.abort(),this.#a.abort();for(let i of t)i()}}restart=()=>{this.#a.abort();let{signal:s}=this.#a=new AbortController;this.#o(s).catch(a=>s.aborted||console.error(`[${e.O}]`,a))};async#o(s){let a=this.get(),t=await this.#n(!1,s);if(this.get()===a&&this.#t(t),await this.#s.count()>as)return this.#r(!1,s);await this.#s.alone(()=>this.#r(!0,s),s)}async#r(s,a){for(let t=Y;;){let{link:i}=this.get();i==="offline"?await G(t,a):s||await this.#l(a),t=i==="offline"?Math.min(t*2,ss):Y,this.#t(await this.#n(s&&i==="online",a)),s&&this.#s.tell(this.get())}}async#l(s){let a=performance.now()+rs,t=()=>!document.hidden&&performance.now()<=this.#i+ts;do await G(is,s);while(!s.aborted&&performance.now()<a&&!t())}async#n(s,a){let{digests:t,sections:i}=this.get(),r=document.hidden?void 0:this.page.language.get(),n=await(0,e.Da)(this.page,"watch",{known:t,hold:s,language:r},a).catch(()=>{});return a.throwIfAborted(),n?{link:"online",digests:n.digests,sections:{...i,...n.sections}}:{...this.get(),link:"offline"}}#t({link:s,digests:a,sections:t}){let i=this.get(),r=Object.keys(a).map(n=>[n,(a[n]===i.digests[n]?i.sections:t)[n]]);this.#e.set({link:s,digests:a,sections:Object.fromEntries(r)})}};function G(s,a){return new Promise(t=>{let i=()=>t(clearTimeout(r)),r=setTimeout(()=>t(a.removeEventListener("abort",i)),s);a.addEventListener("abort",i,{once:!0})})}var b=()=>fetchPiece("./surfaces-PFZTUCE2.js","./client.surfaces.js"),ls=(0,c.l)(async()=>(await b()).ApprovalCard),cs=(0,c.l)(async()=>(await b()).DispatchCard),ds=(0,c.l)(async()=>(await b()).MessageCard),J=(0,c.l)(async()=>(await b()).PlanCard),ps=(0,c.l)(async()=>(await b()).SettingsCard),us=(0,c.l)(async()=>(await b()).ContinueStrip),xs=(0,c.l)(async()=>(await b()).HandoffStrip);function hs({sessionId:s}){return(0,e.da)(({sections:a})=>a.interruptions?.some(t=>t.sessionId===s))&&(0,y.jsx)(us,{sessionId:s})}function gs({sessionId:s}){return(0,e.da)(({sections:{offers:a,handoffs:t}})=>a?.[s]!==void 0||t?.some(({from:i})=>i===s))&&(0,y.jsx)(xs,{sessionId:s})}function fs({id:s}){return oe(s)!=="presence"}function X(s){Ze(s,a=>{let t={page:a,feed:new os(a),memory:new c.g},i=t.memory.keepUnsent(),r=n=>o=>(0,y.jsx)(e.Y.Provider,{value:t,children:(0,y.jsx)(n,{...o})});return a.mount({css:[Je,Xe,he,le,xe,Ke,Qe].join(`
`),SettingsCard:r(ps),BoardButton:r(ue),SessionActions:r(ge),strips:{continue:r(hs),handoff:r(gs)},tools:{dispatch_task:r(cs),dispatch_plan:r(J),add_tasks:r(J)},messages:{shows:fs,Card:r(ds)},approvals:{shows:n=>(0,c.a)(n)||(0,c.d)(n,t.feed.get())!==void 0,onChange:n=>(0,c.e)(t.feed,n),Card:r(ls)}}),[i,me(t),ce(t),(0,c.k)(t),(0,K.b)(t),t.feed.start()]})}
},"./chunk-XCVW4VR5.js"(module,require,fetchPiece){var f=Object.defineProperty;var m=Object.getOwnPropertyDescriptor;var c=Object.getOwnPropertyNames;var u=Object.prototype.hasOwnProperty;var b=(e,t)=>{for(var r in t)f(e,r,{get:t[r],enumerable:!0})},w=(e,t,r,o)=>{if(t&&typeof t=="object"||typeof t=="function")for(let s of c(t))!u.call(e,s)&&s!==r&&f(e,s,{get:()=>t[s],enumerable:!(o=m(t,s))||o.enumerable});return e};var I=e=>w(f({},"__esModule",{value:!0}),e);var k={};b(k,{a:()=>i,b:()=>g});module.exports=I(k);var d=require("./chunk-W2A23WIL.js");function i({page:e,feed:t},r,o){for(let s of t.get().sections.approvals?.filter(a=>(0,d.K)(a,r))??[]){let a=e.approvals.get().get(s.sessionId);a?.tool===s.tool&&a.callId===s.callId&&a.answer(o&&s.tool==="merge_task")}}function g(e){let t=new Set;return e.feed.subscribe(()=>{let{tasks:r=[],plans:o=[]}=e.feed.get().sections,[s,a]=[t,[...r,...o]];t=new Set(a.filter(({merge:l})=>l?.state==="merging").map(({id:l})=>l));for(let{id:l,merge:n}of a.filter(p=>s.has(p.id)))n?.state==="merged"?i(e,l,!0):n?.state==="unmerged"&&n.publication?.isCurrent&&i(e,l,!1)})}
},"./chunk-W2A23WIL.js"(module,require,fetchPiece){var j=Object.defineProperty;var Bt=Object.getOwnPropertyDescriptor;var Rt=Object.getOwnPropertyNames;var Ft=Object.prototype.hasOwnProperty;var Ht=(e,t)=>{for(var n in t)j(e,n,{get:t[n],enumerable:!0})},Wt=(e,t,n,s)=>{if(t&&typeof t=="object"||typeof t=="function")for(let o of Rt(t))!Ft.call(e,o)&&o!==n&&j(e,o,{get:()=>t[o],enumerable:!(s=Bt(t,o))||s.enumerable});return e};var Et=e=>Wt(j({},"__esModule",{value:!0}),e);var gn={};Ht(gn,{$:()=>ke,A:()=>ue,Aa:()=>Tt,B:()=>A,Ba:()=>xt,C:()=>de,Ca:()=>Ce,D:()=>he,Da:()=>St,E:()=>ce,Ea:()=>At,F:()=>pe,Fa:()=>k,G:()=>je,Ga:()=>Ot,H:()=>ze,Ha:()=>W,I:()=>Ue,Ia:()=>xe,J:()=>Se,Ja:()=>Mt,K:()=>Ae,Ka:()=>Lt,L:()=>E,La:()=>Pt,M:()=>Dt,Ma:()=>Nt,N:()=>be,Na:()=>Oe,O:()=>H,Oa:()=>Me,P:()=>st,Pa:()=>It,Q:()=>ot,R:()=>at,S:()=>$e,T:()=>Te,U:()=>fe,V:()=>me,W:()=>Qe,X:()=>Xe,Y:()=>ge,Z:()=>b,_:()=>O,a:()=>Ye,aa:()=>F,b:()=>_e,ba:()=>Ze,c:()=>Ke,ca:()=>et,d:()=>Je,da:()=>M,e:()=>Ve,ea:()=>ye,f:()=>Ge,fa:()=>we,g:()=>f,ga:()=>ve,h:()=>K,ha:()=>tt,i:()=>J,ia:()=>nt,j:()=>V,ja:()=>rt,k:()=>G,ka:()=>it,l:()=>Q,la:()=>lt,m:()=>Ee,ma:()=>ut,n:()=>qe,na:()=>dt,o:()=>X,oa:()=>ht,p:()=>Z,pa:()=>ct,q:()=>ee,qa:()=>pt,r:()=>te,ra:()=>ft,s:()=>ne,sa:()=>mt,t:()=>se,ta:()=>gt,u:()=>oe,ua:()=>kt,v:()=>ae,va:()=>yt,w:()=>re,wa:()=>wt,x:()=>R,xa:()=>vt,y:()=>ie,ya:()=>bt,z:()=>le,za:()=>$t});module.exports=Et(gn);var w=require("react"),L=require("react"),Ct=require("react/jsx-runtime"),T=require("react"),y=require("react/jsx-runtime"),q=require("react"),P=require("react/jsx-runtime"),qt=(e=>typeof require<"u"?require:typeof Proxy<"u"?new Proxy(e,{get:(t,n)=>(typeof require<"u"?require:t)[n]}):e)(function(e){if(typeof require<"u")return require.apply(this,arguments);throw Error('Dynamic require of "'+e+'" is not supported')}),I,jt={lang:void 0,message:void 0,abortEarly:void 0,abortPipeEarly:void 0};function z(e){return!e&&!I?jt:{lang:e?.lang??I?.lang,message:e?.message,abortEarly:e?.abortEarly??I?.abortEarly,abortPipeEarly:e?.abortPipeEarly??I?.abortPipeEarly}}var zt;function Ut(e){return zt?.get(e)}var Yt;function _t(e){return Yt?.get(e)}var Kt;function Jt(e,t){return Kt?.get(e)?.get(t)}function S(e){let t=typeof e;return t==="string"?`"${e}"`:t==="number"||t==="bigint"||t==="boolean"?`${e}`:t==="object"||t==="function"?(e&&Object.getPrototypeOf(e)?.constructor?.name)??"null":t}function c(e,t,n,s,o){let a=o&&"input"in o?o.input:n.value,r=o?.expected??e.expects??null,u=o?.received??S(a),l={kind:e.kind,type:e.type,input:a,expected:r,received:u,message:`Invalid ${t}: ${r?`Expected ${r} but r`:"R"}eceived ${u}`,requirement:e.requirement,path:o?.path,issues:o?.issues,lang:s.lang,abortEarly:s.abortEarly,abortPipeEarly:s.abortPipeEarly},d=e.kind==="schema",h=o?.message??e.message??Jt(e.reference,l.lang)??(d?_t(l.lang):null)??s.message??Ut(l.lang);h!==void 0&&(l.message=typeof h=="function"?h(l):h),d&&(n.typed=!1),n.issues?n.issues.push(l):n.issues=[l]}function Vt(e,t){return e===t||Number.isNaN(e)&&Number.isNaN(t)}function Gt(e,t){return Object.prototype.hasOwnProperty.call(e,t)&&t!=="__proto__"&&t!=="prototype"&&t!=="constructor"}function U(e,t){let n=[...new Set(e)];return n.length>1?`(${n.join(` ${t} `)})`:n[0]??"never"}function p(e){return e["~standard"]={version:1,vendor:"valibot",validate:t=>e["~run"]({value:t},z())},e}var Pe=class extends Error{constructor(e){super(e[0].message),this.name="ValiError",this.issues=e}};function K(e,t){return{kind:"validation",type:"min_value",reference:K,async:!1,expects:`>=${e instanceof Date?e.toJSON():S(e)}`,requirement:e,message:t,"~run"(n,s){return n.typed&&!(n.value>=this.requirement)&&c(this,"value",n,s,{received:n.value instanceof Date?n.value.toJSON():S(n.value)}),n}}}function J(e,t){return{kind:"transformation",type:"parse_json",reference:J,config:e,message:t,async:!1,"~run"(n,s){try{n.value=JSON.parse(n.value,this.config?.reviver)}catch(o){if(o instanceof Error)c(this,"JSON",n,s,{received:`"${o.message}"`}),n.typed=!1;else throw o}return n}}}function V(){return{kind:"transformation",type:"readonly",reference:V,async:!1,"~run"(e){return e}}}function G(e,t){return{kind:"validation",type:"regex",reference:G,async:!1,expects:`${e}`,requirement:e,message:t,"~run"(n,s){return n.typed&&!this.requirement.test(n.value)&&c(this,"format",n,s),n}}}function Q(e){return{kind:"transformation",type:"transform",reference:Q,async:!1,operation:e,"~run"(t){return t.value=this.operation(t.value),t}}}var Y={abortEarly:!0};function Ee(e,t){let n=e["~run"]({value:t},Y).issues;if(n)throw new Pe(n)}function Ne(e,t,n){return typeof e.fallback=="function"?e.fallback(t,n):e.fallback}function qe(e,t){return p({...e,fallback:t,"~run"(n,s){let o=e["~run"](n,s);return o.issues?{typed:!0,value:Ne(this,o,s)}:o}})}function De(e,t,n){return typeof e.default=="function"?e.default(t,n):e.default}function X(e,t){return!e["~run"]({value:t},Y).issues}function Z(e,t){return p({kind:"schema",type:"array",reference:Z,expects:"Array",async:!1,item:e,message:t,"~run"(n,s){let o=n.value;if(Array.isArray(o)){n.typed=!0,n.value=[];for(let a=0;a<o.length;a++){let r=o[a],u=this.item["~run"]({value:r},s);if(u.issues){let l={type:"array",origin:"value",input:o,key:a,value:r};for(let d of u.issues)d.path?d.path.unshift(l):d.path=[l],n.issues?.push(d);if(n.issues||(n.issues=u.issues),s.abortEarly){n.typed=!1;break}}u.typed||(n.typed=!1),n.value.push(u.value)}}else c(this,"type",n,s);return n}})}function ee(e){return p({kind:"schema",type:"boolean",reference:ee,expects:"boolean",async:!1,message:e,"~run"(t,n){return typeof t.value=="boolean"?t.typed=!0:c(this,"type",t,n),t}})}function te(e,t){return p({kind:"schema",type:"custom",reference:te,expects:"unknown",async:!1,check:e,message:t,"~run"(n,s){return this.check(n.value)?n.typed=!0:c(this,"type",n,s),n}})}function ne(e,t){return p({kind:"schema",type:"exact_optional",reference:ne,expects:e.expects,async:!1,wrapped:e,default:t,"~run"(n,s){return this.wrapped["~run"](n,s)}})}function se(e){return p({kind:"schema",type:"function",reference:se,expects:"Function",async:!1,message:e,"~run"(t,n){return typeof t.value=="function"?t.typed=!0:c(this,"type",t,n),t}})}function oe(e,t){return p({kind:"schema",type:"literal",reference:oe,expects:S(e),async:!1,literal:e,message:t,"~run"(n,s){return Vt(n.value,this.literal)?n.typed=!0:c(this,"type",n,s),n}})}function ae(e,t,n){return p({kind:"schema",type:"map",reference:ae,expects:"Map",async:!1,key:e,value:t,message:n,"~run"(s,o){let a=s.value;if(a instanceof Map){s.typed=!0,s.value=new Map;for(let[r,u]of a){let l=this.key["~run"]({value:r},o);if(l.issues){let h={type:"map",origin:"key",input:a,key:r,value:u};for(let i of l.issues)i.path?i.path.unshift(h):i.path=[h],s.issues?.push(i);if(s.issues||(s.issues=l.issues),o.abortEarly){s.typed=!1;break}}let d=this.value["~run"]({value:u},o);if(d.issues){let h={type:"map",origin:"value",input:a,key:r,value:u};for(let i of d.issues)i.path?i.path.unshift(h):i.path=[h],s.issues?.push(i);if(s.issues||(s.issues=d.issues),o.abortEarly){s.typed=!1;break}}(!l.typed||!d.typed)&&(s.typed=!1),s.value.set(l.value,d.value)}}else c(this,"type",s,o);return s}})}function re(e){return p({kind:"schema",type:"number",reference:re,expects:"number",async:!1,message:e,"~run"(t,n){return typeof t.value=="number"&&!isNaN(t.value)?t.typed=!0:c(this,"type",t,n),t}})}function R(e,t){return p({kind:"schema",type:"object",reference:R,expects:"Object",async:!1,entries:e,message:t,"~run"(n,s){let o=n.value;if(o&&typeof o=="object"){n.typed=!0,n.value={};for(let a in this.entries){let r=this.entries[a],u=a in o;if(u||(r.type==="exact_optional"||r.type==="optional"||r.type==="nullish")&&r.default!==void 0){let l=u?o[a]:De(r),d=r["~run"]({value:l},s);if(d.issues){let h={type:"object",origin:"value",input:o,key:a,value:l};for(let i of d.issues)i.path?i.path.unshift(h):i.path=[h],n.issues?.push(i);if(n.issues||(n.issues=d.issues),s.abortEarly){n.typed=!1;break}}d.typed||(n.typed=!1),n.value[a]=d.value}else if(r.fallback!==void 0)n.value[a]=Ne(r);else if(r.type!=="exact_optional"&&r.type!=="optional"&&r.type!=="nullish"&&(c(this,"key",n,s,{input:void 0,expected:`"${a}"`,path:[{type:"object",origin:"key",input:o,key:a,value:o[a]}]}),s.abortEarly))break}}else c(this,"type",n,s);return n}})}function ie(e,t){return p({kind:"schema",type:"optional",reference:ie,expects:`(${e.expects} | undefined)`,async:!1,wrapped:e,default:t,"~run"(n,s){return n.value===void 0&&(this.default!==void 0&&(n.value=De(this,n,s)),n.value===void 0)?(n.typed=!0,n):this.wrapped["~run"](n,s)}})}function le(e,t){return p({kind:"schema",type:"picklist",reference:le,expects:U(e.map(S),"|"),async:!1,options:e,message:t,"~run"(n,s){return this.options.includes(n.value)?n.typed=!0:c(this,"type",n,s),n}})}function ue(e,t,n){return p({kind:"schema",type:"record",reference:ue,expects:"Object",async:!1,key:e,value:t,message:n,"~run"(s,o){let a=s.value;if(a&&typeof a=="object"){s.typed=!0,s.value={};for(let r in a)if(Gt(a,r)){let u=a[r],l=this.key["~run"]({value:r},o);if(l.issues){let h={type:"object",origin:"key",input:a,key:r,value:u};for(let i of l.issues)i.path=[h],s.issues?.push(i);if(s.issues||(s.issues=l.issues),o.abortEarly){s.typed=!1;break}}let d=this.value["~run"]({value:u},o);if(d.issues){let h={type:"object",origin:"value",input:a,key:r,value:u};for(let i of d.issues)i.path?i.path.unshift(h):i.path=[h],s.issues?.push(i);if(s.issues||(s.issues=d.issues),o.abortEarly){s.typed=!1;break}}(!l.typed||!d.typed)&&(s.typed=!1),l.typed&&(s.value[l.value]=d.value)}}else c(this,"type",s,o);return s}})}function A(e){return p({kind:"schema",type:"string",reference:A,expects:"string",async:!1,message:e,"~run"(t,n){return typeof t.value=="string"?t.typed=!0:c(this,"type",t,n),t}})}function de(e,t){return p({kind:"schema",type:"tuple",reference:de,expects:"Array",async:!1,items:e,message:t,"~run"(n,s){let o=n.value;if(Array.isArray(o)){n.typed=!0,n.value=[];for(let a=0;a<this.items.length;a++){let r=o[a],u=this.items[a]["~run"]({value:r},s);if(u.issues){let l={type:"array",origin:"value",input:o,key:a,value:r};for(let d of u.issues)d.path?d.path.unshift(l):d.path=[l],n.issues?.push(d);if(n.issues||(n.issues=u.issues),s.abortEarly){n.typed=!1;break}}u.typed||(n.typed=!1),n.value.push(u.value)}}else c(this,"type",n,s);return n}})}function Ie(e){let t;if(e)for(let n of e)if(t)for(let s of n.issues)t.push(s);else t=n.issues;return t}function he(e,t){return p({kind:"schema",type:"union",reference:he,expects:U(e.map(n=>n.expects),"|"),async:!1,options:e,message:t,"~run"(n,s){let o,a,r;for(let u of this.options){let l=u["~run"]({value:n.value},s);if(l.typed)if(l.issues)a?a.push(l):a=[l];else{o=l;break}else r?r.push(l):r=[l]}if(o)return o;if(a){if(a.length===1)return a[0];c(this,"type",n,s,{issues:Ie(a)}),n.typed=!0}else{if(r?.length===1)return r[0];c(this,"type",n,s,{issues:Ie(r)})}return n}})}function ce(){return p({kind:"schema",type:"unknown",reference:ce,expects:"unknown",async:!1,"~run"(e){return e.typed=!0,e}})}function pe(e,t,n){return p({kind:"schema",type:"variant",reference:pe,expects:"Object",async:!1,key:e,options:t,message:n,"~run"(s,o){let a=s.value;if(a&&typeof a=="object"){let r,u=0,l=this.key,d=[],h=(i,x)=>{for(let C of i.options){if(C.type==="variant")h(C,new Set(x).add(C.key));else{let Le=!0,N=0;for(let g of x){let D=C.entries[g];if(g in a?D["~run"]({typed:!1,value:a[g]},Y).issues:D.type!=="exact_optional"&&D.type!=="optional"&&D.type!=="nullish"){Le=!1,l!==g&&(u<N||u===N&&g in a&&!(l in a))&&(u=N,l=g,d=[]),l===g&&d.push(C.entries[g].expects);break}N++}if(Le){let g=C["~run"]({value:a},o);(!r||!r.typed&&g.typed)&&(r=g)}}if(r&&!r.issues)break}};if(h(this,new Set([this.key])),r)return r;c(this,"type",s,o,{input:a[l],expected:U(d,"|"),path:[{type:"object",origin:"value",input:a,key:l,value:a[l]}]})}else c(this,"type",s,o);return s}})}function je(e,t,n){let s=e["~run"]({value:t},z(n));if(s.issues)throw new Pe(s.issues);return s.value}function ze(...e){return p({...e[0],pipe:e,"~run"(t,n){for(let s of e)if(s.kind!=="metadata"){if(t.issues&&(s.kind==="schema"||s.kind==="transformation")){t.typed=!1;break}(!t.issues||!n.abortEarly&&!n.abortPipeEarly)&&(t=s["~run"](t,n))}return t}})}function Ue(e,t,n){let s=e["~run"]({value:t},z(n));return{typed:s.typed,success:!s.issues,output:s.value,issues:s.issues}}function Ye(e){return JSON.stringify(e).replace(/<(?=[/!?\p{L}])|[\u0085\u2028\u2029]/gu,t=>`\\u${t.charCodeAt(0).toString(16).padStart(4,"0")}`)}function _e(e,...t){let n=(o="")=>o.normalize("NFKC").toLowerCase(),s=n(e).trim();return!s||t.some(o=>n(o).includes(s))}function Ke(e){return new Date(e).toISOString()}function Je(e){return new Date(e).toLocaleString("sv")}function Ve(e){return Array.from(crypto.getRandomValues(new Uint8Array(e)),t=>t.toString(16).padStart(2,"0")).join("")}function Ge(e){let t=e>0&&e<.1?{maximumSignificantDigits:2}:{};return e.toLocaleString("en",{style:"currency",currency:"USD",...t})}function f(e,t){return`${e.toLocaleString("en")} ${t}${e===1?"":"s"}`}var Qt={blocked:"等你处理",interrupted:"已中断",paused:"已暂停",failed:"失败",running:"运行中",queued:"排队中",waiting:"等待中",completed:"已完成",cancelled:"已取消"},Xt={proved:{en:"the check fails without this change",zh:"去掉这项改动后检查不通过"},exercised:{en:"the check reads this code",zh:"检查会读取这些代码"},none:{en:"the check does not load this code",zh:"检查不会加载这些代码"},"not-needed":{en:"no code changed",zh:"没有改动代码"}},Be={open:{en:"open",zh:"未解决"},sent:{en:"with its worker",zh:"已交给执行会话"},mended:{en:"changed, and not raised again",zh:"已修改，未再提出"},withdrawn:{en:"withdrawn after the worker's reply",zh:"执行会话答复后已撤回"}};function Re(e){return Xt[e]}var Fe={en:{requests:"Your own words, carried over",task:"Open task",plan:"The plan that you approved",goal:"Unfinished goal",todos:"Open todos",tasks:"Tasks that report here",stopped:"Stopped by the handoff",reminders:"Reminders that moved here",leftOut:"Not everything fitted. The agent can read the rest with read_handoff.",exact:"Exact text"},zh:{requests:"你的原话",task:"未完成的任务",plan:"你批准的计划",goal:"未完成的目标",todos:"未完成的待办",tasks:"向此会话报告的任务",stopped:"因交接而停止",reminders:"已转到此会话的提醒",leftOut:"部分内容未能放入，智能体可用 read_handoff 读取。",exact:"完整原文"}};function fe({names:e,more:t}){return e.join(", ")+(t>0?` and ${t} more`:"")}function me({names:e,more:t}){return e.join("、")+(t>0?` 及另外 ${t} 个`:"")}function Zt(e){return{en:e("en"),zh:e("zh")}}function Qe(e){return Zt(()=>e)}function Xe(e){return{en:`this DSH has no usable ${new Intl.ListFormat("en",{type:"disjunction"}).format(e)}`,zh:`此 DSH 没有可用的 ${e.join("、")}`}}var en={messages:{title:"Commit message",by:{person:"By you",leader:"By the Leader",worker:"By the worker",title:"The task’s title"},edit:"Edit",label:e=>`Commit message of “${e}”`,save:"Save the message",cancel:"Cancel",reset:"Remove yours"},target:"Target branch",tryout:{open:"Try it",openAnyway:"Try it as it is",preparing:"Preparing a checkout…",title:"Try-outs",states:{preparing:"Preparing",ready:"Ready",failed:"Failed",stays:"Kept",removing:"Removing"},stays:"You changed this checkout, so it has stayed. Its changes are in no plan.",apart:"It is no part of the plan, and goes with the plan unless you change it.",remove:"Remove",keep:"Keep",confirm:"The checkout is deleted for good, with all that you changed in it.",confirmRemove:"Delete the checkout"},publish:{title:"Publish",open:"Publish…",openUpdate:"Update the pull request…",hint:e=>`Publish proposes this work for ${e} as a pull request.`,publishing:"Publishing. You can close this while the check runs.",looking:"Asking the remote…",remote:"Remote",branch:"Branch",destination:(e,t,n)=>n?`These commits are added to ${e}, which is proposed for ${t}, at:`:`These commits are put on top of ${t}, checked, and pushed as ${e} to:`,staysPut:"Your checkout and your branches do not move.",commits:e=>`Commits (${e})`,theirs:e=>`Commits by others (${e})`,theirsHint:"Others have pushed to this branch. Publishing takes their commits in, and the checks then run their code on this machine.",prTitle:"Title",body:"Description",draft:"Open it as a draft",confirm:"Publish",confirmAnyway:"Publish despite the doubts",confirmTheirs:"Take in their commits and publish",tags:{publishing:"Publishing…",published:"Published",closed:"Pull request closed",behind:"Has unpublished work",refused:"Not published"},link:"Pull request",linkToOpen:"Create the pull request",pushedAs:(e,t)=>`${t} on ${e}`,look:"See if it is merged",notMerged:"It is not merged yet.",mergedEarlier:"That pull request is merged. Publishing the later work opens a new one."}},tn={messages:{title:"提交说明",by:{person:"由你撰写",leader:"由 Leader 撰写",worker:"由执行会话撰写",title:"任务标题"},edit:"编辑",label:e=>`“${e}”的提交说明`,save:"保存提交说明",cancel:"取消",reset:"删除你写的说明"},target:"目标分支",tryout:{open:"试用",openAnyway:"仍然试用",preparing:"正在准备检出目录…",title:"试用目录",states:{preparing:"准备中",ready:"已就绪",failed:"失败",stays:"已保留",removing:"正在删除"},stays:"你修改过这个检出目录，因此它被保留。其中的改动不属于任何计划。",apart:"它不属于该计划；如果你没有修改它，它会随计划一起删除。",remove:"删除",keep:"保留",confirm:"该检出目录及你在其中的全部改动将被永久删除。",confirmRemove:"确认删除"},publish:{title:"发布",open:"发布…",openUpdate:"更新拉取请求…",hint:e=>`发布会把这些改动作为拉取请求提交给 ${e}。`,publishing:"正在发布。检查运行期间可以关闭此窗口。",looking:"正在查询远程仓库…",remote:"远程仓库",branch:"分支",destination:(e,t,n)=>n?`这些提交将追加到 ${e}（目标为 ${t}），地址：`:`这些提交将放到 ${t} 之上，通过检查后以 ${e} 分支推送到：`,staysPut:"你的检出目录和分支保持不变。",commits:e=>`提交（${e}）`,theirs:e=>`他人的提交（${e}）`,theirsHint:"其他人向该分支推送了提交。发布会并入这些提交，检查随后会在本机运行他们的代码。",prTitle:"标题",body:"描述",draft:"以草稿形式创建",confirm:"发布",confirmAnyway:"虽有疑点，仍然发布",confirmTheirs:"并入他人的提交并发布",tags:{publishing:"正在发布…",published:"已发布",closed:"拉取请求已关闭",behind:"有未发布的改动",refused:"发布未成功"},link:"拉取请求",linkToOpen:"去创建拉取请求",pushedAs:(e,t)=>`${e} 上的 ${t}`,look:"查看是否已合并",notMerged:"尚未合并。",mergedEarlier:"该拉取请求已合并。发布之后的改动会新建一个拉取请求。"}},v=e=>e.toLocaleString("en"),B=e=>_(e.map(t=>`“${t}”`)),_=e=>new Intl.ListFormat("en").format(e),nn={peers:["Peers","Sessions in one folder message each other, and keep out of each other’s files."],leader:["Leader","One session hands briefs to workers and collects their reports."],resume:["Continue","Offers to carry on work that a crash or a restart cut off."],handoff:["Handoff","Moves work to a fresh session when the context fills up."],notify:["Browser notifications","One for each new thing that needs you, and for each finished plan. It holds no conversation text."],autoClaim:["Claim files on write","A session holds what it writes until its turn or task ends."],claimMinutes:["Minutes until a claim ends","Counted while its holder is inactive."],keepChanges:["Keep copies of uncommitted work","Records who changed each file, so that lost work can be restored."],keepMegabytes:["Megabytes of copies","For each repository. The oldest versions go first."],allowedPairs:["Allowed pairs","With no pair here, all sessions in a folder may write to each other."],maxWorkers:["Tasks at once","For each Leader. The rest wait."],workerPreset:["Preset of new workers","Never the Leader’s own."],workerModel:["Model of new workers","A plan or a task can name another."],retryModel:["Model for a last try","It takes over a task that has failed its check twice."],reviewPlans:["Review each plan","A fresh session reads a plan’s changes before you do."],reviewerModel:["Model of the reviewer","The plan’s card names it."],reportMaxChars:["Length of a report","In characters. The middle of a longer one is left out."],checkSeconds:["Time limit of a check","In seconds."],quietMinutes:["Report a silent worker after","In minutes. A command that is still running is no silence."],tokenBudget:["Token budget of a task","For a task that names none. It pauses there. 0 is no budget."],keepDays:["Days to keep leftovers","Copies of uncommitted work, files left out of a merge, check logs and spare checkouts."],workspaceRoots:["Folders for new workspaces","One a line. A Leader can create workspaces only inside these."],allowTools:["Other tools for a Leader","A Leader only gives out work, unless it has one of these."],writeTools:["Leader tools that need approval","A tool without a tick runs without asking you."],fullAccessPresets:["Permission presets that skip approval","A Leader under one of these is never asked."],autoTrigger:["Let the agent hand off","When a handoff is due, the agent wraps up and does it without asking."],triggerRatio:["Due at this share of the context","Such as 0.65 or 65%."],triggerTokens:["Also due at this many tokens","0 turns this off."],minTurns:["Turns before one is due","A younger session is left alone."],cooldownMs:["Pause after a handoff","In milliseconds."],handoffMaxChars:["Length of the summary","In characters."],handoffCarryChars:["Length of what is carried","In characters: your requests, open todos and changed files."],handoffsPerHour:["Handoffs an hour","For one line of work. Your own do not count."],handoffsPerDay:["Handoffs a day","For one line of work. Your own do not count."]},sn={locale:"en",untitled:"Untitled session",cannotOpen:"This session cannot be opened. It may be archived or gone.",copyId:"Copy session id",copied:"Copied",close:"Close",dismiss:"Dismiss",loading:"Loading…",showAll:"Show all",showLess:"Show less",more:e=>`and ${e} more`,ago(e){return e<60?e<1?"just now":`${e} min ago`:e<1440?`${Math.floor(e/60)} h ago`:`${Math.floor(e/1440)} d ago`},duration(e){let t=Math.max(0,Math.round(e/1e3)),n=Math.floor(t/60);return n<60?n<1?`${t} s`:`${n} min`:`${Math.floor(n/60)} h ${n%60} min`},context:{label:"Context in use",tokens:e=>`${e} tokens`,of:(e,t)=>`${e} of ${t} tokens`},lineStatus:{waiting:"Waits for you",interrupted:"Interrupted",failed:"Last turn failed",running:"Running",idle:"Idle",offline:"Not loaded"},taskStatus:{blocked:"Waits for you",paused:"Paused",interrupted:"Interrupted",failed:"Failed",running:"Running",queued:"Queued",waiting:"Waiting",completed:"Completed",cancelled:"Cancelled"},noAnswer:"DSH did not answer. Check that it is running, then try again.",problems:{offline:"DSH is not answering",offlineHint:"What you see may be out of date. The page reconnects by itself.",retry:"Try now",fault:"The plugin cannot work in this process.",settings:"Check the settings file",wrongValue:e=>`${e} has a wrong value, which is not used.`,unknownKey:e=>`There is no setting “${e}”.`,noMapping:"The plugin’s section must be a mapping, such as “peers: false”.",recent:"The plugin ran into a problem",notDone:"That did not work",stoodDown:"Not every feature can run on this DSH",standsDown:(e,t)=>`${e} is off. It needs ${_(t)}, which this DSH lacks or has changed. Run /coordination-doctor for details.`,pageChanged:"Part of the plugin’s page is off",gaps:e=>`It needs ${_(e)}, which this DSH’s page lacks or has changed. The rest works.`},settings:{readOnly:"These settings cannot be changed from this page. Edit the settings file on the machine that runs DSH.",count:e=>e===1?"1 setting":`${e} settings`,reset:"Reset",unsaved:"DSH did not save this. Check that its settings file is valid and writable.",add:"Add",unknownName:"not found",otherTool:"A tool of another plugin",noSuchTool:e=>`No plugin offers a tool named “${e}” at present.`,firstSession:"One session",secondSession:"The other",mostMessages:"Most messages",messages:e=>`up to ${f(e,"message")}`,removePair:"Remove this pair",noModel:"None",leadersModel:"The Leader’s",defaultPreset:"DSH’s default",fields:nn,comma:e=>`Did you mean ${e}? Write a fraction with a point. Nothing was saved.`,expects:{range:(e,t)=>`Enter a whole number from ${v(e)} to ${v(t)}.`,byKey:{quietMinutes:"Enter a number of minutes above 0 and up to 10,080, which is a week.",claimMinutes:"Enter a number of minutes above 0 and up to 10,080, which is a week."},byKind:{toggle:"The stored value is neither true nor false.",number:"Enter a number.",share:"Enter a share above 0 and up to 1, such as 0.65 or 65%.",names:"The stored value is not a list of these names. Tick the ones that you want.",folders:"Each folder must be an absolute path, or start with ~.",pairs:"A pair needs two sessions, and a number of messages from 1 to 100.",preset:"Choose a preset.",model:"Choose a model."}}},resume:{title:"A restart cut this session off",continue:"Continue",continuing:"Continuing…",calls:{unknown:"Outcome unknown:",approvals:"Waited for approval:",jobs:"Background job cut off:",questions:"Not answered:",notStarted:"Never started:"},failed:e=>`Its last try to go on failed: ${e}`,reply:"The agent was working on its next step. No tool was running.",subagents:e=>e===1?"1 subagent was cut off. Continue lets the agent resume it.":`${e} subagents were cut off. Continue lets the agent resume them.`,background:"Work in the background was cut off.",queued:"You had queued this. It runs before anything that you write now.",attachmentOnly:"An attachment",drop:"Drop",lostMessage:"The last message was cut off before it was recorded.",waiting:e=>`${e} waiting ${e===1?"message":"messages"} will also run.`},handoff:{due:"The context is filling up",explanation:"A fresh session can take over, with a summary and your own requests. This one then stops.",next:"What to do next (optional)",preview:"Preview the package",handOff:"Hand off",notNow:"Not now",movedTo:"Handed off to",moveDraft:"Take my draft there",movedHint:"The work goes on there. Writing here starts a new line of work.",earlier:"Open the session that handed off to this one",later:"Open the session that took over"},cards:{kinds:{peer:"Peer message",brief:"Task brief",report:"Task report",notice:"Task update",handoff:"Handoff package",check:"Failed check"},from:{peer:"Message from",brief:"Task from",report:"Report from",notice:"Update from",handoff:"Handoff from",check:"Check set by"},headings:{review:"Work to review",findings:"The reviewer’s findings","no-test":"A test is missing",message:"The commit message was refused"},notYou:"Another agent, not you",notice:"Notice from the plugin",byPlugin:"The plugin, not you",check:"Check",setup:"Set-up",teardown:"Teardown",folder:"Folder",paths:"Claimed for the task",after:"Starts after",worktree:"Own checkout",cancelledWithIt:"Cancelled with it",dispatch:"Dispatched task",taskFor:"Task for",taskForNew:"Task for a new session",cutOff:"Cut off",fromYou:"From you, on the board",yourWords:"Your own words",rejected:"You rejected this.",notDispatched:"Not dispatched",brief:"Brief",package:Fe.en},evidence:{title:"Evidence",source:"from the log and git, not from the worker’s words",verdicts:{passed:"Check passed",doubtful:"Doubtful",failed:"Check failed",unchecked:"Unchecked"},check:"Check, run by the plugin",files:"Changed files",leftOut:"Left out of the commit",checkOfMerge:"Check, run on the merged result",usage:(e,t,n,s)=>`${f(e,"request")}. Tokens: ${t} in, ${n} cached, ${s} out.`,cost:e=>`That is about ${e} at list prices.`,wholeOutput:"All of the output:",commands:"Commands",lastCommands:(e,t)=>`The last ${e} of ${t} commands`,none:"None"},proof:{title:"Proof",of:e=>Re(e).en.replace(/^./,t=>t.toUpperCase()),kinds:{refactor:"Refactoring",research:"Research"},absent:"Nothing was proved"},reviewer:{title:"Reviewer",hint:"a model’s reading, which approves nothing",states:{due:"A reviewer follows",reading:"Being reviewed",done:"Reviewed",outdated:"Only reviewed earlier",missing:"No review",skipped:"Review skipped"},counts:(e,t)=>[e>0&&`${e} blocking`,t>0&&f(t,"note")].filter(Boolean).join(", "),skip:"Skip review",severities:{blocking:"Blocking",note:"Note"},fate:e=>Be[e].en,whole:"On the whole",reply:"The worker replied",nothing:"It found nothing.",missing:e=>e?"The work as it is now has no review.":"There is no review.",notRead:e=>`The reviewer was not shown: ${fe(e)}.`,settled:e=>`${f(e,"finding")} settled with the workers`},board:{title:"Board",withCount:e=>`Board: ${e} ${e===1?"needs":"need"} you`,withProblem:"Board: there is a problem",filter:"Filter sessions, tasks and files",empty:"Nothing here yet",emptyHint:"Sessions appear once they have had a turn. Start one with the Leader preset to have work split into tasks.",lines:"Lines of work",noLines:"No session was active in the last day.",earlier:"Earlier:",tasks:"Tasks",noTasks:"No tasks yet. A session with the Leader preset gives them out.",moreLines:e=>`${v(e)} more were active in the last day. The filter finds them.`,waitsForFile:e=>`Waits for ${e}`,changes:e=>e>0?f(e,"uncommitted file"):"Changes",tryAgain:"Try again",noMatch:"Nothing matches the filter.",showMore:(e,t)=>e<t?`Show ${e} of ${t} more`:`Show ${e} more`},needs:{title:"Needs you",none:"Nothing needs you right now.",approval:"Approval",allow:"Allow once",reject:"Reject",waitsForApproval:"Waiting for approval",notTaken:"DSH did not take the answer. The approval may already be answered or withdrawn.",behindAnother:"Answer this session’s other approval first.",open:"Open session",question:"Question",plan:"A plan waits for your review.",answer:"Answer",yourAnswer:"Your answer",otherAnswer:"Or in your own words",answerNotTaken:"DSH did not take the answer. The question may already be answered or withdrawn.",decision:"Decision",paused:"Paused",silent:"Silent worker",stuck:"Cannot go on",held:"Held tasks",stopped:"Stopped task",giveUp:"Give up",holdsUp:e=>`This holds up ${B(e)}.`,outputLimit:"The model reached its output token limit, so its reply is cut off.",writeThere:"The session goes on when you write there.",spent:(e,t)=>`It has spent ${v(e)} tokens, and its budget is ${v(t)}. It goes on with a budget above what it has spent.`,review:"To review",budget:"Budget spent",hint:"A hint for the worker (optional)",carryOn:"Carry on with the task.",retry:"Retry",model:"Model for the retry",sameModel:"On the same model",newCostBudget:"New budget in US dollars, or 0 for none",wrongCostBudget:e=>`Enter an amount above ${e}, such as 2.50, or 0 for no budget.`,costSpent:(e,t)=>`It has spent about ${e}, and its budget is ${t}. It goes on with a budget above what it has spent.`,newBudget:"New budget in tokens, or 0 for none",raise:"Raise the budget",wrongBudget:e=>`Enter a whole number above ${v(e)}, such as 1,500,000 or 1.5M, or 0 for no budget.`,failure:"Failed task",details:"Report and evidence",continueAll:e=>`Continue all ${e}`},oldFailure:{title:"Check was failing",withWork:"With the work",withoutWork:"Without the work",noOutput:"It printed nothing.",onBase:e=>`It fails without the work too (${e}). The two failures may differ.`,otherCheck:"Another check (optional)",useCheck:"Use this check",mend:"Have a worker mend it",mendWords:"The check fails without your work too. Find the cause and mend it, without weakening the check.",landAnyway:"Accept as doubtful",hint:"Retry takes in what you have committed since. Doubtful work is merged only on your word."},tasks:{worker:"Worker",report:"Report",latestWords:"The worker’s latest words",noReport:"The worker gave none.",cancel:"Cancel",keep:"Keep it",confirm:"Its Leader is told. Changed files stay changed.",endsToo:e=>`This also ends ${B(e)}.`,checking:"Check is running",budget:e=>`It pauses at ${e} tokens.`,confirmCancel:"Cancel the task",order:"Order",notDrawn:e=>`${e} more only in the list below`,after:e=>`After ${e.join(", ")}`,merge:{unmerged:"Not merged",landed:"Landed",merging:"Merging…",refused:"Merge refused",merged:"Merged",discarded:"Discarded"},landed:"It has landed in its plan.",mergeInto:(e,t)=>t?`Merged into ${e} as ${t}.`:`Not merged into ${e} yet.`,staysOnDisk:e=>`It stays on disk: ${e}`},plans:{title:"Plans",one:"Plan",report:"Plan report",update:"Plan update",briefs:"Briefs",taskNumber:e=>`Task ${e}`,progress:(e,t)=>`${e} of ${t} done`,added:"Tasks added to a plan",pause:"Pause",resume:"Resume",discarded:e=>`Discarded plans (${e})`,addTask:"Add a task",taskWords:"What should the new task do?",startsAtOnce:"Start now, without waiting for the other tasks",add:"Add",addNothing:"Close",noteCount:e=>f(e,"note"),notes:"Notes",noteFrom:e=>`From “${e}”`,yourAnswerTo:e=>`Your answer to “${e}”`,shareAnswer:"Also give this to the plan’s other workers, as a note",fromPlan:"From the plan",shared:"What all workers get",context:"Context",saidToLeader:"Your words to the Leader",otherTasks:"Other tasks",cost:"Cost",about:e=>`about ${e}`,aboutOf:(e,t)=>`about ${e} of ${t}`,noPrice:"no known price",ofLeader:"Of that, the Leader",estimate:"This is an estimate at list prices. It covers the workers, their subagents, the reviewer and the Leader.",timeline:"Timeline",phases:{waiting:"Waiting",preparing:"Setting up",working:"Working",checking:"Being checked",stalled:"Stopped",landing:"In the merge queue"}},since:{title:"Since you last looked",failed:e=>`${e} failed`,finished:e=>`${e} finished`,merged:e=>`${e} merged`},review:{title:"Review",open:"Review",toBoard:"Back to the board",back:"Back",files:e=>f(e,"file"),fileList:"Changed files",filter:"Filter files",range:(e,t,n)=>`${v(e)}–${v(t)} of ${v(n)}`,previous:"Previous",next:"Next",noChanges:"No file has changed.",unrecorded:"Changes in a shared checkout are shown only while Peers and “Keep copies of uncommitted work” are on.",shared:"These changes are already in your checkout. Those of other sessions are left out.",savedSoFar:"This is the work as it was last saved, which happens when the worker finishes.",landedSoFar:"This is the work of the tasks that have landed so far.",includeHint:(e,t)=>`To merge ${t} too, run \`/merge ${e} --include ${t}\` in a conversation.`,outdated:"This work has changed since you opened it.",refresh:"Show it as it is now",kinds:{added:"New",deleted:"Deleted",renamed:"Renamed"},roles:{test:"Test",check:"May affect the check"},doubts:{person:"May be yours",line:"May be another session’s"},notes:{binary:"This is a binary file.","too-large":"This file is over 10 MB, which is too large to show.","no-copy":"This file is binary, is over 500 kB or has no copy, so its lines cannot be shown.",mixed:"Edits by others lie between these, and show here too.",crlf:"These lines end in CRLF.","not-utf8":"Each � stands for bytes that are not UTF-8.","long-lines":"Lines of over 5,000 characters are cut, and show from their first change.",executable:"The file is now executable.","not-executable":"The file is no longer executable.",link:"This is a symbolic link, and its text is where it points.",submodule:"This is a submodule, and its text is the commit that it is at."},onlyRenamed:"Its content is the same.",emptyFile:"There are no lines to show.",noNewline:"No line break at the end of the file",moreRows:e=>`Show more (${f(e,"line")} left)`,commentOn:(e,t)=>`Comment on ${t?"removed ":""}line ${e}`,comment:"What should change here?",outdatedComment:"Outdated comment",lineWas:"This line has changed or left the diff:",removeComment:"Remove the comment",commentHint:"Click a line’s number to comment on it.",requestChanges:"Request changes",toWorker:"The worker gets this as your own words, and takes the task up again.",toWorkers:"Each comment goes, as your own words, to the worker that is named beside it.",toSession:"This is put into the session’s input, for you to send.",note:"A note on the whole",noteFor:"The note is for",chooseTask:"Choose a task",send:"Send",putInInput:"Put it in the input",sent:e=>`Sent to the ${e.length===1?"worker":"workers"} of ${B(e)}.`,merge:"Merge",mergeAnyway:"Merge despite the doubts",mergeHint:(e,t,n)=>`Merge puts ${e} on ${t}${n?", if the check passes there":", with no check"}. Click a line’s number to comment on it.`,merging:"Merging. You can close this while the check runs.",discard:"Discard",discardHint:"The work and its checkout go, and your own checkout is not touched. It can be brought back for some days.",stopsWorkers:"What is still running is stopped.",confirmDiscard:"Discard the work",bringBack:"Bring it back"},delivery:en,undo:{neededBy:e=>`This work is needed by ${B(e)}.`,title:"Undo",open:"Undo…",explanation:"Only the ticked files change, and what others did to them stays. You can take the undo back.",nothing:"There is nothing left to undo.",sure:"Changed by this work",mayBeYours:"These changes may be yours",mayBeOthers:"These changes may be another session’s",impossible:"These cannot be undone",effects:{revert:"Will be reverted",merge:"Will be reverted, keeping later edits",delete:"Will be deleted","bring-back":"Will come back"},confirm:e=>`Undo ${f(e,"file")}`,done:e=>`Undone in ${f(e,"file")}.`,stays:"It stays as it is.",takeBack:"Take it back",reversible:e=>`Restores and undos that you can take back (${e})`,takenBack:"That is taken back.",partlyTakenBack:"These files could not be taken back:"},losses:{title:"Lost work",you:"You",by:"Caused by",byOneOf:"Caused by one of",mayBeYours:"It may also have been you, while that command ran.",deleted:"Deleted",overwritten:"Overwritten",noCopy:"There is no copy of it.",restore:"Restore",clash:"Not restored: the file has changed since, and the lost work cannot be merged into it.",clashLines:"Replacing it removes the lines marked − and keeps a copy of them.",clashBinary:"Replacing it removes all that it holds now, and keeps a copy of that.",clashMore:e=>`The difference goes on for ${f(e,"more line")}.`,keepFile:"Keep the file as it is",replaceFile:"Replace the file",working:"One moment…",unlisted:e=>`${v(e)} more are not listed here.`,restoreAll:e=>`Restore all ${e}`,restored:e=>`${f(e,"file")} restored.`,more:e=>`${f(e,"more lost file")} will show as you deal with these.`,gaps:e=>`Not covered by the copies (${e})`},notifications:{allow:"Turn on notifications",denied:"This browser does not allow notifications for this page.",body:"Click to open the board in DSH.",titles:{approval:"An approval waits for you",question:"An agent has a question",interrupted:"A restart cut a session off",failedTurn:"A session has stopped on an error",held:"A task waits for you",loss:"Uncommitted work was overwritten",decision:"A task needs your decision",paused:"A task is paused",silent:"A worker has gone silent",failure:"A task has failed",review:"A task is ready for your review",budget:"A budget is spent",stuck:"Work cannot go on",oldFailure:"A check fails without the work too",plan:"A plan has finished"}},claims:{title:"Claimed files",release:"Release",waiting:"Waiting for it:",kinds:{explicit:"claimed it",task:"holds it for its task",reserved:"is next in the queue",auto:"is editing it"}}},on={locale:"zh-CN",untitled:"未命名会话",cannotOpen:"无法打开该会话，它可能已归档或不存在。",copyId:"复制会话 ID",copied:"已复制",close:"关闭",dismiss:"忽略",loading:"加载中…",showAll:"展开全部",showLess:"收起",more:e=>`另有 ${e} 个`,ago(e){return e<60?e<1?"刚刚":`${e} 分钟前`:e<1440?`${Math.floor(e/60)} 小时前`:`${Math.floor(e/1440)} 天前`},duration(e){let t=Math.max(0,Math.round(e/1e3)),n=Math.floor(t/60);return n<60?n<1?`${t} 秒`:`${n} 分钟`:`${Math.floor(n/60)} 小时 ${n%60} 分钟`},context:{label:"上下文用量",tokens:e=>`${e} token`,of:(e,t)=>`${e} / ${t} token`},lineStatus:{waiting:"等你处理",interrupted:"已中断",failed:"上一轮失败",running:"运行中",idle:"空闲",offline:"未加载"},taskStatus:Qt,noAnswer:"DSH 没有响应。请确认它仍在运行，然后重试。",problems:{offline:"DSH 没有响应",offlineHint:"当前内容可能已过时。页面会自动重连。",retry:"立即重试",fault:"插件无法在此进程中工作。",settings:"请检查设置文件",wrongValue:e=>`${e} 的值有误，未被采用。`,unknownKey:e=>`没有名为“${e}”的设置。`,noMapping:"本插件的配置必须是键值映射，例如“peers: false”。",recent:"插件遇到了问题",notDone:"操作未成功",stoodDown:"部分功能无法在当前 DSH 上运行",standsDown:(e,t)=>`“${e}”已停用：它需要 ${t.join("、")}，而当前 DSH 缺少或已更改这些接口。运行 /coordination-doctor 查看详情。`,pageChanged:"插件的部分界面已停用",gaps:e=>`它需要 ${e.join("、")}，而当前 DSH 的页面缺少或已更改这些接口。其余部分不受影响。`},settings:{readOnly:"无法在此页面更改这些设置。请在运行 DSH 的机器上编辑设置文件。",count:e=>`${e} 项设置`,reset:"重置",unsaved:"DSH 未能保存。请确认设置文件格式正确且可写。",add:"添加",unknownName:"未找到",otherTool:"其他插件提供的工具",noSuchTool:e=>`目前没有插件提供名为“${e}”的工具。`,firstSession:"选择会话",secondSession:"另一个会话",mostMessages:"消息条数上限",messages:e=>`最多 ${e} 条消息`,removePair:"移除这一对",noModel:"无",leadersModel:"与 Leader 相同",defaultPreset:"DSH 默认",fields:{peers:["同伴","同一文件夹中的会话可以互发消息，且不会覆盖彼此的文件。"],leader:["Leader","由一个会话向执行会话派发任务，并汇总报告。"],resume:["继续","崩溃或重启打断工作后，提示你一键继续。"],handoff:["交接","上下文将满时，把工作移交给新会话。"],notify:["浏览器通知","每有一项新的待处理事项或计划完成时通知一次，通知中不含对话内容。"],autoClaim:["写入时自动认领文件","会话写过的文件由它持有，直到本轮或任务结束。"],claimMinutes:["认领的有效分钟数","从持有者停止活动时算起。"],keepChanges:["为未提交的改动保留副本","记录每个文件由谁改动，以便恢复丢失的内容。"],keepMegabytes:["副本的容量上限（MB）","按每个仓库计，最旧的版本先删除。"],allowedPairs:["允许的会话对","未添加任何会话对时，同一文件夹中的会话都可以互发消息。"],maxWorkers:["同时进行的任务数","按每个 Leader 计，其余任务等待。"],workerPreset:["新执行会话的预设","不能是 Leader 预设。"],workerModel:["新执行会话的模型","计划或任务可以另行指定。"],retryModel:["最后一次尝试所用的模型","任务的检查失败两次后，由该模型接手。"],reviewPlans:["评审每个计划","在你查看之前，先由一个新会话通读计划的改动。"],reviewerModel:["评审会话的模型","计划的审批卡片会写明该模型。"],reportMaxChars:["报告长度","单位为字符，超长时省略中间部分。"],checkSeconds:["检查命令的时限","单位为秒。"],quietMinutes:["执行会话静默多久后报告","单位为分钟。命令仍在运行时不算静默。"],tokenBudget:["任务的 token 预算","用于未指定预算的任务，用完即暂停。0 表示不限。"],keepDays:["遗留内容的保留天数","包括未提交改动的副本、未纳入合并的文件、检查日志和备用的检出目录。"],workspaceRoots:["新工作区所在的文件夹","每行一个。Leader 只能在这些文件夹中创建工作区。"],allowTools:["Leader 可用的其他工具","未勾选时，Leader 只派发任务。"],writeTools:["需要审批的 Leader 工具","未勾选的工具将不经询问直接运行。"],fullAccessPresets:["免审批的权限预设","使用这些预设的 Leader 不会请求审批。"],autoTrigger:["允许智能体自行交接","需要交接时，智能体收尾后直接交接，不再询问。"],triggerRatio:["上下文达到此比例时交接","例如 0.65 或 65%。"],triggerTokens:["达到此 token 数时也交接","0 表示关闭。"],minTurns:["交接前的最少轮数","轮数不足的会话不会提示交接。"],cooldownMs:["两次交接的间隔","单位为毫秒。"],handoffMaxChars:["摘要长度","单位为字符。"],handoffCarryChars:["原样携带内容的长度","单位为字符，包括你的请求、未完成待办和改动的文件。"],handoffsPerHour:["每小时交接次数","按每条工作线计，你发起的不计入。"],handoffsPerDay:["每天交接次数","按每条工作线计，你发起的不计入。"]},comma:e=>`你是指 ${e} 吗？小数请使用小数点。尚未保存。`,expects:{range:(e,t)=>`请输入 ${e} 到 ${t} 之间的整数。`,byKey:{quietMinutes:"请输入大于 0 且不超过 10080（一周）的分钟数。",claimMinutes:"请输入大于 0 且不超过 10080（一周）的分钟数。"},byKind:{toggle:"已保存的值既不是 true 也不是 false。",number:"请输入数字。",share:"请输入大于 0 且不超过 1 的比例，例如 0.65 或 65%。",names:"已保存的值不是由这些名称组成的列表，请重新勾选。",folders:"每个文件夹必须是绝对路径，或以 ~ 开头。",pairs:"每一对需要两个会话，消息条数须在 1 到 100 之间。",preset:"请选择一个预设。",model:"请选择一个模型。"}}},resume:{title:"此会话被重启打断",continue:"继续",continuing:"正在继续…",calls:{unknown:"结果未知：",approvals:"当时在等待审批：",jobs:"被打断的后台任务：",questions:"尚未回答：",notStarted:"尚未开始："},failed:e=>`上次尝试继续时出错：${e}`,reply:"智能体当时正在准备下一步，没有工具在运行。",subagents:e=>`${e} 个子智能体被打断，继续后智能体可以恢复它们。`,background:"后台工作被打断。",queued:"你之前排队的消息，会先于你现在发送的内容执行。",attachmentOnly:"一个附件",drop:"撤回",lostMessage:"最后一条消息在记录之前被打断。",waiting:e=>`另有 ${e} 条等待中的消息也会执行。`},handoff:{due:"上下文即将用满",explanation:"可以由新会话接手，并带上摘要和你的原话。本会话随后停止。",next:"下一步做什么（可选）",preview:"预览交接包",handOff:"交接",notNow:"暂不",movedTo:"已交接给",moveDraft:"带着草稿过去",movedHint:"工作在那里继续。在此发消息会开始一条新的工作线。",earlier:"打开交接前的会话",later:"打开接手的会话"},cards:{kinds:{peer:"同伴消息",brief:"任务说明",report:"任务报告",notice:"任务动态",handoff:"交接包",check:"检查未通过"},from:{peer:"消息来自",brief:"任务来自",report:"报告来自",notice:"动态来自",handoff:"交接自",check:"检查设定者"},headings:{review:"待审查的改动",findings:"审查者发现的问题","no-test":"缺少测试",message:"提交说明被拒绝"},notYou:"其他智能体，不是你",notice:"插件通知",byPlugin:"来自插件，不是你",check:"检查命令",setup:"准备命令",teardown:"清理命令",folder:"文件夹",paths:"为任务认领的路径",after:"前置任务",worktree:"独立检出",cancelledWithIt:"一并取消",dispatch:"派发的任务",taskFor:"派发给",taskForNew:"派发给新会话",cutOff:"被打断",fromYou:"你在看板上写的内容",yourWords:"你的原话",rejected:"你已拒绝此请求。",notDispatched:"未派发",brief:"任务说明",package:Fe.zh},evidence:{title:"证据",source:"取自日志和 git，而非执行会话的自述",verdicts:{passed:"检查通过",doubtful:"结果存疑",failed:"检查未通过",unchecked:"未检查"},check:"由插件运行的检查",files:"改动的文件",leftOut:"未纳入提交",checkOfMerge:"在合并结果上运行的检查",usage:(e,t,n,s)=>`${e} 次请求。token：输入 ${t}，缓存 ${n}，输出 ${s}。`,cost:e=>`按标价约合 ${e}。`,wholeOutput:"完整输出：",commands:"命令",lastCommands:(e,t)=>`共 ${t} 条命令，以下是最后 ${e} 条`,none:"无"},proof:{title:"证明",of:e=>Re(e).zh,kinds:{refactor:"重构",research:"调研"},absent:"没有得到任何证明"},reviewer:{title:"审查者",hint:"这是模型的意见，不代表批准",states:{due:"稍后审查",reading:"正在审查",done:"已审查",outdated:"仅有先前的审查",missing:"未经审查",skipped:"已跳过审查"},counts:(e,t)=>[e>0&&`${e} 个阻断`,t>0&&`${t} 条备注`].filter(Boolean).join("，"),skip:"跳过审查",severities:{blocking:"阻断",note:"备注"},fate:e=>Be[e].zh,whole:"针对整体",reply:"执行会话的答复",nothing:"没有发现问题。",missing:e=>e?"当前的改动未经审查。":"没有审查结果。",notRead:e=>`未提供给审查者的文件：${me(e)}。`,settled:e=>`${e} 个问题已与执行会话处理完毕`},board:{title:"看板",withCount:e=>`看板：${e} 项需要你处理`,withProblem:"看板：出现问题",filter:"筛选会话、任务和文件",empty:"这里还没有内容",emptyHint:"会话完成第一轮对话后会出现在这里。用 Leader 预设新建会话，即可把工作拆成任务。",lines:"工作线",noLines:"过去一天没有活动的会话。",earlier:"此前：",tasks:"任务",noTasks:"还没有任务。任务由使用 Leader 预设的会话派发。",moreLines:e=>`过去一天另有 ${e} 条工作线有活动，可用筛选查找。`,waitsForFile:e=>`等待 ${e}`,changes:e=>e>0?`${e} 个未提交的文件`:"改动",tryAgain:"重试",noMatch:"没有符合筛选条件的内容。",showMore:(e,t)=>e<t?`再显示 ${e} 项（还有 ${t} 项）`:`再显示 ${e} 项`},needs:{title:"需要你处理",none:"目前没有需要你处理的事项。",approval:"审批",allow:"允许一次",reject:"拒绝",waitsForApproval:"等待审批",notTaken:"DSH 未接受该答复，此审批可能已被处理或撤回。",behindAnother:"请先处理该会话的另一项审批。",open:"打开会话",question:"提问",plan:"有一份计划等你审阅。",answer:"回答",yourAnswer:"你的回答",otherAnswer:"或者用你自己的话回答",answerNotTaken:"DSH 未接受该回答，此问题可能已被回答或撤回。",decision:"待决定",paused:"已暂停",silent:"执行会话无响应",stuck:"无法继续",held:"任务被搁置",stopped:"任务已停止",giveUp:"放弃",holdsUp:e=>`${e.map(t=>`“${t}”`).join("、")}因此无法继续。`,outputLimit:"模型达到输出 token 上限，回复被截断。",writeThere:"你在该会话中发送消息后，它会继续。",spent:(e,t)=>`已用掉 ${e.toLocaleString("zh")} 个 token，预算为 ${t.toLocaleString("zh")}。新预算高于已用量后才会继续。`,review:"待审阅",budget:"预算用完",hint:"给执行会话的提示（可选）",carryOn:"请继续这项任务。",retry:"重试",model:"重试所用的模型",sameModel:"沿用原模型",newCostBudget:"新的预算（美元），0 表示不限",wrongCostBudget:e=>`请输入高于 ${e} 的金额，例如 2.50；输入 0 表示不限。`,costSpent:(e,t)=>`已用掉约 ${e}，预算为 ${t}。新预算高于已用金额后才会继续。`,newBudget:"新的 token 预算，0 表示不限",raise:"调高预算",wrongBudget:e=>`请输入大于 ${e} 的整数，例如 1500000 或 150万；输入 0 表示不限。`,failure:"任务失败",details:"报告与证据",continueAll:e=>`全部继续（${e}）`},oldFailure:{title:"检查原本就未通过",withWork:"包含改动时",withoutWork:"不含改动时",noOutput:"没有任何输出。",onBase:e=>`不含这些改动时也未通过（${e}）。两次失败的原因未必相同。`,otherCheck:"换用其他检查命令（可选）",useCheck:"改用此检查",mend:"让执行会话修复",mendWords:"不含你的改动时，检查也未通过。请找出原因并修复，不要放宽检查。",landAnyway:"按存疑接受",hint:"重试会纳入你此后提交的改动。存疑的改动只有经你同意才会合并。"},tasks:{worker:"执行会话",report:"报告",latestWords:"执行会话的最新回复",noReport:"执行会话没有给出报告。",cancel:"取消",keep:"保留",confirm:"将通知它的 Leader。已修改的文件保持原样。",endsToo:e=>`以下任务将一并结束：“${e.join("”、“")}”。`,checking:"正在运行检查",budget:e=>`用到 ${e} 个 token 时暂停。`,confirmCancel:"取消任务",order:"依赖顺序",notDrawn:e=>`另有 ${e} 个仅在下方列表中`,after:e=>`前置任务：${e.join("、")}`,merge:{unmerged:"未合并",landed:"已并入计划",merging:"正在合并…",refused:"合并被拒",merged:"已合并",discarded:"已丢弃"},landed:"已并入所属计划。",mergeInto:(e,t)=>t?`已合并到 ${e}（${t}）。`:`尚未合并到 ${e}。`,staysOnDisk:e=>`工作树仍保留在磁盘上：${e}`},plans:{title:"计划",one:"计划",report:"计划报告",update:"计划动态",briefs:"任务说明",taskNumber:e=>`任务 ${e}`,progress:(e,t)=>`已完成 ${e}/${t}`,added:"向计划添加的任务",pause:"暂停",resume:"继续",discarded:e=>`已丢弃的计划（${e}）`,addTask:"添加任务",taskWords:"新任务要做什么？",startsAtOnce:"立即开始，不等待其他任务",add:"添加",addNothing:"收起",noteCount:e=>`${e} 条便笺`,notes:"便笺",noteFrom:e=>`来自“${e}”`,yourAnswerTo:e=>`你对“${e}”的答复`,shareAnswer:"同时作为便笺告知计划中的其他执行会话",fromPlan:"来自计划",shared:"所有执行会话都会收到的内容",context:"背景",saidToLeader:"你对 Leader 说的话",otherTasks:"其他任务",cost:"费用",about:e=>`约 ${e}`,aboutOf:(e,t)=>`约 ${e}，预算 ${t}`,noPrice:"价格未知",ofLeader:"其中 Leader",estimate:"这是按标价估算的费用，包括执行会话、其子代理、审查者和 Leader。",timeline:"时间线",phases:{waiting:"等待",preparing:"准备",working:"工作",checking:"检查",stalled:"停滞",landing:"合并队列"}},since:{title:"自你上次查看以来",failed:e=>`${e} 项失败`,finished:e=>`${e} 项完成`,merged:e=>`${e} 项已合并`},review:{title:"审阅",open:"审阅",toBoard:"返回看板",back:"返回",files:e=>`${e} 个文件`,fileList:"改动的文件",filter:"筛选文件",range:(e,t,n)=>`${e}–${t}，共 ${n} 个`,previous:"上一页",next:"下一页",noChanges:"没有文件改动。",unrecorded:"只有开启“同伴”和“为未提交的改动保留副本”，才能显示共享检出目录中的改动。",shared:"这些改动已在你的检出目录中。其他会话的改动不在此列。",savedSoFar:"这里显示最近一次保存的内容。执行会话结束时才会保存。",landedSoFar:"这里显示目前已并入计划的任务的改动。",includeHint:(e,t)=>`如需一并合并 ${t}，请在对话中运行 \`/merge ${e} --include ${t}\`。`,outdated:"打开之后，这项工作又有了变化。",refresh:"查看最新内容",kinds:{added:"新增",deleted:"删除",renamed:"重命名"},roles:{test:"测试",check:"可能影响检查"},doubts:{person:"可能是你改的",line:"可能是其他会话改的"},notes:{binary:"这是二进制文件。","too-large":"文件超过 10 MB，无法显示。","no-copy":"该文件是二进制文件、超过 500 kB 或没有副本，无法逐行显示。",mixed:"其间夹有他人的修改，也一并显示在这里。",crlf:"这些行以 CRLF 结尾。","not-utf8":"� 表示不是 UTF-8 的字节。","long-lines":"超过 5000 个字符的行已被截断，从第一处改动起显示。",executable:"文件现在可执行。","not-executable":"文件不再可执行。",link:"这是符号链接，内容是它指向的位置。",submodule:"这是子模块，内容是它所在的提交。"},onlyRenamed:"内容没有变化。",emptyFile:"没有可显示的行。",noNewline:"文件末尾没有换行符",moreRows:e=>`显示更多（还有 ${e} 行）`,commentOn:(e,t)=>`评论${t?"已删除的":""}第 ${e} 行`,comment:"这里需要怎么改？",outdatedComment:"评论已过时",lineWas:"这一行已被修改，或已不在差异中：",removeComment:"删除评论",commentHint:"点击行号即可评论。",requestChanges:"要求修改",toWorker:"这些内容将作为你的原话发给执行会话，任务随即继续。",toWorkers:"每条评论都将作为你的原话，发给旁边注明的执行会话。",toSession:"这些内容将填入该会话的输入框，由你发送。",note:"整体意见",noteFor:"整体意见发给",chooseTask:"选择任务",send:"发送",putInInput:"填入输入框",sent:e=>`已发给“${e.join("”、“")}”的执行会话。`,merge:"合并",mergeAnyway:"虽有疑点，仍然合并",mergeHint:(e,t,n)=>`${n?"合并结果通过检查后":"不经检查"}，${e} 将合并到 ${t}。点击行号即可评论。`,merging:"正在合并。检查运行期间可以关闭此窗口。",discard:"丢弃",discardHint:"这些改动及其检出目录将被移除，你自己的检出目录不受影响。保留期内仍可恢复。",stopsWorkers:"仍在进行的工作将被停止。",confirmDiscard:"确认丢弃",bringBack:"恢复"},delivery:tn,undo:{neededBy:e=>`${e.map(t=>`“${t}”`).join("、")}依赖这些改动。`,title:"撤销",open:"撤销…",explanation:"只会改动勾选的文件，其中他人的修改会保留。撤销之后还可以还原。",nothing:"没有可撤销的改动。",sure:"这项工作改动的文件",mayBeYours:"这些改动可能是你做的",mayBeOthers:"这些改动可能来自其他会话",impossible:"无法撤销的文件",effects:{revert:"将恢复原样",merge:"将撤销，保留后来的修改",delete:"将被删除","bring-back":"将被找回"},confirm:e=>`撤销 ${e} 个文件`,done:e=>`已撤销 ${e} 个文件的改动。`,stays:"保持原样。",takeBack:"还原",reversible:e=>`可以还原的恢复和撤销（${e}）`,takenBack:"已还原。",partlyTakenBack:"以下文件未能还原："},losses:{title:"改动丢失",you:"你",by:"造成丢失的会话：",byOneOf:"由以下会话之一造成：",mayBeYours:"也可能是你在该命令运行期间所为。",deleted:"被删除",overwritten:"被覆盖",noCopy:"没有它的副本。",restore:"恢复",clash:"未恢复：该文件此后又有改动，丢失的改动无法合并进去。",clashLines:"替换文件会去掉标有 − 的行，并为其保留副本。",clashBinary:"替换文件会去掉它当前的全部内容，并为其保留副本。",clashMore:e=>`其后还有 ${e} 行差异。`,keepFile:"保持文件不变",replaceFile:"替换文件",working:"请稍候…",unlisted:e=>`另有 ${e} 个文件未在此列出。`,restoreAll:e=>`全部恢复（${e}）`,restored:e=>`已恢复 ${e} 个文件。`,more:e=>`处理完这些后，还会显示另外 ${e} 个丢失的文件。`,gaps:e=>`副本未覆盖的内容（${e}）`},notifications:{allow:"开启通知",denied:"此浏览器不允许本页面发送通知。",body:"点击以在 DSH 中打开看板。",titles:{approval:"有一项审批在等你",question:"智能体有问题要问你",interrupted:"有会话被重启打断",loss:"未提交的改动被覆盖",decision:"有任务需要你决定",paused:"有任务已暂停",silent:"有执行会话没有响应",failure:"有任务失败了",review:"有任务等你审阅",budget:"预算已用完",stuck:"有工作无法继续",oldFailure:"有检查在不含改动时也未通过",failedTurn:"有会话因出错而停止",held:"有任务在等你",plan:"有计划已结束"}},claims:{title:"已认领的文件",release:"释放",waiting:"正在等待：",kinds:{explicit:"已认领",task:"为任务持有",reserved:"排在队首",auto:"正在编辑"}}},ge=(0,w.createContext)(void 0);function b(){let e=(0,w.useContext)(ge);if(!e)throw new Error("A surface was mounted outside the app");return e}function O({subscribe:e,get:t}){return(0,w.useSyncExternalStore)(e,t)}var ke={en:sn,zh:on};function F(){return ke[O(b().page.language)]}function Ze(e,t){let n=b().memory.cell(e,t);return[O(n),s=>n.set(s)]}function et(e){let t=b().memory.unsentCell(e,A(),"");return[O(t),n=>t.set(n)]}function M(e){let{feed:t}=b();return(0,w.useSyncExternalStore)(t.subscribe,()=>e(t.get()))}function ye(e){return M(({sections:t})=>t[e])}function we(e){let{sessions:t}=b().page;return(0,w.useSyncExternalStore)(t.subscribe,()=>t.canOpen(e))}function ve(e){let{sessions:t}=b().page,n=(0,w.useSyncExternalStore)(t.subscribe,()=>t.titleOf(e));return M(({sections:s})=>s.lines?.find(o=>o.sessionId===e)?.title)??n}function tt(){let{sessions:e}=b().page,t=ye("lines"),n=(0,w.useMemo)(()=>new Map(t?.map(s=>[s.sessionId,s.title])),[t]);return s=>s&&(n.get(s)??e.titleOf(s))}function nt(e){let t=n=>n.id.toLowerCase()===e?.toLowerCase();return M(({sections:n})=>e?n.plans?.find(t)??n.tasks?.find(t):void 0)}var be="dsh-coordination-suite",H="coordination-suite",st=`plugin:${be}`,ot=`api/${H}/call`,at=["peers","leader","resume","handoff"];function $e(e,t){console.error(`[${H}] ${e} failed.`,t)}function Te(e,t){try{return t()}catch(n){$e(e,n);return}}var He=Te("Loading the components",()=>qt("@deepseek-ai/dsh-client-ui-primitives"))??{},an=()=>{},$={Button:({variant:e,size:t,...n})=>(0,L.createElement)("button",{type:"button",...n}),Input:({icon:e,...t})=>(0,L.createElement)("input",t),StateDot:({state:e})=>(0,L.createElement)("span",{className:"cs-dot","data-tone":e}),Tooltip:({children:e})=>e,writeClipboard:async()=>!1,languageForPath:()=>{},useCodeHighlighter:()=>an},{Button:rn=$.Button,Input:rt=$.Input,StateDot:it=$.StateDot,Tooltip:lt=$.Tooltip,writeClipboard:ut=$.writeClipboard,languageForPath:dt=$.languageForPath,useCodeHighlighter:ht=$.useCodeHighlighter}=He;function m(e){let t=He[`Icon${e}Regular`];return n=>t&&(0,L.createElement)(t,{size:14,...n})}var ct=m("CheckOutline"),pt=m("CloseOutline"),ft=m("CopyOutline"),mt=m("FolderClose"),gt=m("ShareOutline"),kt=m("InfoOutline"),yt=m("ChevronLeftOutline"),wt=m("PaperPlaneOutline"),vt=m("ChevronRightOutline"),bt=m("SearchOutline"),$t=m("ChecklistOutline"),Tt=m("WarningOutline");function xt({variant:e="outline",onClick:t,...n}){return(0,Ct.jsx)(rn,{size:"sm",variant:e,onClick:s=>s.detail<2&&t(),...n})}var Ce=class extends Error{constructor(e){super(e.error),this.failure=e}failure};async function St(e,t,n,s){let o=AbortSignal.timeout(4e4),a=await e.call(t,n,s?AbortSignal.any([s,o]):o);if(!a.ok)throw new Ce(a);return a.value}async function At(e,t){let n=[];for(let s of e)await t(s).catch(o=>n.push(o));if(n.length>0)throw n[0]}var ln=/[\u202a-\u202e\u2066-\u2069]/g;function We(e){return`‹U+${e.charCodeAt(0).toString(16).toUpperCase().padStart(4,"0")}›`}function k(e){return e.replace(ln,We)}var un=/(?!\t)[\p{Cc}\u200b\u2028\u2029\u2060\ufeff]/gu,dn={"\r":"‹CR›","\n":"‹LF›"};function Ot(e){return k(e).replace(un,t=>dn[t]??We(t))}function W({children:e}){return(0,y.jsx)("bdi",{children:k(e)})}function xe({children:e}){return(0,y.jsx)("code",{className:"cs-code",children:k(e).replaceAll(" ⏎ ",`
`)})}function Mt({children:e}){let[,t=e,n,s=""]=/^([^`]*)`(.*)`([^`]*)$/.exec(e)??[];return(0,y.jsxs)("bdi",{children:[k(t),n&&(0,y.jsx)(xe,{children:n}),k(s)]})}function Lt({children:e,code:t=!1}){return(0,y.jsx)("div",{className:t?"cs-text cs-scroll cs-mono":"cs-text cs-scroll",tabIndex:0,children:k(e)})}function Pt({children:e}){return(0,y.jsx)("div",{className:"cs-text",children:k(e)})}function Nt({children:e}){let t=F(),n=(0,T.useRef)(null),[s,o]=(0,T.useState)(!1),[a,r]=(0,T.useState)(!1);return(0,T.useLayoutEffect)(()=>{let u=n.current;if(!u||s)return;let l=new ResizeObserver(()=>r(u.scrollHeight>u.clientHeight+1));return l.observe(u),()=>l.disconnect()},[s]),(0,y.jsxs)("div",{children:[(0,y.jsx)("div",{ref:n,className:s?"cs-text":"cs-text cs-clamped",children:k(e)}),a&&(0,y.jsx)("button",{type:"button",className:"cs-more","aria-expanded":s,onClick:()=>o(!s),children:s?t.showLess:t.showAll})]})}var hn=R({task_id:A()});function Se({tool:e,args:t}){return(e==="merge_task"||e==="publish_task")&&X(hn,t)?t.task_id.trim():void 0}function Ae(e,t){return Se(e)?.toLowerCase()===t.toLowerCase()}function E({id:e,at:t}){return`${e} ended ${t}`}function cn(e){let{id:t,status:n,note:s,since:o}=e;if(!e.open)return{key:E(e),kind:n==="completed"?"review":"failure",view:e};let a=`${t} ${JSON.stringify(s)} ${o}`;return s?.code==="budget-spent"?{key:a,kind:"budget",view:e}:s?.code==="awaits-old-failure"?{key:a,kind:"oldFailure",view:e}:s?.code==="hindered"?{key:a,kind:"stuck",view:e}:{key:a,kind:n==="blocked"?"decision":n==="paused"?"paused":"silent",view:e}}function pn(e){let{id:t,note:n}=e;return e.open?n?.code==="awaits-old-failure"?{key:`${t} ${n.params.command} ${n.params.baseOutput}`,kind:"oldFailure",view:e}:{key:`${t} ${JSON.stringify(n)}`,kind:n?.code==="budget-spent"?"budget":"stuck",view:e}:{key:E(e),kind:"review",view:e}}var fn={"leader-halted":"leader","leader-archived":"leader","claims-unavailable":"leader","cut-off-by-restart":"worker","held-interrupted":"worker","held-stopped":"worker","held-refused":"worker","held-archived":"worker","held-elsewhere":"worker"};function mn({tasks:e=[],interruptions:t=[],lines:n=[]}){let s=a=>{let r=a.open&&a.note&&fn[a.note.code];return r?a[r]:void 0},o=a=>t.some(({sessionId:r,cut:u,continuing:l})=>r===a&&(u??l))||n.some(({sessionId:r,status:u})=>r===a&&(u==="running"||u==="waiting"));return[...Map.groupBy(e,s)].flatMap(([a,r])=>a&&!o(a)?[{key:`${a} holds ${r[0]?.id} ${r[0]?.since}`,kind:"held",view:r,sessionId:a}]:[])}function Dt(e){let{approvals:t=[],questions:n=[],interruptions:s=[],failedTurns:o=[],tasks:a=[],plans:r=[],changes:u}=e,l=[...r.filter(i=>i.needsPerson).map(pn).reverse(),...a.filter(i=>i.needsPerson).map(cn).reverse()],d=i=>l.find(x=>x.kind==="review"&&Ae(i,x.view.id)),h=new Set(t.map(d));return[...t.map(i=>({key:d(i)?.key??i.id,kind:"approval",view:i})),...n.map(i=>({key:`${i.sessionId} ${i.id}`,kind:"question",view:i})),...s.filter(({cut:i})=>i).map(i=>({key:`${i.sessionId} interrupted ${i.turns}`,kind:"interrupted",view:i})),...o.map(i=>({key:`${i.sessionId} failed ${i.turn}`,kind:"failedTurn",view:i})),...mn(e),...(u?.losses??[]).map(i=>({key:i.key,kind:"loss",view:i})),...l.filter(i=>i.kind!=="review"),...l.filter(i=>i.kind==="review"&&!h.has(i))]}var Oe=(0,q.createContext)(()=>{});function Me(){let{sessions:e}=b().page,t=(0,q.useContext)(Oe);return n=>{e.open(n),t()}}function It({id:e,fallback:t}){let n=F(),s=Me(),o=ve(e)??t??n.untitled;return we(e)?(0,P.jsx)("button",{type:"button",className:"cs-name cs-link",title:k(o),onClick:()=>s(e),children:(0,P.jsx)(W,{children:o})}):(0,P.jsx)("span",{className:"cs-name",title:n.cannotOpen,children:(0,P.jsx)(W,{children:o})})}
},"./chunk-VQUOH7KH.js"(module,require,fetchPiece){var b=Object.defineProperty;var B=Object.getOwnPropertyDescriptor;var T=Object.getOwnPropertyNames;var F=Object.prototype.hasOwnProperty;var q=(e,n)=>{for(var s in n)b(e,s,{get:n[s],enumerable:!0})},G=(e,n,s,a)=>{if(n&&typeof n=="object"||typeof n=="function")for(let i of T(n))!F.call(e,i)&&i!==s&&b(e,i,{get:()=>n[i],enumerable:!(a=B(n,i))||a.enumerable});return e};var H=e=>G(b({},"__esModule",{value:!0}),e);var W={};q(W,{a:()=>O,b:()=>x,c:()=>y,d:()=>I,e:()=>_,f:()=>h,g:()=>E,h:()=>S,i:()=>k,j:()=>N,k:()=>M,l:()=>L,m:()=>C,n:()=>j,o:()=>z});module.exports=H(W);var t=require("./chunk-W2A23WIL.js"),J=require("react"),f=require("react/jsx-runtime"),g=require("react/jsx-runtime"),m=require("react"),p=require("react/jsx-runtime"),$=(0,t.x)({command:(0,t.H)((0,t.B)(),(0,t.k)(/[\n\r]/))}),K=/^(?:(?:dispatch|amend|cancel|discard|merge|publish)_task|dispatch_plan|add_tasks|create_workspace|handoff_session|send_agent_message)$/;function O({tool:e,reason:n}){return K.test(e)&&!!n.en}function x(e,n=""){let s=Object.entries(e??{}),a=s.some(([r])=>r==="command"),i=([r,o])=>(r==="justification"||r==="sandbox_permissions")&&n.includes(String(o));return s.filter(r=>!i(r)&&!(a&&r[0]==="description")).map(([r,o])=>`${r==="command"?"$":`${r}:`} ${typeof o=="string"?o:JSON.stringify(o)}`).join(`
`)}function P({sections:e}){return(e.approvals??[]).filter(({args:n})=>(0,t.o)($,n))}function y({sessionId:e,tool:n,callId:s},{sections:a}){return a.approvals?.find(i=>i.sessionId===e&&i.tool===n&&i.callId===s)}function I(e,n){let s=y(e,n);return(0,t.o)($,s?.args)?s:void 0}function _(e,n){let s=()=>P(e.get()).map(({id:i})=>i).join(),a=s();return e.subscribe(()=>{s()!==a&&(a=s(),n())})}var h=class{constructor(e){this.value=e}value;#e=new Set;get=()=>this.value;subscribe=e=>(this.#e.add(e),()=>this.#e.delete(e));set(e){if(e!==this.value){this.value=e;for(let n of this.#e)n()}}},v=`${t.O}/unsent`,E=class{board=new h(void 0);strayError=new h(void 0);#e=new Map;#t={};cell(e,n){return this.#e.has(e)||this.#e.set(e,new h(n)),this.#e.get(e)}unsentCell(e,n,s){let a=this.#t[e]??=s;return this.cell(e,!this.#e.has(e)&&(0,t.o)(n,a)?a:s)}keepUnsent(){let e=()=>{let n=Object.entries(this.#t).map(([a,i])=>[a,this.#e.get(a)?.get()??i]),s=Object.fromEntries(n.filter(([,a])=>Object(a).length>0));try{sessionStorage.setItem(v,JSON.stringify(s))}catch{(0,t.T)("Keeping unsent words",()=>sessionStorage.setItem(v,JSON.stringify(s,(a,i)=>a==="rows"?[]:i)))}};try{this.#t=(0,t.G)((0,t.A)((0,t.B)(),(0,t.E)()),JSON.parse(sessionStorage.getItem(v)??"{}"))}catch{}return window.addEventListener("pagehide",e),()=>{window.removeEventListener("pagehide",e),e()}}};function S(e){try{return JSON.parse(localStorage.getItem(`${t.O}/${e}`)??"null")}catch{return null}}function k(e,n){try{localStorage.setItem(`${t.O}/${e}`,JSON.stringify(n))}catch{}}var w="notified",U=500,Q=(0,t.n)((0,t.p)((0,t.B)()),[]);function N(){return typeof Notification>"u"?"denied":Notification.permission}function R(e){let n=e.plans?.filter(({open:s,status:a})=>!s&&a!=="cancelled")??[];return new Map([...(0,t.M)(e).map(({key:s,kind:a})=>[s,a]),...n.map(s=>[(0,t.L)(s),"plan"])])}function M({page:e,feed:n,memory:s}){let a;function i(o,u){let{notifications:c}=t.$[e.language.get()],l=new Notification(c.titles[u],{body:c.body,tag:`${t.O} ${o}`});l.addEventListener("click",()=>{window.focus(),s.board.set(s.board.get()??{}),l.close()})}function r(o){let u=(0,t.G)(Q,S(w)),c=o.filter(([l])=>!u.includes(l));k(w,[...u,...c.map(([l])=>l)].slice(-U));for(let[l,d]of c)(0,t.T)("Notifying",()=>i(l,d))}return n.subscribe(()=>{let{link:o,sections:u}=n.get();if(o!=="online")return;let c=[...R(u)],l=c.filter(([d])=>a?.has(d)===!1);a??=new Set;for(let[d]of c)a.add(d);for(let{id:d}of u.approvals??[])a.add(d);l.length===0||!u.settings?.on.includes("notify")||N()!=="granted"||navigator.locks.request(`${t.O}/${w}`,()=>r(l)).catch(d=>(0,t.S)("Notifying",d))})}function L(e,n=({children:s})=>s){let s=new h({});function a(){s.get().Surface||e().then(r=>s.set({Surface:r}),()=>s.set({hasFailed:!0}))}function i(r){let{noAnswer:o,board:u}=(0,t.aa)(),{Surface:c,hasFailed:l}=(0,t._)(s),d=(0,t.da)(A=>A.link);return(0,J.useEffect)(()=>a(),[d]),c?(0,f.jsx)(c,{...r}):l&&(0,f.jsx)(n,{children:(0,f.jsxs)("div",{className:"cs cs-row cs-wrap cs-unloaded",role:"alert",children:[(0,f.jsx)("p",{className:"cs-error",children:o}),(0,f.jsx)(t.Ba,{onClick:a,children:u.tryAgain})]})})}return Object.assign(i,{preload:a})}function C({size:e}){return(0,g.jsxs)("svg",{width:e,height:e,viewBox:"0 0 16 16",fill:"none",stroke:"currentColor",strokeWidth:"1.3",strokeLinecap:"round","aria-hidden":!0,children:[(0,g.jsx)("rect",{x:"1.2",y:"1.2",width:"13.6",height:"13.6",rx:"3.2"}),(0,g.jsx)("path",{d:"M4.9 4.9v4.2M8 4.9v6.2M11.1 4.9v2.2"})]})}var V=1500;function j({label:e,children:n,...s}){return(0,p.jsx)(t.la,{label:e,side:"bottom",children:(0,p.jsx)("button",{type:"button",className:"cs-icon-button","aria-label":e,...s,children:n})})}function z({id:e}){let n=(0,t.aa)(),[s,a]=(0,m.useState)(!1);return(0,m.useEffect)(()=>{let i=s?setTimeout(()=>a(!1),V):void 0;return()=>clearTimeout(i)},[s]),(0,p.jsx)(j,{label:s?n.copied:n.copyId,onClick:()=>{(0,t.ma)(e).then(a)},children:s?(0,p.jsx)(t.pa,{size:14}):(0,p.jsx)(t.ra,{size:14})})}
}})) });
