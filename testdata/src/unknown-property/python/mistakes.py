import pulumi_azure_native as azure
import pulumi_hcloud as hcloud
import pulumi_kubernetes as k8s

hcloud.Firewall("user-map", labels={"sorce_ips": "a"})
k8s.helm.v3.Release("any", chart="c", values={"anything": {"goes": 1}})
k8s.apiextensions.CustomResource("overlay", api_version="a/v1", kind="K", plugin="x")
azure.managedidentity.UserAssignedIdentity("renamed", resource_group_name="g", resource_name_="n")
hcloud.Firewall("wire-name", rules=[{"direction": "in", "sourceIps": []}])

hcloud.Firewall("dict", rules=[{"direction": "in", "sorce_ips": []}])  # want "did you mean .source_ips.*unsafe"
hcloud.Firewall("args", rules=[hcloud.FirewallRuleArgs(direction="in", protocl="tcp")])  # want "did you mean .protocol"
hcloud.Server("keyword", serverType="cx23")  # want "did you mean .server_type"
hcloud.Server("far", server_type="cx23", colour="red")  # want "no property .colour.*no fix"
