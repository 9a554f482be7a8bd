import pulumi_aws as aws
import pulumi_hcloud as hcloud
from pulumi_aws.s3 import BucketV2, BucketVersioningV2, BucketVersioningV2VersioningConfigurationArgs


def versioned(bucket: BucketV2) -> None:
    BucketVersioningV2(  # want "BucketVersioningV2 is deprecated.*update"
        "versions",
        bucket=bucket.id,
        versioning_configuration=BucketVersioningV2VersioningConfigurationArgs(status="Enabled"),
    )


versioned(aws.s3.BucketV2("logs", force_destroy=True))  # want "update"
aws.s3.BucketLoggingV2("access", aws.s3.BucketLoggingV2Args(bucket="a", target_bucket="b", target_prefix=""))  # want "update"
aws.s3.Bucket("current")
hcloud.get_datacenters()  # want "error.*2026-10-01.*getLocations"
