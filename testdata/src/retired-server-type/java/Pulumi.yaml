name: shop
runtime: java
