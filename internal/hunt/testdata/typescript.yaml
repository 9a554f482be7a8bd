# The rows of TypeScript programs. ../rows.go explains them.
entry: index.ts
weight: 7
files:
  Pulumi.yaml: |
    name: p
    runtime: nodejs
  package.json: |
    {"name": "p", "dependencies": {"@pulumi/aws": "7.48.0", "@pulumi/hcloud": "1.41.0", "@pulumi/kubernetes": "4.32.0"}}
main: |
  $REST
imports:
  - {for: aws., line: 'import * as aws from "@pulumi/aws";'}
  - {for: hcloud., line: 'import * as hcloud from "@pulumi/hcloud";'}
  - {for: k8s., line: 'import * as k8s from "@pulumi/kubernetes";'}
  - {for: pulumi., line: 'import * as pulumi from "@pulumi/pulumi";'}
  - {for: fs., line: 'import * as fs from "fs";'}

subjects:
  - name: a map with a number
    rule: string-labels
    ill-typed: true
    send: &network |
      new hcloud.Network("main", { ipRange: "10.0.0.0/16", labels: $V }$OPTS);
    words:
      V: $LITERAL
      LITERAL: '{ role: "web", shard: 1 }'
      DATA: '{"role": "web", "shard": 1}'
      T: Record<string, any>
      TEXT: typeof $V.shard
      TEST: $V.shard === 1
      PART: $V.shard + 1
      JSON: $V
      MATCH: args.props.labels.shard === 1
  - name: a map of strings
    rule: string-labels
    send: *network
    words: {V: $LITERAL, LITERAL: '{ role: "web" }', DATA: '{"role": "web"}', T: "{ [key: string]: any }", TEXT: $V.role, JSON: $V}
  - name: a map with an Output
    rule: string-labels
    code: |
      const owner = new hcloud.Firewall("owner");
    send: *network
    words: {V: "{ owner: owner.id }", T: "Record<string, any>", TEST: '"owner" in $V'}
  - name: a map with an absent value
    rule: string-labels
    ill-typed: true
    send: *network
    words: {V: $LITERAL, LITERAL: '{ team: new pulumi.Config().get("team") }', T: "Record<string, any>", JSON: $V}
  - name: a boolean label
    rule: string-labels
    ill-typed: true
    send: |
      new hcloud.Network("main", { ipRange: "10.0.0.0/16", labels: { backup: $V } }$OPTS);
    words: {V: $LITERAL, LITERAL: "false", DATA: "false", T: boolean, TEXT: typeof $V, TEST: $V, JSON: $V}

  - name: a retired type
    rule: retired-server-type
    send: &server |
      new hcloud.Server("main", { serverType: $V, image: "debian-12", location: "fsn1" }$OPTS);
    words: &size
      V: $LITERAL
      LITERAL: $STRING
      DATA: $STRING
      STRING: '"cx21"'
      OTHER: '"cx11"'
      T: string
      TEXT: $V
      TEST: '["cx21", "cx31"].includes($V)'
      PART: $V.slice(2)
      JSON: $V
      KEY: '"serverType"'
      MATCH: args.props.serverType === "cx21"
  - name: a type that is retired in Europe
    rule: retired-server-type
    send: *server
    words: {<<: *size, STRING: '"cpx21"', OTHER: '"cpx31"', TEST: /21/.test($V), MATCH: /21/.test(args.props.serverType)}
  - name: a retired type whose output is read
    rule: retired-server-type
    send: |
      const server = new hcloud.Server("main", { serverType: $V, image: "debian-12", location: "fsn1" }$OPTS);
      new hcloud.Server("monitor", { serverType: "cx23", image: "debian-12", userData: pulumi.interpolate`# ${server.serverType}` });
    words: *size
  - name: a location in the US
    rule: retired-server-type
    send: |
      new hcloud.Server("main", { serverType: "cpx21", image: "debian-12", location: $V }$OPTS);
    words: {V: $LITERAL, LITERAL: $STRING, DATA: $STRING, STRING: '"ash"', OTHER: '"fsn1"', T: string, TEXT: $V}

  - name: a datacenter
    rule: deprecated-property
    send: |
      new hcloud.Server("main", { serverType: "cx23", image: "debian-12", datacenter: $V }$OPTS);
    words:
      <<: *size
      STRING: '"fsn1-dc14"'
      OTHER: '"nbg1-dc3"'
      TEST: $V.includes("-dc")
      PART: $V.split("-")[1]
      KEY: '"datacenter"'
      MATCH: '"datacenter" in args.props && args.props.datacenter'
  - name: the result of getRegion
    rule: deprecated-property
    send: |
      new hcloud.Firewall("main", { name: $V.name }$OPTS);
    words: {V: $LITERAL, LITERAL: aws.getRegionOutput(), T: "{ name: pulumi.Output<string> }", PART: typeof $V.name}

  - name: a BucketV2
    rule: deprecated-resource
    code: |
      const bucket = new aws.s3.BucketV2("main", {}$OPTS);
    send: &reference |
      new hcloud.Firewall("user", { name: $V.id });
    words:
      V: bucket
      T: aws.s3.BucketV2
      TEXT: $V.constructor.name
      TEST: aws.s3.BucketV2.isInstance($V)
      PART: typeof $V.versionings
      MATCH: args.type === "aws:s3/bucketV2:BucketV2"

  - name: a beta Role
    rule: removed-kubernetes-api
    code: |
      const role = new k8s.rbac.v1beta1.Role("main", { rules: [{ verbs: ["get"] }] }$OPTS);
    send: *reference
    words:
      V: role
      T: k8s.rbac.v1beta1.Role
      TEST: $V instanceof k8s.rbac.v1beta1.Role
      MATCH: args.type.includes("v1beta1")
  - name: a beta API version
    rule: removed-kubernetes-api
    send: |
      new k8s.rbac.v1beta1.Role("main", { apiVersion: $V }$OPTS);
    # Most carriers widen the literal type that the slot asks for.
    ill-typed: true
    words:
      V: $LITERAL
      LITERAL: $T
      T: '"rbac.authorization.k8s.io/v1beta1"'
      TEXT: $V
      TEST: $V.includes("beta")
      JSON: $V

