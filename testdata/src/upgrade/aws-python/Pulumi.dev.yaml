config:
  aws:region: eu-west-1
  aws:assumeRole:
    # the deployer's
    roleArn: arn:aws:iam::123456789012:role/deploy
    sessionName: ci
