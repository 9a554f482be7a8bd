import * as k8s from "@pulumi/kubernetes";
import * as path from "path";

const old = { apiVersion: "networking.k8s.io/v1beta1", kind: "Ingress" }; // want "error: .*Ingress"
new k8s.apiextensions.CustomResource("a", { ...old, metadata: {} });
new k8s.yaml.ConfigGroup("b", { files: path.join("k8s", "*.yml") });
new k8s.yaml.v2.ConfigFile("c", { file: `${__dirname}/k8s/c.yaml` });
