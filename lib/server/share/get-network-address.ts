import os from "node:os";
import { z } from "zod";
import { ok } from "@/lib/result";
import { defineUseCase } from "../use-case";

const PRIVATE = /^(?:10\.|192\.168\.|172\.(?:1[6-9]|2\d|3[01])\.)/;
/** Bridges to containers and virtual machines, which no colleague is on. */
const VIRTUAL = /^(?:docker|br-|bridge|veth|virbr|vmnet|vbox)/i;

/** This machine's address on a private network, if it is on one. A public one is never offered. */
export const getNetworkAddress = defineUseCase({
  permission: "administer",
  input: z.object({}),
  async run() {
    const found = Object.entries(os.networkInterfaces())
      .flatMap(([name, addresses = []]) => (VIRTUAL.test(name) ? [] : addresses))
      .find(({ address }) => PRIVATE.test(address));
    return ok({ address: found?.address ?? null });
  },
});
