using Aws = Pulumi.Aws;

class Infrastructure
{
    static void Declare() => new Aws.Provider("deploy", new() { AssumeRole = new Aws.Inputs.ProviderAssumeRoleArgs { RoleArn = "arn" } });
}
