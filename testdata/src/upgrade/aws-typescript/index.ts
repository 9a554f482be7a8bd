import * as aws from "@pulumi/aws";

new aws.s3.Bucket("site", {
    loggings: [
        {
            targetBucket: "logs", // kept for a year
        },
    ],
});
new aws.Provider("deploy", { region: aws.USEast1Region, assumeRole: { roleArn: "arn" } });
new aws.ec2.Instance("web", { instanceType: aws.ec2.InstanceTypes.T3_Micro });
new aws.redshift.Cluster("warehouse", { clusterIdentifier: "warehouse", nodeType: "ra3.large", encrypted: "true" });

function backUp(args: { primaryRegion: aws.Region }) {
    return new aws.Provider("backup", { region: args.primaryRegion });
}
backUp({ primaryRegion: aws.EUWest1Region });
