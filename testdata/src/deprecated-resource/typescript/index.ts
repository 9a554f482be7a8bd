import * as aws from "@pulumi/aws";
import { BucketAclV2 } from "@pulumi/aws/s3";

const logs = new aws.s3.BucketV2("logs"); // want "update"
new BucketAclV2("acl", { bucket: logs.id, acl: "private" }); // want "update"
new aws.s3.BucketV2("plural", { versionings: [{ enabled: true }] }); // want "no fix.*versionings is gone"
export const site = new aws.s3.BucketV2("read").websites; // want "no fix.*output websites"
