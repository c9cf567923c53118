// Talks to the stand-in through Streamer.bot's own client, and prints what it made of it.

import { StreamerbotClient } from "@streamerbot/client";

const [port, password] = process.argv.slice(2);
const heard = {};
const client = await new Promise((connected, onError) => {
  const made = new StreamerbotClient({
    host: "127.0.0.1",
    port: Number(port),
    password,
    autoReconnect: false,
    logLevel: "none",
    onConnect: () => connected(made),
    onError,
  });
});
const { platforms, connected } = await client.getBroadcaster();
for (const [platform, event] of [
  ["youtube", "YouTube.Message"],
  ["kick", "Kick.ChatMessage"],
]) {
  let hear;
  const echo = new Promise((done) => {
    hear = done;
  });
  await client.on(event, ({ data }) => hear(data));
  const { status } = await client.sendMessage(platform, `hello, ${platform}`);
  heard[platform] = { status, data: await echo };
}
const { count } = await client.getMonitoredYouTubeBroadcasts();
console.log(JSON.stringify({ platforms, connected, heard, count }));
await client.disconnect();