carriers:
  - name: constant
    weight: 5
    code: |
      const value$N = $V;
      $REST
    words: {V: value$N}
  - name: annotated constant
    weight: 3
    code: |
      const value$N: $T = $V;
      $REST
    words: {V: value$N}
  - name: type alias
    declare: |
      type Alias$N = $T;
    code: |
      let value$N: Alias$N;
      value$N = $V;
      $REST
    words: {V: value$N}
  - name: union
    weight: 2
    declare: |
      type Choice$N = $STRING | $OTHER;
    code: |
      const value$N: Choice$N = $STRING;
      $REST
    words: {V: value$N}
  - name: union of a constant list
    declare: |
      const CHOICES$N = [$STRING, $OTHER] as const;
    code: |
      const value$N: (typeof CHOICES$N)[number] = $STRING;
      $REST
    words: {V: value$N, WHOLE: CHOICES$N}
  - name: conditional
    code: |
      const value$N = pulumi.getStack() === "dev" ? $STRING : $OTHER;
      $REST
    words: {V: value$N}
  - name: array
    code: |
      const values$N = [$V];
      $REST
    words: {V: "values$N[0]", WHOLE: values$N}
  - name: pushed array
    code: |
      const values$N: Array<$T> = [];
      values$N.push($V);
      for (const value$N of values$N) {
          $REST
      }
    words: {V: value$N, WHOLE: values$N}
  - name: forEach
    code: |
      const values$N = [$V];
      values$N.forEach((value$N, _, all$N) => {
          $REST
      });
    words: {V: value$N, WHOLE: all$N}
  - name: map and filter
    code: |
      const rows$N = [$V].map((value) => ({ role: "web", value })).filter((row) => row.role !== "db");
      $REST
    words: {V: "rows$N[0].value", WHOLE: rows$N}
  - name: object
    weight: 2
    code: |
      const node$N = { role: "web", value: $V };
      $REST
    words: {V: node$N.value, WHOLE: node$N}
  - name: spread
    code: |
      const defaults$N = { value: $V };
      const node$N = { role: "web", ...defaults$N };
      $REST
    words: {V: node$N.value, WHOLE: node$N}
  - name: destructuring
    code: |
      const { role: role$N, ...rest$N } = { role: "web", value: $V };
      const { value: value$N } = rest$N;
      $REST
    words: {V: value$N, WHOLE: rest$N}
  - name: entries
    code: |
      const table$N = { web: $V };
      for (const [role$N, value$N] of Object.entries(table$N)) {
          $REST
      }
    words: {V: value$N, WHOLE: table$N}
  - name: keys
    code: |
      const counts$N = { $STRING: 1, $OTHER: 2 };
      for (const value$N of Object.keys(counts$N)) {
          $REST
      }
    words: {V: value$N, WHOLE: counts$N}
  - name: Map
    code: |
      const table$N = new Map<string, $T>();
      table$N.set("web", $V);
      $REST
    words: {V: table$N.get("web")!, WHOLE: "[...table$N]"}
  - name: interface
    weight: 2
    declare: |
      interface Spec$N {
          role: string;
          value: $T;
      }
    code: |
      const spec$N: Spec$N = { role: "web", value: $V };
      $REST
    words: {V: spec$N.value, WHOLE: spec$N}
  - name: helper's result
    weight: 2
    declare: |
      function make$N(): $T {
          return $LITERAL;
      }
    code: |
      $REST
    words: {V: make$N()}
  - name: helper's parameter
    weight: 3
    declare: |
      function deploy$N(value$N: $T) {
          $REST
      }
    code: |
      deploy$N($V);
    words: {V: value$N}
  - name: arguments
    declare: |
      function deploy$N(value$N: $T) {
          const given$N = [...arguments];
          $REST
      }
    code: |
      deploy$N($V);
    words: {V: value$N, WHOLE: given$N}
  - name: parameter's default
    declare: |
      function deploy$N({ value$N = $LITERAL }: { value$N?: $T } = {}) {
          $REST
      }
    code: |
      deploy$N();
    words: {V: value$N}
  - name: closure
    declare: |
      const remember$N = <Item>(item: Item) => () => item;
    code: |
      const recall$N = remember$N($V);
      $REST
    words: {V: recall$N()}
  - name: decorator
    declare: |
      const seen$N: unknown[] = [];

      function logged$N(_target: object, _name: string, descriptor: PropertyDescriptor) {
          const method = descriptor.value;
          descriptor.value = (...args: unknown[]) => {
              seen$N.push(...args);
              return method(...args);
          };
      }

      class Tools$N {
          @logged$N
          static same(value: $T): $T {
              return value;
          }
      }
    code: |
      const value$N = Tools$N.same($V);
      $REST
    words: {V: value$N, WHOLE: seen$N}
  - name: class
    declare: |
      class Holder$N {
          constructor(readonly value: $T) {}
      }
    code: |
      const holder$N = new Holder$N($V);
      $REST
    words: {V: holder$N.value, WHOLE: holder$N}
  - name: generic base
    declare: |
      class Box$N<Item> {
          constructor(private readonly item: Item) {}
          get(): Item {
              return this.item;
          }
      }

      class Parcel$N extends Box$N<$T> {}
    code: |
      const parcel$N = new Parcel$N($V);
      $REST
    words: {V: parcel$N.get(), WHOLE: parcel$N}
  - name: component
    weight: 2
    declare: |
      interface PartArgs$N {
          value: $T;
      }

      class Part$N extends pulumi.ComponentResource {
          constructor(name: string, args$N: PartArgs$N) {
              super("acme:index:Part$N", name);
              $REST
          }
      }
    code: |
      new Part$N("part$N", { value: $V });
    words: {V: args$N.value, WHOLE: args$N}
  - name: enum
    weight: 2
    declare: |
      enum Choice$N {
          First = $STRING,
          Second = $OTHER,
      }
    code: |
      $REST
    words: {V: Choice$N.First, WHOLE: Choice$N}
  - name: promise
    code: |
      Promise.resolve({ value: $V }).then((result$N) => {
          $REST
      });
    words: {V: result$N.value, WHOLE: result$N}
  - name: result of apply
    last: true
    code: |
      const output$N: any = pulumi.output("web").apply(() => ($V));
      $REST
    words: {V: output$N}
  - name: other module's constant
    weight: 3
    module: settings.ts
    holds: |
      export const value = $LITERAL;
    declare: |
      import * as settings from "./settings";
    code: |
      $REST
    words: {V: settings.value, WHOLE: settings}
  - name: other module's helper
    weight: 2
    module: infra$N.ts
    holds: |
      export function deploy$N(value$N: $T) {
          $REST
      }
    declare: |
      import { deploy$N } from "./infra$N";
    code: |
      deploy$N($V);
    words: {V: value$N}
  - name: stack value
    weight: 3
    files: &stack
      Pulumi.dev.yaml: |
        config:
          p:value: $STRING
    code: |
      const config = new pulumi.Config();
      $REST
    words: {V: config.require("value"), WHOLE: '["role", "value"].map((key) => config.get(key))'}
  - name: stack value with allowedValues
    files: *stack
    code: |
      const value$N = new pulumi.Config().require("value", { allowedValues: [$STRING, $OTHER] });
      $REST
    words: {V: value$N}
  - name: stack value with a default
    weight: 2
    files:
      Pulumi.dev.yaml: |
        config: {}
      Pulumi.prod.yaml: |
        config:
          p:value: $OTHER
    code: |
      const value$N = new pulumi.Config().get("value") ?? $STRING;
      $REST
    words: {V: value$N}
  - name: stack object
    weight: 3
    files:
      Pulumi.dev.yaml: |
        config:
          p:node:
            role: web
            value: $DATA
    code: |
      const node = new pulumi.Config().requireObject<{ role: string; value: $T }>("node");
      $REST
    words: {V: node.value, WHOLE: node}
  - name: data file
    files:
      nodes.json: |
        [{"role": "web", "value": $DATA}]
    code: |
      for (const node of JSON.parse(fs.readFileSync("nodes.json", "utf8"))) {
          $REST
      }
    words: {V: node.value, WHOLE: node}

