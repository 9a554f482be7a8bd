const aws = require("@pulumi/aws");

new aws.opsworks.Stack("gone", { region: "us-east-1" }); // want "aws.opsworks.Stack is gone in aws 7"
const deployment = new aws.apigateway.Deployment("api", { restApi: "id", stageName: "prod" }); // want "stageName.*is gone.*Stage"
exports.url = deployment.invokeUrl; // want "the output invokeUrl"
new aws.s3.Bucket("two", { loggings: [{ targetBucket: "a" }, { targetBucket: "b" }] }); // want "called logging and takes one object.*no fix"
new aws.guardduty.OrganizationConfiguration("guard", { detectorId: "id" }); // want "autoEnableOrganizationMembers.*is required"
exports.policy = aws.iam.ManagedPolicy.AmazonChimeReadOnly; // want "AmazonChimeReadOnly is gone"
new aws.s3.BucketV2("still-works", { versionings: [{ enabled: true }] });
