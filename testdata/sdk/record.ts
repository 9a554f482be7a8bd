// Runs compiled Pulumi programs under mocks, and prints what each sends to the engine, as record.py does.
//
// usage: node record.js    (reads a JSON list of jobs, and prints a line for each)

import * as pulumi from "@pulumi/pulumi";
import { RegisterResourceRequest } from "@pulumi/pulumi/proto/resource_pb";
import { MockMonitor } from "@pulumi/pulumi/runtime/mocks";
import { once } from "node:events";
import * as path from "node:path";
import { json } from "node:stream/consumers";
import { setImmediate } from "node:timers/promises";

interface Job {
    dir: string;
    project: string;
    stack: string;
    config: Record<string, string>;
}

let events: object[] = [];

/** Resources echo their inputs; invokes return next to nothing. */
const echo: pulumi.runtime.Mocks = {
    newResource: (args) => ({ id: "1", state: args.inputs }),
    call: (args) => {
        events.push({ kind: "invoke", token: args.token, args: args.inputs });
        return args.token === "aws:index/getRegion:getRegion" ? { name: "eu-west-1", region: "eu-west-1" } : {};
    },
};

function describe(request: RegisterResourceRequest): object {
    // Aliases with no name are the SDK's own.
    const named = request.getAliasesList().map((alias) => alias.getSpec()).filter((spec) => spec?.getName());
    return {
        kind: "resource",
        type: request.getType(),
        name: request.getName(),
        inputs: request.getObject()?.toJavaScript(),
        protect: request.getProtect() ?? false,
        ignoreChanges: request.getIgnorechangesList(),
        replaceOnChanges: request.getReplaceonchangesList(),
        aliases: named.map((spec) => `${spec?.getType() || request.getType()}::${spec?.getName()}`),
    };
}

// The mocks are shown neither nulls nor options, so the requests themselves are recorded.
const register = MockMonitor.prototype.registerResource;
MockMonitor.prototype.registerResource = function (request: RegisterResourceRequest, callback): Promise<void> {
    if (request.getType() !== "pulumi:pulumi:Stack") {
        events.push(describe(request));
    }
    return register.call(this, request, callback);
};

function crashed(error: unknown): void {
    events.push({ kind: "crash", error: String(error).split("\n")[0] });
}

async function record(job: Job): Promise<void> {
    process.chdir(job.dir);
    await pulumi.runtime.setMocks(echo, job.project, job.stack, false);
    pulumi.runtime.setAllConfig(job.config);
    pulumi.runtime
        .runInPulumiStack(async () => require(path.join(job.dir, "index.js")))
        .then((value) => events.push({ kind: "exports", value }), crashed);

    // The program is done once Node has nothing left to do.
    await setImmediate();
    await once(process, "beforeExit");

    // Another stack of the same program must run its modules anew.
    for (const file of Object.keys(require.cache).filter((file) => file.startsWith(job.dir + path.sep))) {
        delete require.cache[file];
    }
}

async function main(): Promise<void> {
    const jobs = (await json(process.stdin)) as Job[];
    process.on("unhandledRejection", crashed);
    process.on("uncaughtException", crashed);
    console.log = console.error;
    for (const job of jobs) {
        events = [];
        await record(job);
        process.stdout.write(JSON.stringify(events) + "\n");
    }
    // The SDK would report the promises that crashed programs left behind.
    process.removeAllListeners("exit");
}

// The handlers above would take the recorder's own failure for a program's.
main().catch((error) => {
    console.error(error);
    process.exit(1);
});
