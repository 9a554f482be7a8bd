import pulumi
import pulumi_aws as aws

stage = pulumi.get_stack()
deployment = aws.apigateway.Deployment(
    f"api-{stage}",
    rest_api="a1",
    stage_name=stage,
    stage_description="<the> live stage",
    variables={"table": "orders"},
)
pulumi.export("url", deployment.invoke_url)
pulumi.export("arn", deployment.execution_arn.apply(lambda arn: arn + "/*"))
pulumi.export("id", deployment.id)

aws.ecs.Cluster("shop", capacity_providers=["FARGATE"])  # no variable holds it


class Api(pulumi.ComponentResource):
    def __init__(self, name: str):
        super().__init__("shop:index:Api", name)
        self.deployment = aws.apigateway.Deployment(name, rest_api="a1", stage_name="v1")
        self.url = self.deployment.invoke_url


def subnets_of(vpc: str) -> aws.ec2.AwaitableGetSubnetIdsResult:
    return aws.ec2.get_subnet_ids(vpc_id=vpc)


def unused():
    # No statement can follow these.
    deployments = [aws.apigateway.Deployment("a", rest_api="a1", stage_name="a")]  # want "stage_name.*is gone"
    return deployments, aws.apigateway.Deployment("b", rest_api="a1", stage_name="b")  # want "stage_name.*is gone"
