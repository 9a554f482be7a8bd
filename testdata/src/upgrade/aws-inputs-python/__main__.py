import pulumi_aws as aws

aws.eks.Addon(
    "dns",
    cluster_name="shop",
    addon_name="coredns",
    resolve_conflicts="OVERWRITE",
)
aws.ec2.Instance(
    "web",
    cpu_core_count=2,
    instance_type="c5.xlarge",
    cpu_threads_per_core=1,
)
aws.apigateway.Deployment("api", rest_api="a1", stage_name="")
aws.guardduty.OrganizationConfiguration("all", detector_id="d1", auto_enable=True)
