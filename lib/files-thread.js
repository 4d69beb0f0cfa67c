// src/checkouts/files-thread/main.ts
import { parentPort } from "node:worker_threads";

// src/checkouts/files-thread/digest.ts
import { createHash } from "node:crypto";
import { lstatSync, readdirSync } from "node:fs";
import { basename, sep } from "node:path";
function stampAt(path, isShared) {
  try {
    const { size, mtimeMs, ctimeMs } = lstatSync(path);
    return `${size} ${mtimeMs} ${isShared ? "" : ctimeMs}`;
  } catch {
    return "gone";
  }
}
function digest(paths, { skips, ignores, isShared }) {
  const hash2 = createHash("sha1");
  const skipped = [];
  const pending = paths.map((path) => ({ path, isFolder: lstatSync(path, { throwIfNoEntry: false })?.isDirectory() }));
  for (let next; next = pending.pop(); ) {
    const { path, isFolder } = next;
    hash2.update(`${path}\0${isFolder ? "" : stampAt(path, isShared)}\0`);
    for (const entry of isFolder ? readdirSync(path, { withFileTypes: true }) : []) {
      const [child, name] = [`${path}${sep}${entry.name}`, `${basename(path)}/${entry.name}`];
      if (skips.test(name)) skipped.push(child);
      else if (!ignores?.test(name)) pending.push({ path: child, isFolder: entry.isDirectory() });
    }
  }
  return { digest: hash2.digest("hex"), skipped };
}

// src/checkouts/files-thread/stock-files.ts
import { hash } from "node:crypto";
import * as fs from "node:fs";
import { basename as basename2, dirname, isAbsolute, join } from "node:path";
var BOOKKEEPING = /(?:^|\/)(?:node_modules|\.venv)\/(?:[^/]+$|\.(?!.*\/node_modules\/))/;
var TIME_SLACK_MS = 0.01;
var manifestIn = (stock) => join(stock, "manifest.json");
var readManifest = (stock) => JSON.parse(fs.readFileSync(manifestIn(stock), "utf8"));
function placesOfBay(content, bay) {
  const [pool, name] = [basename2(dirname(bay)), basename2(bay)];
  const places = [];
  for (let at = content.indexOf(name); at >= 0; at = content.indexOf(name, at + 1)) {
    if (content.subarray(Math.max(0, at - pool.length - 3), at).includes(pool)) places.push(at);
  }
  return places;
}
function moved(content, from, to) {
  for (const at of placesOfBay(content, from)) content.write(basename2(to), at);
  return content;
}
function keepTime(file, { mtimeMs }) {
  fs.utimesSync(file, mtimeMs / 1e3, mtimeMs / 1e3);
}
function tryLink(from, to) {
  try {
    fs.linkSync(from, to);
    return true;
  } catch {
    return false;
  }
}
function isEdited(stats, { size, mode, mtimeMs }) {
  return stats?.size !== size || stats.mode !== mode || Math.abs(stats.mtimeMs - mtimeMs) > TIME_SLACK_MS;
}
function capture({ stock, bay, tree, isShared }, paths, shareable) {
  const manifest = { origin: bay, folders: [], links: [], files: [] };
  const pending = paths.map((path) => ({ path, mayShare: shareable.includes(path) }));
  for (const path of paths) fs.mkdirSync(dirname(`${stock}/files/${path}`), { recursive: true });
  for (let next; next = pending.pop(); ) {
    const { path, mayShare } = next;
    const [from, to] = [`${tree}/${path}`, `${stock}/files/${path}`];
    const stats = fs.lstatSync(from);
    if (stats.isDirectory()) {
      fs.mkdirSync(to);
      manifest.folders.push(path);
      for (const name of fs.readdirSync(from)) pending.push({ path: `${path}/${name}`, mayShare });
    } else if (stats.isSymbolicLink()) {
      const target = fs.readlinkSync(from);
      const isJunction = isAbsolute(target) && fs.statSync(from, { throwIfNoEntry: false })?.isDirectory() === true;
      manifest.links.push({ path, target, isJunction });
    } else if (stats.isFile()) {
      const [content, { size, mode, mtimeMs }] = [fs.readFileSync(from), stats];
      const namesBay = !path.endsWith(".pyc") && placesOfBay(content, bay).length > 0;
      if (namesBay && process.platform === "darwin" && content.includes(0)) return false;
      const isShareable = mayShare && !namesBay && !BOOKKEEPING.test(path);
      manifest.files.push({ path, size, mode, mtimeMs, hash: hash("sha1", content), namesBay, isShareable });
      if (isShared && isShareable && tryLink(from, to)) continue;
      fs.copyFileSync(from, to, fs.constants.COPYFILE_FICLONE);
      keepTime(to, stats);
    } else {
      return false;
    }
  }
  fs.writeFileSync(manifestIn(stock), JSON.stringify(manifest));
  return true;
}
function replicate({ stock, bay, tree, isShared }) {
  const { origin, folders, links, files } = readManifest(stock);
  for (const path of folders) fs.mkdirSync(`${tree}/${path}`, { recursive: true });
  for (const file of files) {
    const [from, to] = [`${stock}/files/${file.path}`, `${tree}/${file.path}`];
    if (isEdited(fs.lstatSync(from, { throwIfNoEntry: false }), file)) return false;
    if (isShared && file.isShareable && tryLink(from, to)) continue;
    const content = fs.readFileSync(from);
    if (hash("sha1", content) !== file.hash) return false;
    fs.writeFileSync(to, file.namesBay ? moved(content, origin, bay) : content, { mode: file.mode, flag: "wx" });
    keepTime(to, file);
  }
  for (const { path, target, isJunction } of links) {
    fs.symlinkSync(moved(Buffer.from(target), origin, bay), `${tree}/${path}`, isJunction ? "junction" : void 0);
  }
  return true;
}
function editedIn(stock) {
  return readManifest(stock).files.flatMap((file) => {
    const stats = fs.lstatSync(`${stock}/files/${file.path}`, { throwIfNoEntry: false });
    return isEdited(stats, file) ? { path: file.path, ino: stats?.ino, stamp: `${stats?.size} ${stats?.mtimeMs}` } : [];
  });
}

// src/checkouts/files-thread/main.ts
var JOBS = { digest, capture, replicate, editedIn };
function answer(name, args) {
  try {
    return { value: Reflect.apply(JOBS[name], void 0, args) };
  } catch (error) {
    const { message, code } = error;
    return { error: message, code };
  }
}
parentPort?.on("message", ([name, args]) => parentPort?.postMessage(answer(name, args)));
