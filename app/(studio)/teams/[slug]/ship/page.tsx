export { ShipPage as default } from "@/components/ship/ship-page";
