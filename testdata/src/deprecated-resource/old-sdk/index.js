const aws = require("@pulumi/aws");
const cloudflare = require("@pulumi/cloudflare");

new aws.s3.BucketV2("logs");
new cloudflare.Record("www", {});
