import * as k8s from "@pulumi/kubernetes";
import { CronJob } from "@pulumi/kubernetes/batch/v1beta1";

const spec: k8s.types.input.batch.v1beta1.CronJobSpec = { schedule: "@daily", jobTemplate: {} };
new CronJob("nightly", { apiVersion: "batch/v1beta1", spec }); // want "update"

new k8s.discovery.v1beta1.EndpointSlice("slice", { addressType: "IPv4", endpoints: [] }); // want "no fix.*nodeName"
new k8s.resource.v1beta1.ResourceClaim("claim", { spec: { devices: { requests: [{ name: "gpu", deviceClassName: "gpu" }] } } }); // want "no fix.*deviceClassName is gone"
