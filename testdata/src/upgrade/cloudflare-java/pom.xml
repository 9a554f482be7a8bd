<project>
  <dependency><groupId>com.pulumi</groupId><artifactId>cloudflare</artifactId><version>5.49.1</version></dependency>
</project>
