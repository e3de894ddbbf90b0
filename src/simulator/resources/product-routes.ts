import type Stripe from "stripe";
import { refused } from "../api-error.js";
import { PAGING } from "../lists.js";
import { type Route, remove, route } from "../route.js";
import { idOf } from "../world.js";
import { createProduct, listCatalog } from "./prices.js";
import { detailsFrom } from "./products.js";

type Product = Stripe.Product;

const DETAILS = "active description images marketing_features metadata name url";

export const productRoutes: Route[] = [
  route("POST /v1/products", `${DETAILS} default_price_data id`, createProduct),
  route("POST /v1/products/:id", `${DETAILS} default_price`, (world, params, id) => {
    const present = world.get("product", id);
    const priceId = params.changed("default_price", idOf(present.default_price));
    const default_price = priceId && world.get("price", priceId, "default_price").id;
    const product = { ...present, ...detailsFrom(params, present), default_price, updated: world.seconds };
    world.save(product, "product.updated");
    return product;
  }),
  route("DELETE /v1/products/:id", "", (world, _params, id) => {
    const product = world.get("product", id);
    if (world.having("price", "product", id).length > 0)
      throw refused(undefined, "A product that has prices cannot be deleted.");
    return remove(world, product);
  }),
  route("GET /v1/products/:id", "", (world, _params, id) => world.get("product", id)),
  route("GET /v1/products", `${PAGING} active created ids`, (world, params) => {
    const ids = params.strings("ids");
    return listCatalog<Product>(world, params, "product", ({ id }) => ids?.includes(id) ?? true);
  }),
];
