// src/checkouts/files-thread/main.ts
import { parentPort } from "node:worker_threads";

// src/checkouts/files-thread/copy-entries.ts
import * as fs from "node:fs";
import { dirname, join as join2, relative as relative2 } from "node:path";

// src/util/paths.ts
import { isAbsolute, join, relative, sep } from "node:path";
function isWithin(folder, path) {
  const way = relative(folder, path);
  return way !== ".." && !way.startsWith(`..${sep}`) && !isAbsolute(way);
}

// src/checkouts/files-thread/copy-entries.ts
function copyEntries(from, to, entries) {
  const store = fs.realpathSync(from);
  const [paths, folders] = [new Set(entries.map((entry) => join2(entry))), /* @__PURE__ */ new Set()];
  for (const path of paths) {
    const [original, copy] = [join2(store, path), join2(to, path)];
    const stats = fs.lstatSync(original, { throwIfNoEntry: false });
    if (!stats) continue;
    const folder = stats.isDirectory() ? copy : dirname(copy);
    if (!folders.has(folder)) fs.mkdirSync(folder, { recursive: true });
    folders.add(folder);
    if (stats.isDirectory()) {
      for (const name of fs.readdirSync(original)) paths.add(join2(path, name));
    } else if (stats.isFile()) {
      fs.copyFileSync(original, copy, fs.constants.COPYFILE_FICLONE);
      fs.utimesSync(copy, stats.atimeMs / 1e3, stats.mtimeMs / 1e3);
    } else if (stats.isSymbolicLink() && fs.existsSync(original)) {
      const target = fs.realpathSync(original);
      if (!isWithin(store, target)) continue;
      paths.add(relative2(store, target));
      fs.symlinkSync(relative2(dirname(original), target), copy);
    }
  }
}

// src/checkouts/files-thread/digest.ts
import { createHash } from "node:crypto";
import { lstatSync as lstatSync2, readdirSync as readdirSync2 } from "node:fs";
import { basename, sep as sep2 } from "node:path";
function stampAt(path, isShared) {
  try {
    const { size, mtimeMs, ctimeMs, nlink, ino } = lstatSync2(path);
    return `${size} ${mtimeMs} ${isShared && nlink > 1 ? `#${ino}` : ctimeMs}`;
  } catch {
    return "gone";
  }
}
function digest(paths, { skips, ignores, isShared }) {
  const hash2 = createHash("sha1");
  const skipped = [];
  const pending = paths.map((path) => ({ path, isFolder: lstatSync2(path, { throwIfNoEntry: false })?.isDirectory() }));
  for (let next; next = pending.pop(); ) {
    const { path, isFolder } = next;
    hash2.update(`${path}\0${isFolder ? "" : stampAt(path, isShared)}\0`);
    for (const entry of isFolder ? readdirSync2(path, { withFileTypes: true }) : []) {
      const [child, name] = [`${path}${sep2}${entry.name}`, `${basename(path)}/${entry.name}`];
      if (skips.test(name)) skipped.push(child);
      else if (!ignores?.test(name)) pending.push({ path: child, isFolder: entry.isDirectory() });
    }
  }
  return { digest: hash2.digest("hex"), skipped };
}