uses:
  - {name: only sent, weight: 8}
  - name: named
    weight: 2
    code: |
      new hcloud.Volume(`data-${$TEXT}`, { size: 10 });
  - name: compared
    code: |
      new hcloud.Volume("data", { size: $TEST ? 20 : 10 });
  - name: inspected
    weight: 2
    code: |
      new hcloud.SshKey("key", { publicKey: String($PART) });
  - name: serialised
    code: |
      new hcloud.SshKey("key", { publicKey: JSON.stringify($JSON) });
  - name: serialised with its holder
    needs: $JSON
    weight: 3
    code: |
      new hcloud.SshKey("key", { publicKey: JSON.stringify($WHOLE) });
  - name: exported
    declare: |
      export const outputs: Record<string, unknown> = {};
    code: |
      outputs.value = $JSON;

options:
  - {name: no options, weight: 20}
  - name: protect
    weight: 2
    words: {OPTS: ", { protect: true }"}
  - name: replaceOnChanges
    words: {OPTS: ", { replaceOnChanges: [$KEY] }"}
  - name: spread ignoreChanges
    code: |
      const pinned = { ignoreChanges: [$KEY] };
    words: {OPTS: ", { ...pinned, protect: true }"}
  - name: options from a helper
    declare: |
      const immutable = (...paths: string[]) => pulumi.mergeOptions({}, { replaceOnChanges: paths });
    words: {OPTS: ', immutable("*")'}
  - name: alias
    words: {OPTS: ', { aliases: [{ name: "old" }] }'}
  - name: stack transformation
    declare: &guard |
      function guard(args: pulumi.ResourceTransformationArgs) {
          return args.name === "main" && $MATCH ? { props: args.props, opts: { ...args.opts, protect: true } } : undefined;
      }
    code: |
      pulumi.runtime.registerStackTransformation(guard);
  - name: inherited transformation
    declare: *guard
    code: |
      const group = new pulumi.ComponentResource("acme:index:Group", "group", {}, { transformations: [guard] });
    words: {OPTS: ", { parent: group }"}
