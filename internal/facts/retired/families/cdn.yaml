subject: classic CDN SKU {value}
existing: A Standard_Microsoft profile that exists runs until 2027-09-30; those of Akamai and Verizon have been shut down.
change: A new SKU replaces the profile, and Front Door takes other resources for its endpoints.
