from typing import List

import pulumi_hcloud as hcloud
from pulumi_hcloud import FirewallRuleArgs

INSPECTED = hcloud.FirewallRuleArgs(direction="in", protocol="udp", port="53")


def open_port(port: str) -> FirewallRuleArgs:
    return FirewallRuleArgs(direction="in", protocol="tcp", port=port, source_ips=["::/0"])  # want "safe"


def firewall(name: str, rules: List[FirewallRuleArgs]) -> hcloud.Firewall:
    return hcloud.Firewall(name, rules=rules)
