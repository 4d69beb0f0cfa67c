/** Tells the files that a program writes, and that nobody reads line by line, by their names. */
const LOCKFILE = /(?:\.lockb?|-lock\.(?:json|yaml)|(?:^|\/)(?:go\.sum|npm-shrinkwrap\.json|packages\.lock\.json))$/
const BUILT = /\.min\.(?:js|css)$|\.(?:js|css)\.map$|\.pb\.(?:go|cc|h)$|_pb2(?:_grpc)?\.pyi?$|\.generated\.\w+$/

export function isLockfile(path: string): boolean {
  return LOCKFILE.test(path)
}

export function isGenerated(path: string): boolean {
  return isLockfile(path) || BUILT.test(path)
}
