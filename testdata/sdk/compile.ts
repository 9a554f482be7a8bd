// Compiles TypeScript files as `tsc --strict` does, and prints a line for each error.
// Unlike tsc, it still checks the other files when one does not parse.
//
// usage: node compile.js FILE...

import * as ts from "typescript";

const files = process.argv.slice(2);
const program = ts.createProgram(files, {
    strict: true,
    skipLibCheck: true,
    resolveJsonModule: true,
    experimentalDecorators: true,
    target: ts.ScriptTarget.ES2022,
    module: ts.ModuleKind.CommonJS,
    moduleDetection: ts.ModuleDetectionKind.Force,
});

for (const file of files) {
    const source = program.getSourceFile(file);
    if (source === undefined) {
        throw new Error(`${file} was not read`);
    }
    for (const problem of [...program.getSyntacticDiagnostics(source), ...program.getSemanticDiagnostics(source)]) {
        const line = source.getLineAndCharacterOfPosition(problem.start ?? 0).line + 1;
        const message = ts.flattenDiagnosticMessageText(problem.messageText, "\n").split("\n")[0];
        console.log(`${file}:${line}: error: ${message}`);
    }
    program.emit(source);
}
