const hcloud = require("@pulumi/hcloud");

new hcloud.Server("web", { serverType: "cx23", publicNets: [{ ipv4Enable: true }] }); // want "did you mean .ipv4Enabled"

const node = { serverType: "cx23", role: "web" };
new hcloud.Server(node.role, node);