// src/checkouts/files-thread/stock-files.ts
import { hash } from "node:crypto";
import * as fs2 from "node:fs";
import { basename as basename2, dirname as dirname2, isAbsolute as isAbsolute2, join as join3, posix } from "node:path";
var BOOKKEEPING = /(?:^|\/)(?:node_modules|\.venv)\/(?:[^/]+$|\.(?!.*\/node_modules\/))/;
var TIME_SLACK_MS = 0.01;
var manifestIn = (stock) => join3(stock, "manifest.json");
var readManifest = (stock) => JSON.parse(fs2.readFileSync(manifestIn(stock), "utf8"));
function placesOfBay(content, bay) {
  const [pool, name] = [basename2(dirname2(bay)), basename2(bay)];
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
  fs2.utimesSync(file, mtimeMs / 1e3, mtimeMs / 1e3);
}
function tryLink(from, to) {
  try {
    fs2.linkSync(from, to);
    return true;
  } catch {
    return false;
  }
}
function isEdited(stats, { size, mode, mtimeMs }) {
  return stats?.size !== size || stats.mode !== mode || Math.abs(stats.mtimeMs - mtimeMs) > TIME_SLACK_MS;
}
function capture({ stock, bay, tree, isShared }, paths, shareable, port) {
  const manifest = {
    origin: bay,
    folders: [...new Set(paths.map((path) => posix.dirname(path)))],
    links: [],
    files: []
  };
  const pending = paths.map((path) => ({ path, mayShare: shareable.includes(path) }));
  for (const path of manifest.folders) fs2.mkdirSync(`${stock}/files/${path}`, { recursive: true });
  for (let next; next = pending.pop(); ) {
    const { path, mayShare } = next;
    const [from, to] = [`${tree}/${path}`, `${stock}/files/${path}`];
    const stats = fs2.lstatSync(from);
    if (stats.isDirectory()) {
      fs2.mkdirSync(to);
      manifest.folders.push(path);
      for (const name of fs2.readdirSync(from)) pending.push({ path: `${path}/${name}`, mayShare });
    } else if (stats.isSymbolicLink()) {
      const target = fs2.readlinkSync(from);
      const isJunction = isAbsolute2(target) && fs2.statSync(from, { throwIfNoEntry: false })?.isDirectory() === true;
      manifest.links.push({ path, target, isJunction });
    } else if (stats.isFile()) {
      const [content, { size, mode, mtimeMs }] = [fs2.readFileSync(from), stats];
      const namesBay = !path.endsWith(".pyc") && placesOfBay(content, bay).length > 0;
      if (namesBay && process.platform === "darwin" && content.includes(0)) return false;
      if (!mayShare && !path.startsWith(".git/") && port && content.includes(`${port}`)) return false;
      const isShareable = mayShare && !namesBay && !BOOKKEEPING.test(path);
      manifest.files.push({ path, size, mode, mtimeMs, hash: hash("sha1", content), namesBay, isShareable });
      if (isShared && isShareable && tryLink(from, to)) continue;
      fs2.copyFileSync(from, to, fs2.constants.COPYFILE_FICLONE);
      keepTime(to, stats);
    } else {
      return false;
    }
  }
  fs2.writeFileSync(manifestIn(stock), JSON.stringify(manifest));
  return true;
}
function replicate({ stock, bay, tree, isShared }) {
  const { origin, folders, links, files } = readManifest(stock);
  for (const path of folders) fs2.mkdirSync(`${tree}/${path}`, { recursive: true });
  for (const file of files) {
    const [from, to] = [`${stock}/files/${file.path}`, `${tree}/${file.path}`];
    if (isEdited(fs2.lstatSync(from, { throwIfNoEntry: false }), file)) return false;
    if (isShared && file.isShareable && tryLink(from, to)) continue;
    const content = fs2.readFileSync(from);
    if (hash("sha1", content) !== file.hash) return false;
    fs2.writeFileSync(to, file.namesBay ? moved(content, origin, bay) : content, { mode: file.mode, flag: "wx" });
    keepTime(to, file);
  }
  for (const { path, target, isJunction } of links) {
    fs2.symlinkSync(moved(Buffer.from(target), origin, bay), `${tree}/${path}`, isJunction ? "junction" : void 0);
  }
  return true;
}
function editedIn(stock) {
  return readManifest(stock).files.flatMap((file) => {
    const stats = fs2.lstatSync(`${stock}/files/${file.path}`, { throwIfNoEntry: false });
    return isEdited(stats, file) ? { path: file.path, ino: stats?.ino, stamp: `${stats?.size} ${stats?.mtimeMs}` } : [];
  });
}
function isIntact(stock) {
  const record = join3(stock, "verified.json");
  const known = fs2.existsSync(record) ? JSON.parse(fs2.readFileSync(record, "utf8")) : [];
  const times = [];
  for (const file of readManifest(stock).files.filter(({ isShareable }) => isShareable)) {
    const path = `${stock}/files/${file.path}`;
    const stats = fs2.lstatSync(path, { throwIfNoEntry: false });
    if (!stats || isEdited(stats, file)) return false;
    if (stats.ctimeMs !== known[times.length] && hash("sha1", fs2.readFileSync(path)) !== file.hash) return false;
    times.push(stats.ctimeMs);
  }
  if (times.some((time, index) => time !== known[index])) fs2.writeFileSync(record, JSON.stringify(times));
  return true;
}

// src/checkouts/files-thread/main.ts
var JOBS = { digest, capture, replicate, editedIn, isIntact, copyEntries };
function answer(name, args) {
  try {
    return { value: Reflect.apply(JOBS[name], void 0, args) };
  } catch (error) {
    const { message, code } = error;
    return { error: message, code };
  }
}
parentPort?.on("message", ([name, args]) => parentPort?.postMessage(answer(name, args)));
