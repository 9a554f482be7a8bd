import pulumi_spotinst as spotinst

shared = spotinst.aws.Ocean("shared", image_id="ami-1", security_groups=[], subnet_ids=[], spot_percentage=0)
unset = spotinst.aws.Ocean("unset", image_id="ami-1", security_groups=[], subnet_ids=[], spot_percentage=-1)
