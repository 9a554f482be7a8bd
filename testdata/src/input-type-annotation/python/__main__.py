from typing import Optional, Sequence

import pulumi
import pulumi_hcloud as hcloud
from pulumi_hcloud import ServerNetworkArgs


class OwnArgs: ...


def own(value: pulumi.InputType["OwnArgs"]) -> None: ...


def server(networks: Optional[Sequence[pulumi.InputType['ServerNetworkArgs']]] = None) -> None:  # want "safe"
    hcloud.Server("web", server_type="cx23", labels={"networks": str(networks)})


def firewall(rule: "pulumi.InputType[hcloud.FirewallRuleArgs]") -> None:  # want "FirewallRuleArgsDict"
    hcloud.Firewall("web", rules=[rule])


server()
firewall({"direction": "in", "protocol": "icmp"})
