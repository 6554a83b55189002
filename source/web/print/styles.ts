import {LINE_HEIGHT} from './fitting.tsx';
import {SHEET} from './sheets.tsx';

const COMMON = `
* {box-sizing: border-box; margin: 0; padding: 0; print-color-adjust: exact; -webkit-print-color-adjust: exact}
html {--ink: #27303d; --quiet: #5c6470; --cut: #aab0b8; color: var(--ink); color-scheme: only light}
body {font: 3.8mm/${LINE_HEIGHT} "Avenir Next", "Segoe UI", Helvetica, Arial, sans-serif; overflow-wrap: anywhere}
.sheet {width: ${SHEET.width}mm; height: ${SHEET.height + 5}mm; margin: auto; contain: strict; break-inside: avoid}
.sheet + .sheet {break-before: page}
.content {position: relative; height: ${SHEET.height}mm}
footer {padding-top: 1mm; color: var(--quiet); font-size: 2.4mm; text-align: center; white-space: nowrap}
.fitted {display: flex; flex: none; align-items: center; justify-content: center; text-align: center}
.fitted span {min-width: 0}
.title {font-family: Georgia, serif; font-weight: 700}
.motto {color: var(--quiet); font-family: Georgia, serif; font-style: italic}
.name, .price, .heading {font-weight: 700}
svg {fill: none; stroke-linecap: round; stroke-linejoin: round}
.drawing {flex: none; stroke: var(--ink); stroke-width: 0.7}
.rosette {position: absolute; z-index: -1}
.advice {display: none}
@media screen {
	body {padding: 8mm; background: #dcdfe4}
	.advice {display: block; font-size: 5mm; text-align: center}
	.sheet {box-sizing: content-box; margin-top: 8mm; padding: 7mm; background: #fff; box-shadow: 0 1mm 3mm #0003}
}`;

const BOARD = `
.board, .cell, .middle, .deck, .flap, .window, .plan span {position: absolute}
.cell {display: flex; flex-direction: column; align-items: center; justify-content: space-evenly; outline: 0.5mm solid var(--ink); outline-offset: -0.25mm}
.cell:has(.band) {justify-content: space-between; padding-bottom: 2.5mm}
.band {display: grid; flex: none; place-items: center; width: 100%; height: 11mm; border-bottom: 0.4mm solid var(--ink); background: var(--set, #f3efe4); color: var(--set-ink)}
.cell .drawing {height: 21mm}
.sign {display: grid; flex: none; place-items: center; width: 20mm; height: 20mm; border: 0.6mm solid var(--set); border-radius: 50%; background: color-mix(in srgb, var(--set) 22%, #fff); --set: #8fd3f4}
.sign.small {width: 11mm; height: 11mm}
.sign .icon {width: 62%; stroke: var(--ink); stroke-width: 1.4}
.sign.start, .sign.gain {--set: #4cc272}
.sign.pay, .sign.toJail {--set: #f26a63}
.sign.jail, .sign.wait {--set: #f9a54a}
.cell:not(.folded) .start {scale: -1 1}
.onward {position: absolute; right: 1.2mm; bottom: 0.6mm; font-size: 2.6mm}
.middle {display: flex; flex-direction: column; align-items: center; justify-content: center; gap: 4mm; isolation: isolate}
.middle .rosette {width: 93%; stroke-width: 0.22}
.middle .skyline {width: 68%; max-height: 13%}
.deck {display: grid; place-items: center; border: 0.8mm dashed var(--set); border-radius: 4mm; background: #fff}
.tile {position: absolute; top: 1.5mm; left: 5mm; outline: 0.2mm dashed var(--quiet)}
.window {inset: 0; contain: strict}
.flap {display: grid; place-items: center; outline: 0.2mm dashed var(--quiet); background: repeating-linear-gradient(45deg, #fff 0 2mm, #eceef1 2mm 2.6mm); color: var(--quiet); font-size: 2.8mm}
.flap.upright {writing-mode: vertical-rl}
.poster {display: flex; flex-direction: column; align-items: center; justify-content: center; gap: 4mm; height: 100%}
.frame {flex: none; contain: strict; outline: 0.5mm solid var(--ink)}
.frame > div {transform-origin: 0 0}`;

