// Package acceptance tests the product with the real thing: SDKs, compilers, pre-commit and
// installers. Its tests need the build tag "acceptance", and install what they use into .cache.
package acceptance
