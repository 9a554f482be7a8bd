const k8s = require("@pulumi/kubernetes");

new k8s.Provider("cluster", { enableDryRun: false }); // want "enableDryRun.*is gone in kubernetes 4"
new k8s.core.v1.Namespace("web");
