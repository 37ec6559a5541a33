import { useEffect, useRef, useState } from "react";
import { FormattedMessage } from "react-intl";
import { Button } from "../../ui";

const PITCHES = [659, 784, 1047, 659, 784, 1047];

/** Far longer and louder than a table's sounds, since it must carry across a room. */
function ring(audio: AudioContext): void {
  for (const [beat, frequency] of PITCHES.entries()) {
    const start = audio.currentTime + beat * 0.32;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(0.6, start + 0.01);
    envelope.gain.exponentialRampToValueAtTime(0.001, start + 1.4);
    tone.connect(envelope).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 1.4);
  }
}

/** Rings whenever `moment` changes. Browsers let a page sound only once it has been touched. */
export function Bell({ moment }: { moment: string }) {
  const [audio, setAudio] = useState<AudioContext>();
  const last = useRef(moment);
  useEffect(() => {
    if (audio && moment !== last.current) ring(audio);
    last.current = moment;
  }, [audio, moment]);
  useEffect(() => () => void audio?.close(), [audio]);

  function allow() {
    const allowed = new AudioContext();
    ring(allowed);
    setAudio(allowed);
  }
  return audio ? (
    <Button variant="quiet" icon="sound" onPress={() => setAudio(undefined)}>
      <FormattedMessage id="wall.soundOn" defaultMessage="Sound is on" />
    </Button>
  ) : (
    <Button variant="primary" icon="muted" onPress={allow}>
      <FormattedMessage id="wall.allowSound" defaultMessage="Tap for sound" />
    </Button>
  );
}
