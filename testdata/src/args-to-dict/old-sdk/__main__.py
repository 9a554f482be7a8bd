import pulumi_hcloud as hcloud

hcloud.Firewall("direct", rules=[hcloud.FirewallRuleArgs(direction="in", protocol="icmp")])  # want "safe"
typed: hcloud.FirewallRuleArgs = hcloud.FirewallRuleArgs(direction="in", protocol="icmp")  # want "no fix.*1.20.5"
hcloud.Firewall("typed", rules=[typed])
