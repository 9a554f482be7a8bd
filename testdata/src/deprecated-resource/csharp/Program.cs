using Pulumi.Aws.S3;
using Aws = Pulumi.Aws;

class Infrastructure
{
    static BucketV2 Declare() => new Aws.S3.BucketV2("logs", new BucketV2Args { ForceDestroy = true }); // want "update"
}
