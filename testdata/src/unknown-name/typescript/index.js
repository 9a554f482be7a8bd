const aws = require("@pulumi/aws");

// Written by hand, so no catalog lists them.
new aws.lambda.CallbackFunction("hook", { callback: async () => {} });
aws.iam.assumeRolePolicyForPrincipal(aws.iam.Principals.LambdaPrincipal);
console.log(aws.rds.StorageTypes.Io1, aws.Region.APSoutheast2);

new aws.opsworks.Stack("shop", {}); // want "no module opsworks"
aws.ec2.getSubnetIdsOutput({ vpcId: "vpc-1" }); // want "no aws.ec2.getSubnetIdsOutput"
