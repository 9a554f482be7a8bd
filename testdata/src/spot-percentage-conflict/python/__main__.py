import pulumi_spotinst as spotinst

from oceans import shared, unset

spotinst.aws.OceanLaunchSpec("both", ocean_id=shared.id, strategies=[{"spot_percentage": 50}])  # want "both this launch spec and its Ocean"
spotinst.aws.OceanLaunchSpec("ocean-unset", ocean_id=unset.id, strategies=[{"spot_percentage": 50}])
spotinst.aws.OceanLaunchSpec("spec-unset", ocean_id=shared.id, strategies=[{"spot_percentage": -1}])
