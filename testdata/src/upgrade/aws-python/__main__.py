import pulumi
import pulumi_aws as aws

logs = aws.s3.BucketV2("logs")
aws.s3.Bucket("site", loggings=[{"target_bucket": logs.id}])
aws.Provider("deploy", assume_role=aws.ProviderAssumeRoleArgs(role_arn="arn"))
aws.ec2.Eip("ip", vpc=True)
aws.redshift.Cluster(
    "warehouse",
    cluster_identifier="warehouse",
    encrypted="true",
    node_type="ra3.large",  # the smallest
)
batch = aws.batch.ComputeEnvironment("batch", type="UNMANAGED", compute_environment_name="jobs")
pulumi.export("batch", batch.compute_environment_name)
