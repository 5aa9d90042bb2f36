import ipaddr from "ipaddr.js";

/** Such as 10.0.0.7, 10.0.0.0/8 or fd00::/8. */
export function isAddressRange(text: string): boolean {
  const [address = ""] = text.split("/");
  const isWrittenOut = ipaddr.IPv4.isValidFourPartDecimal(address) || ipaddr.IPv6.isValid(address);
  return isWrittenOut && (text === address || ipaddr.isValidCIDR(text));
}

/** Gives a test of whether an address is in any of the ranges. */
export function addressList(ranges: readonly string[]): (address: string) => boolean {
  const parsed = ranges.map((range): [ipaddr.IPv4 | ipaddr.IPv6, number] => {
    if (range.includes("/")) return ipaddr.parseCIDR(range);
    const address = ipaddr.process(range);
    return [address, address.toByteArray().length * 8];
  });
  return (text) => {
    const address = ipaddr.isValid(text) ? ipaddr.process(text) : null;
    return parsed.some((range) => address?.kind() === range[0].kind() && address.match(range));
  };
}
