from .table import DEFAULT, Size, TIERS
