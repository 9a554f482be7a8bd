import pulumi_aws as aws

aws.s3.Pail("assets")  # a later release may have it
aws.opsworks.Stack("shop")  # want "no module opsworks"
