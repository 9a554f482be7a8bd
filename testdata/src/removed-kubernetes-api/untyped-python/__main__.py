import os

import pulumi_kubernetes as k8s
from pulumi_kubernetes.apiextensions import CustomResource
from pulumi_kubernetes.yaml import ConfigFile, ConfigGroup

CustomResource("a", api_version="policy/v1beta1", kind="PodDisruptionBudget")  # want "error: policy/v1beta1 PodDisruptionBudget.*no fix"
CustomResource("b", "batch/v1beta1", "CronJob")  # want "error: .*Use batch/v1 CronJob by hand"
CustomResource("c", api_version="cert-manager.io/v1beta1", kind="Certificate")
CustomResource("d", api_version="networking.istio.io/v1beta1", kind="Ingress")

ConfigFile("e", os.path.join(os.path.dirname(__file__), "k8s", "one.yaml"))
ConfigGroup("f", ["k8s/list-*.json"])
ConfigFile("missing", file="k8s/missing.yaml")
ConfigFile("remote", file="https://example.com/k8s/unused.yaml")
k8s.yaml.v2.ConfigGroup("g", objs=[{"apiVersion": "extensions/v1beta1", "kind": "Ingress"}, {"apiVersion": "v1", "kind": "Deployment"}])  # want "Ingress"
k8s.yaml.v2.ConfigGroup(
    "h",
    yaml="""
apiVersion: v1
kind: Namespace
---
apiVersion: apps/v1beta2  # want "apps/v1beta2 Deployment"
kind: Deployment
""",
)


def mend(obj, opts):
    obj["apiVersion"] = "batch/v1"


ConfigFile("mended", file="k8s/unused.yaml", transformations=[mend])
