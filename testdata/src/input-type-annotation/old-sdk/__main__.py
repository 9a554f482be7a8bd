import pulumi
import pulumi_hcloud as hcloud


def firewall(rule: pulumi.InputType[hcloud.FirewallRuleArgs]) -> None: ...  # want "no fix.*1.20.5"


hcloud.Network("net", ip_range="10.0.0.0/8")
