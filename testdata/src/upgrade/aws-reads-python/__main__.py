import pulumi
import pulumi_aws as aws
from pulumi import automation

cluster = aws.eks.Cluster("shop", role_arn="arn", vpc_config={"subnet_ids": ["subnet-1"]})
pulumi.export("authority", cluster.certificate_authorities[0].data)
pulumi.export("endpoint", cluster.endpoint)


def configure(stack: automation.Stack):
    stack.set_config("aws:assumeRole.roleArn", automation.ConfigValue("arn"), path=True)
    stack.set_config("aws:region", automation.ConfigValue("eu-west-1"))
    return aws.config.assume_role, aws.config.region  # want "setting aws:assumeRole"


def by_text():
    return getattr(cluster, "certificate_authorities"), getattr(cluster, "endpoint")  # want "is gone or has changed"


def lost():
    import shelf

    shelf.put(cluster)
    return shelf.take().certificate_authorities, shelf.take().endpoint  # want "this may read the output"
