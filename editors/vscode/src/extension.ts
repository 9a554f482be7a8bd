import * as vscode from "vscode";
import { LanguageClient } from "vscode-languageclient/node";

const name = "pulumi-migrate";

// Files are chosen by name, since some of these languages are known only to other extensions.
const patterns: string[] = [
  "**/*.{py,ts,tsx,mts,cts,js,jsx,mjs,cjs,go,java,kt,cs,yaml,yml,json}",
  "**/{*.toml,requirements*.txt,go.mod,pom.xml,*.gradle,*.gradle.kts,*.csproj}",
];

let client: LanguageClient | undefined;

export async function activate(context: vscode.ExtensionContext): Promise<void> {
  const outputChannel = vscode.window.createOutputChannel(name, { log: true });

  // Each restart waits for the one before it, or two servers could run.
  let restarting: Promise<void> = Promise.resolve();
  const restart = (): Promise<void> => {
    restarting = restarting.then(deactivate).then(() => start(outputChannel));
    return restarting;
  };

  context.subscriptions.push(
    outputChannel,
    vscode.commands.registerCommand(`${name}.restart`, restart),
    vscode.workspace.onDidChangeConfiguration((event: vscode.ConfigurationChangeEvent): void => {
      if (event.affectsConfiguration(`${name}.path`)) {
        void restart();
      }
    }),
  );
  await restart();
}

export async function deactivate(): Promise<void> {
  const old = client;
  client = undefined;
  // A server that has died, or never started, cannot be stopped, and need not be.
  await old?.dispose().catch((): void => {});
}

async function start(outputChannel: vscode.LogOutputChannel): Promise<void> {
  const command = vscode.workspace.getConfiguration(name).get<string>("path") || name;
  const documentSelector = patterns.map((pattern: string) => ({ scheme: "file", pattern }));
  client = new LanguageClient(name, name, { command, args: ["server"] }, { documentSelector, outputChannel });
  try {
    await client.start();
  } catch (cause: unknown) {
    void vscode.window.showErrorMessage(`Could not run "${command} server" (${cause}). Install it, or set ${name}.path.`);
  }
}