const PIECES = `
.pieces {display: grid; justify-content: center; padding-top: 0.5mm}
.piece, .token {outline: 0.15mm solid var(--cut); outline-offset: -0.075mm}
div.piece {display: grid; padding: 2.5mm; grid-template: 100% / 100%}
.framed {display: flex; flex-direction: column; align-items: center; justify-content: space-between; padding: 2mm 0; border: 0.4mm solid var(--ink); border-radius: 3mm}
.framed > .drawing {flex: 0 1 38mm; max-width: 100%; min-height: 0; margin: auto}
.deed {width: 40mm; flex: none}
.deed h2 {display: grid; place-items: center; height: 16mm; padding: 0 1.5mm; border-radius: 1.8mm; background: var(--set, #f3efe4); color: var(--set-ink, var(--ink)); font-size: var(--name-size); text-align: center; unicode-bidi: plaintext}
.deed .status {display: grid; place-items: center; height: 5mm; color: var(--quiet); font-size: var(--set-size); text-align: center}
.deed dl {padding-top: 1mm; font-size: var(--figure-size)}
.deed dl div {display: flex; align-items: center; justify-content: space-between; height: 5.9mm; white-space: nowrap}
.deed dl div + div {border-top: 0.15mm solid #d5d8dd}
.deed .land {color: var(--quiet)}
.deed dd {color: var(--ink); font-weight: 700}
.deed .short {display: none}
.drawn {border: 0.7mm solid var(--set)}
.drawn .heading {border-radius: 1.5mm; background: color-mix(in srgb, var(--set) 35%, #fff)}
.effect {box-sizing: content-box; padding-top: 1mm; border-top: 0.15mm solid #d5d8dd}
.note {display: flex; align-items: center; justify-content: space-evenly; border: 1.3mm double var(--set); border-radius: 1.5mm}
.seal {position: relative; display: grid; place-items: center; width: 24mm; height: 24mm; isolation: isolate; font-weight: 700; white-space: nowrap}
.seal .rosette {inset: 0; stroke-width: 2.2}
.oddments {display: flex; flex-direction: column; gap: 5mm; padding: 2mm 3mm}
.oddments p {color: var(--quiet); font-size: 3.2mm}
.tokens, .buildings {display: flex; flex-wrap: wrap}
.token {width: 23mm}
.token > div + div {border-top: 0.25mm dotted var(--quiet)}
.foot {height: 14mm}
.side {display: flex; flex-direction: column; align-items: center; justify-content: space-evenly; height: 29mm}
.foot + .side > * {rotate: 180deg}
.foot + .side {flex-direction: column-reverse}
.symbol {display: grid; place-items: center; width: 18mm; height: 18mm; border: 1.4mm solid var(--set); border-radius: 50%; background: color-mix(in srgb, var(--set) 22%, #fff); line-height: 1; overflow: hidden}
.house, .hotel {height: 8.5mm; stroke: var(--ink); stroke-width: 0.7; fill-rule: evenodd}
.house {width: 8.5mm; fill: #4cc272}
.hotel {width: 17mm; fill: #f26a63}`;

const GUIDES = `
.guide {display: flex; flex-direction: column; align-items: center; gap: 3mm; padding: 4mm 10mm 0}
.guide > .motto {font-size: 5mm}
.guide .skyline {width: 100%; height: 22mm}
.topics {display: flex; flex: none; flex-direction: column; justify-content: space-evenly; width: 100%}
.topics h2 {color: #b4403a; font: 700 1em/${LINE_HEIGHT} Georgia, serif}
.making {justify-content: space-evenly; font-size: 4.2mm; line-height: 1.35}
.making h1 {font-size: 10mm}
.making ol {display: grid; gap: 6mm; padding-left: 8mm}
.making dl {width: 100mm}
.making dl div {display: flex; justify-content: space-between; padding: 1mm 0; border-bottom: 0.15mm solid var(--cut)}
.ruler {width: 100mm; height: 3mm; margin: 2mm 0 3mm; border: 0.3mm solid; border-top: 0}
.plan {position: relative; margin: 5mm auto 0}
.plan span {display: grid; place-items: center; outline: 0.25mm solid var(--quiet); outline-offset: -0.125mm; font-size: 3.4mm}`;

/** Lengths that text is fitted to stand in the components too. */
export const STYLES = [COMMON, BOARD, PIECES, GUIDES].join('');
