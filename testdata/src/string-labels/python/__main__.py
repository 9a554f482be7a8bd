import json
from typing import Any, Mapping, Optional

import pulumi
import pulumi_hcloud as hcloud

from naming import common

settings: Mapping[str, Any] = {"size": 3, "name": "web"}
network = hcloud.Network("net", ip_range="10.0.0.0/8", labels={"name": settings["name"]})
hcloud.Firewall("helper", labels={**common("web"), "tier": 2.0})  # want "safe"

linked: "dict[str, Any]" = {"network": network.id}  # want "safe"
hcloud.Firewall("outputs", labels=linked)


def volume(labels: Optional[pulumi.Input[Mapping[str, Any]]] = None) -> None: ...  # want "safe"


count = 3
hcloud.Firewall("expression", labels={"count": count, "half": 0.5, "text": str(count)})  # want "no fix" "no fix"

shared = {"shard": 1}  # want "unsafe.*something other than a string map"
hcloud.Firewall("shared", labels=shared, name=json.dumps(shared))
