import { dirname, join, resolve } from "node:path";
import ts from "typescript";

/** Declarations for the package's exports and what they refer to, and no more: the whole source takes five times as long. */
export function buildTypes() {
  const { config } = ts.readConfigFile("tsconfig.json", ts.sys.readFile);
  const options = {
    ...ts.parseJsonConfigFileContent(config, ts.sys, resolve(".")).options,
    ...{ noEmit: false, noCheck: true, declaration: true, emitDeclarationOnly: true },
    ...{ types: [], rootDir: resolve("src"), outDir: resolve("dist/types") },
  };
  // No library shows in the exports' types, so none is read.
  const host = ts.createCompilerHost(options);
  host.fileExists = (path) => !path.includes("/node_modules/", resolve(".").length) && ts.sys.fileExists(path);

  const wanted = new Set([resolve("src/index.ts")]);
  const program = ts.createProgram([...wanted], options, host);
  for (const file of wanted) {
    program.emit(program.getSourceFile(file), (path, emitted) => {
      const text = inlineJson(emitted, dirname(file));
      ts.sys.writeFile(path, text);
      for (const { fileName } of ts.preProcessFile(text).importedFiles) {
        if (!/^\..*\.js$/.test(fileName))
          throw new Error(`The exported types must not need ${fileName}, as ${file} does`);
        wanted.add(join(dirname(file), fileName.replace(/js$/, "ts")));
      }
    });
  }
}

/** JSON is a type as it stands, and importing it would need a setting that users may not have. */
function inlineJson(declarations, folder) {
  return declarations.replace(
    /^import (\w+) from "([^"]+\.json)".*;/gm,
    (_, name, path) => `declare const ${name}: ${ts.sys.readFile(join(folder, path)).trim()};`,
  );
}
