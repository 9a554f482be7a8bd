from enum import Enum

DEFAULT = "cx11"  # want "since 2024-09-07.*update"
TIERS = {"cx41": "a key stays", "small": "cx11", "large": "ccx22"}  # want "update" "update"


class Size(str, Enum):
    MEDIUM = "cx31"  # want "update"
